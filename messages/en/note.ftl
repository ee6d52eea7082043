### Advice about speed and tidiness, which a correct program may draw too.

# $code is an access, such as `x[i]`, and $used is a percentage. The column is a matrix's.
note-uncoalesced =
    { $stores ->
        [true] writing { $code } moves { $sectors } sectors a request, where { $ideal } would do
       *[false] reading { $code } moves { $sectors } sectors a request, where { $ideal } would do
    }
    .advice =
        { $block ->
            [narrow] Only { $used }% of the bytes moved are used. Memory moves in sectors of 32 bytes, so neighbouring threads should touch neighbouring elements: let `threadIdx.x` choose the column, and make the block 32 threads wide.
            [wide] Only { $used }% of the bytes moved are used. Memory moves in sectors of 32 bytes, so neighbouring threads should touch neighbouring elements: let `threadIdx.x` choose the column.
           *[line] Only { $used }% of the bytes moved are used. Memory moves in sectors of 32 bytes, so neighbouring threads should touch neighbouring elements.
        }
# The rows are those of a matrix.
note-bank-conflict =
    { $stores ->
        [true] writing { $code } takes { $wavefronts } wavefronts a request, where { $ideal } would do
       *[false] reading { $code } takes { $wavefronts } wavefronts a request, where { $ideal } would do
    }
    .advice = Lanes that want different words from one of the 32 banks are served in turn. Pad each row by one element, or let neighbouring threads touch neighbouring words.
note-divergence = the lanes of a warp go different ways here, { $divergent } times out of { $total }
    .advice = A warp runs the two sides one after the other, with some lanes idle in each. Where you can, let runs of 32 neighbouring threads make the same choice.

note-timing = the clock is read while { $kernel } may still be running
    .advice = A launch only queues the kernel, so this measures the queuing. Call `cudaDeviceSynchronize()` first, or time the kernel with events.

## $release is the function that frees the memory.

note-leak = { $name } ({ finding-bytes }) is never freed
    .advice = Release it with `{ $release }`.
note-leak-unnamed = this memory ({ finding-bytes }) is never freed
    .advice = Release it with `{ $release }`.
note-leaks = { $count } allocations made here ({ finding-bytes }) are never freed
    .advice = A leak that repeats grows until memory runs out. Release it with `{ $release }`.
