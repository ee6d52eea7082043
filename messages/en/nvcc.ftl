### The plan for building a program with nvcc: what it adds, and what stands in its way.

# The text of a README beside the added files.
nvcc-readme = Warpwalk added these headers, so that nvcc builds the program as it is written.
# A comment at the top of a printed program.
nvcc-pytorch-stand-in = A stand-in for the part of PyTorch that this file uses. The file itself follows `#line 1`.
nvcc-name-taken = `{ $name }` is also a name in the C library, which nvcc always includes
    .advice = Choose another name.

## Headers. $path is what the #include says.

# $meant is the learner's file that the simulator took it for.
nvcc-header-not-found = nvcc will not find `{ $path }`
    .advice = Include `{ $meant }` by its path from this file.
nvcc-helper-alone = NVIDIA's own `{ $name }` needs its other helpers
    .advice = Name the `Common` folder of NVIDIA's samples with `-I`. Or remove this copy, and download again.
# One of the next four is its advice.
nvcc-outside-toolkit = `{ $path }` is not part of the CUDA toolkit
nvcc-header-removed = CUDA 13 removed it. Delete this line.
nvcc-header-windows = Only Windows has it. Elsewhere, delete this line.
nvcc-header-samples = It is in the `Common` folder of NVIDIA's samples. Name that folder with `-I`.
nvcc-header-install = Install its library, and name it with `-I` and `-l`. If nothing uses it, delete this line.
