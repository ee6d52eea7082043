### What a Python script's calls on the simulator can meet.

## Quantities that have a limit.

bridge-function-count = the number of kernels, device functions and places that call on the GPU
bridge-global-count = the number of shared arrays, constant arrays and strings in all the kernels

bridge-unwritten-result = some of what this copies back was never written
    .advice = `cuda.device_array` does not clear its memory, so on a GPU those elements hold anything at all. If you use them, check that the launch has a thread for each.
