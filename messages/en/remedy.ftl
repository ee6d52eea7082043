### What would mend a race. "The two" are its two accesses, and "they" its two threads.

remedy-streams = Work in different streams runs in any order. Put both in one stream, or order them with `cudaEventRecord` and `cudaStreamWaitEvent`.
remedy-graph-edge = Nodes of a graph with no path of edges between them run in any order. Make one depend on the other. In a capture, put both in one stream, or order them with `cudaEventRecord` and `cudaStreamWaitEvent`.
remedy-parent-and-child = A child runs at any time after its launch. It sees only what the launching thread did before then, and what its block did before a `__syncthreads()` that came first. A parent never sees a child's results: use them in a second child, launched into `cudaStreamTailLaunch`.
remedy-child-not-awaited = `cudaDeviceSynchronize()` waits only for what its own block has launched so far, and the block's other threads need a `__syncthreads()` after it.
remedy-siblings = Children run in any order, unless they share a stream, and each block has a null stream of its own. Launch both from one thread into one stream, or launch the later one into `cudaStreamTailLaunch`.
remedy-dynamic-shared = Every `extern __shared__` array starts at the same address. If these two are meant to be apart, declare one and point the second past the end of the first. If not, put `__syncthreads()` between the accesses.

## Flags, fences and locks.

remedy-plain-flag = A flag that a thread waits on must be `volatile` or atomic wherever it is used.
remedy-plain-unlock = If this is a lock, release it with an atomic too, such as `atomicExch(&lock, 0)`.
remedy-shared-flag = A lock or a flag in shared memory belongs to one block, and means nothing to the others. Put it in global memory, or use an atomic such as `atomicAdd`.
remedy-narrow-fence = `__threadfence_block()` orders memory only for the threads of one block. To hand data to another, call `__threadfence()`.
remedy-fence-alone = A fence alone makes nobody wait. The earlier thread must fence after its access, and then change a flag, which the later thread waits for. One thread speaks for its block only across a `__syncthreads()`.
remedy-lock = If a lock protects this, every thread must take the same lock, and call `__threadfence()` after taking it and before releasing it. If one thread holds it for its block, put `__syncthreads()` on both sides of the work.

## Threads that share an element.

# The rows and columns are those of a matrix. $step is at least 2.
remedy-short-rows = The index puts rows only { $step } elements apart, so the end of one row lands on the start of the next. Multiply the row by the number of columns, not of rows, and check that x and y are not swapped.
remedy-same-value = The result is the same whichever thread wins, but one is enough. Does the index leave out `blockIdx` or `threadIdx`?
remedy-starting-value = A starting value must be there before any block updates it. Set it before the launch, for example with `cudaMemset`.
remedy-same-thread-index = They have the same `threadIdx`: does the index leave out `blockIdx`, or a loop's step `gridDim`? If blocks are meant to share the element, use an atomic such as `atomicAdd`.
remedy-lost-update = Both can read the old value, and then one update is lost. If they are meant to share the element, use an atomic such as `atomicAdd`. If not, check the index.
remedy-two-stores = Either value can win. Check the index: each thread needs its own element.

## Missing barriers.

remedy-between-blocks = Blocks run in any order, and `__syncthreads()` orders only the threads of one block. Split the work into two kernels, or write to a second array. To hand data over through an atomic flag, call `__threadfence()` between the write and the atomic.
remedy-grid-barrier = Blocks run in any order, and `__syncthreads()` orders only the threads of one block. Put `grid.sync()` between the two, or write to a second array.
remedy-volatile-lockstep = `volatile` was enough when a warp ran in lockstep, but since Volta it need not. Pass the values with a shuffle such as `__shfl_down_sync`. Or in every step, read into a variable, call `__syncwarp()`, write, and call it again.
remedy-read-then-write = Even the lanes of one warp do not run in lockstep. If every thread should read the old values, put `__syncthreads()` between the read and the write, or `__syncwarp()` if only one warp takes part. If each needs the result of the one before, as in a running total, no barrier helps: that takes a scan.
remedy-one-line = This line reads what other threads write. If they wrote it in an earlier step, put `__syncthreads()` after each step. If it is the same step, read into a variable and call `__syncthreads()` before the write, or write to a second array.
remedy-within-warp = Even the lanes of one warp do not run in lockstep. Put `__syncthreads()` between the two, or `__syncwarp()` if only one warp takes part.
remedy-barrier-in-shared = Put `__syncthreads()` between the two. A loop that refills a shared array needs one barrier after the writes, and another after the reads.
remedy-barrier = Put `__syncthreads()` between the two, or write to a second array.
