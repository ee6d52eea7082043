### The measures that an exercise may bound, and what to say of an answer that misses one.

budget-too-low = the result is right, but { $measure } come to { $value }, and the task needs at least { $bound }
budget-too-high = the result is right, but { $measure } come to { $value }, and the budget is { $bound }
budget-used = { $measure }: { $value } of { $bound }
# Joins several of budget-used.
budget-list = { $earlier }; { $last }

## Each of these is a $measure. The keys are those of docs/reference/counters.md.

budget-threads-launched = the threads launched
budget-threads-working = the threads that do any work
budget-threads-longest = the busiest thread's reads and writes
budget-threads-per-block = the threads in a block
budget-streams-used = the streams in use
budget-streams-mixed = the streams with both copies and kernels
budget-counter =
    { $counter ->
        [launches] launches
        [instructions] instructions
        [active_lanes] active lanes
        [flops] flops
        [divergent_branches] divergent branches
        [barriers] barriers
       *[other] { $counter }
    }
# The lanes of a traffic are the accesses of single threads.
budget-traffic-counter =
    { $field ->
        [lanes] { budget-traffic }s
        [requests] { budget-traffic } requests
        [sectors] { budget-traffic } sectors
        [ideal_sectors] { budget-traffic } ideal sectors
        [bytes_used] { budget-traffic } bytes used
        [bytes_moved] { budget-traffic } bytes moved
        [wavefronts] { budget-traffic } wavefronts
        [ideal_wavefronts] { budget-traffic } ideal wavefronts
       *[other] { budget-traffic } { $field }
    }
budget-traffic =
    { $traffic ->
        [global_load] global load
        [global_store] global store
        [global_atomic] global atomic
        [shared_load] shared load
        [shared_store] shared store
        [shared_atomic] shared atomic
       *[other] { $traffic }
    }

## Why a measure may be too low.

budget-few-workers = A GPU is fast only when many threads work at once. Here a few threads do everything, and the others never touch memory. Let each thread find its own part from its index.
budget-small-blocks = A GPU runs a block's threads 32 at a time, so tiny blocks leave most of it idle. In `<<<blocks, threads>>>`, the second number is the size of a block.
budget-few-streams = Name the stream as the last argument of `cudaMemcpyAsync`, and as the fourth of a launch.
budget-no-sharing = The task is about threads that pass values through a `__shared__` array, with `__syncthreads()` between writing and reading. This answer goes round that.

## Why a measure may be too high.

budget-idle-threads = Most of these threads have no element. Divide the number of elements by the size of a block, and round up: that many blocks are enough, however many elements there are.
budget-busy-thread = A kernel takes as long as its busiest thread. Look for a loop in which one thread goes through many elements, and share those out among the threads.
budget-mixed-streams = Work in one stream runs in turn, so its copies cannot overlap its kernels.
budget-many-launches = Each `<<<...>>>` that runs is a launch, and each takes time to start.
budget-many-barriers = Each time that a block passes `__syncthreads()` counts. Let more threads work in each round, so that there are fewer rounds.
budget-many-sectors = Memory moves in sectors of 32 bytes. A warp needs the fewest when neighbouring threads use neighbouring elements at the same time.
budget-many-wavefronts = A warp's access to shared memory takes one more wavefront for each further word that it asks of the same bank.
budget-many-atomics = Every atomic by every thread counts, and those on one address wait for each other. Combine the values first, so that fewer threads need one.
budget-many-global-accesses = Every time that a thread reads or writes an element in global memory counts. Keep a value that is needed again in a local variable, or in shared memory if other threads need it.
budget-many-global-requests = A request is one load or store by one warp, however few of its 32 threads take part, and however few bytes each of them moves.
budget-many-shared-requests = Each access by a warp to a `__shared__` array is a request.
budget-many-branches = A branch counts each time that a warp's threads go different ways.
