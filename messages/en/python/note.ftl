### Python's wording of ../note.ftl.

note-uncoalesced =
    .advice =
        Only { $used }% of the bytes moved are used. Memory moves in sectors of 32 bytes, so neighbouring threads should touch neighbouring elements{ $block ->
            [narrow] : let the x axis choose the last index, as in `col, row = cuda.grid(2)` with `a[row, col]`, and make the block 32 threads wide.
            [wide] : let the x axis choose the last index, as in `col, row = cuda.grid(2)` with `a[row, col]`.
           *[line] { "." }
        }

note-timing =
    .advice = A launch only queues the kernel, so this measures the queuing. Call `cuda.synchronize()` first, or time the kernel with `cuda.event()`.
