### Python's wording of ../remedy.ftl.

remedy-streams = Work in different streams runs in any order. Put both in one stream, or order them with a `cuda.event()`: `event.record(first)`, and then `event.wait(second)`.
remedy-dynamic-shared = Every `cuda.shared.array(0, ...)` starts at the same address. If these two are meant to be apart, slice them so that they do not overlap. If not, put `cuda.syncthreads()` between the accesses.

remedy-plain-flag = A flag that a thread waits on must be atomic wherever it is used: read it with `cuda.atomic.add(flag, 0, 0)`, and set it with `cuda.atomic.exch`.
remedy-plain-unlock = If this is a lock, release it with an atomic too, such as `cuda.atomic.exch(lock, 0, 0)`.
remedy-shared-flag = A lock or a flag in shared memory belongs to one block, and means nothing to the others. Put it in global memory, or use an atomic such as `cuda.atomic.add`.
remedy-narrow-fence = `cuda.threadfence_block()` orders memory only for the threads of one block. To hand data to another, call `cuda.threadfence()`.
remedy-fence-alone = A fence alone makes nobody wait. The earlier thread must fence after its access, and then change a flag, which the later thread waits for. One thread speaks for its block only across a `cuda.syncthreads()`.
remedy-lock = If a lock protects this, every thread must take the same lock, and call `cuda.threadfence()` after taking it and before releasing it. If one thread holds it for its block, put `cuda.syncthreads()` on both sides of the work.

remedy-short-rows = Rows lie only { $step } elements apart, so the end of one row lands on the start of the next. Check that x and y are not swapped, and that no index leaves its axis. In a flat array, multiply the row by the number of columns.
remedy-same-value = The result is the same whichever thread wins, but one is enough. Does the index leave out `cuda.blockIdx` or `cuda.threadIdx`? `cuda.grid` uses both.
remedy-starting-value = A starting value must be there before any block updates it. Set it before the launch, for example with `cuda.to_device(np.zeros(...))`.
remedy-same-thread-index = They have the same `cuda.threadIdx`: should the index come from `cuda.grid`, or a loop's step from `cuda.gridsize`? If blocks are meant to share the element, use an atomic such as `cuda.atomic.add(array, index, value)`.
remedy-lost-update = Both can read the old value, and then one update is lost. If they are meant to share the element, use an atomic such as `cuda.atomic.add(array, index, value)`. If not, check the index.

remedy-between-blocks = Blocks run in any order, and `cuda.syncthreads()` orders only the threads of one block. Split the work into two kernels, or write to a second array. To hand data over through an atomic flag, call `cuda.threadfence()` between the write and the atomic.
remedy-grid-barrier = Blocks run in any order, and `cuda.syncthreads()` orders only the threads of one block. Put `cuda.cg.this_grid().sync()` between the two, or write to a second array.
remedy-read-then-write = Even the lanes of one warp do not run in lockstep. If every thread should read the old values, put `cuda.syncthreads()` between the read and the write, or `cuda.syncwarp()` if only one warp takes part. If each needs the result of the one before, as in a running total, no barrier helps: that takes a scan.
remedy-one-line = This line reads what other threads write. If they wrote it in an earlier step, put `cuda.syncthreads()` after each step. If it is the same step, read into a variable and call `cuda.syncthreads()` before the write, or write to a second array.
remedy-within-warp = Even the lanes of one warp do not run in lockstep. Put `cuda.syncthreads()` between the two, or `cuda.syncwarp()` if only one warp takes part.
remedy-barrier-in-shared = Put `cuda.syncthreads()` between the two. A loop that refills a shared array needs one barrier after the writes, and another after the reads.
remedy-barrier = Put `cuda.syncthreads()` between the two, or write to a second array.
