### Python's wording of ../machine.ftl.

machine-use-less-memory = Try a smaller size, and `del` the arrays that are no longer needed.
machine-use-nvcc = Download the script, and run it with Numba on a GPU.
machine-stack-overflow =
    .advice =
        This call is { $depth } deep, and each one keeps at least { $frame }. A real GPU stops the kernel with error 700.
        Write a loop instead.
machine-trap = an exception in the kernel ends the launch
machine-no-such-element =
    .advice = The access lands in the row beside it, so no GPU notices.

machine-lanes-missing =
    .advice = Every lane in the mask must make the call. Move it out of the branch, or build the mask with `cuda.ballot_sync` before the branch.
