### Python's wording of ../cooperation.ftl.

cooperation-threads-missing =
    .advice =
        { $hangs ->
            [true] The others have left the kernel, so a real GPU waits here for ever.
           *[false] The others have left the kernel, so the result is undefined.
        } Every thread must reach the grid's `.sync()`: guard the work with an `if`, and leave the barrier outside it.
cooperation-too-many-blocks =
    .advice = A kernel that syncs its grid needs all its blocks on the GPU at once. Launch no more than { $most }, and cover the data with a loop such as `for i in range(cuda.grid(1), x.size, cuda.gridsize(1)):`.
