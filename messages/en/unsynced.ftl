### Threads, copies and launches that are not waited for. finding.ftl explains the common arguments.

## Barriers. $size is the number of threads in the block, and $other is one of them.

unsynced-barrier =
    { $waiting ->
        [one] only 1 of the block's { $size } threads reaches this barrier
       *[other] only { $waiting } of the block's { $size } threads reach this barrier
    }
unsynced-barrier-bypassed = First: { $first } waits here, while { $other } goes past it to the end of the kernel.
unsynced-barrier-other-call = First: { $first } waits here, while { $other } reaches it through a different call.
unsynced-barrier-other-line = First: { $first } waits here, while { $other } waits at the barrier on { $line }.
unsynced-barrier-rule = All threads of a block must reach the same `__syncthreads()`, or the result is undefined. Move it out of any `if` or loop whose condition differs between threads.
unsynced-others-wait-here = others wait here

## Shuffles. $holder is the code that holds the value.

unsynced-absent-lane-used = { finding-threads-use } a value that was shuffled from a lane that took no part
    .advice = First: { $first } has it in { $holder }. Such a value is undefined.
unsynced-absent-lane-stored =
    { $thread_count ->
        [0] the host stores a value that was shuffled from a lane that took no part
        [one] 1 thread stores a value that was shuffled from a lane that took no part
       *[other] { $thread_count } threads store a value that was shuffled from a lane that took no part
    }
    .advice = { unsynced-absent-lane-used.advice }
unsynced-partial-warp = The block has { finding-block-size }, so this warp has only { unsynced-lanes }. Make the block a multiple of 32, and let the spare threads bring a neutral value such as 0.
unsynced-lanes =
    { $lanes ->
        [one] 1 lane
       *[other] { $lanes } lanes
    }
unsynced-lane-elsewhere = The source lane had returned, was in another branch, or was not in the mask. Let all 32 lanes reach the shuffle, the spare ones with a neutral value such as 0.

## Asynchronous copies to shared memory. $copier is the thread that started the copy.

unsynced-pipeline = { finding-threads-read } { $array } while an asynchronous copy may still be filling it
    .advice =
        First: { $first } { finding-reads } { $element }, which { $copier } copies on { $line }.
        { $state ->
            [library] Wait for the copy first: with `wait` on its group, `arrive_and_wait` on its barrier, or `consumer_wait` on its pipeline. `__syncthreads()` does not wait for it.
            [committed] That thread must first call `__pipeline_wait_prior(N)`, which waits for all but its last N commits. Other threads need a `__syncthreads()` after that.
           *[started] That thread must call `__pipeline_commit()`, and then `__pipeline_wait_prior(N)`, which waits for all but its last N commits. Other threads need a `__syncthreads()` after that.
        }
unsynced-copy-starts-here = the copy starts here

## Launches.

unsynced-ending = the program ends without waiting for { $kernel }
    .advice =
        { $prints ->
            [true] A launch only queues the kernel, so what it prints may never appear. Call `cudaDeviceSynchronize()` before `main` returns.
           *[false] A launch only queues the kernel, so it may never run, and its errors go unseen. Call `cudaDeviceSynchronize()` before `main` returns.
        }
unsynced-prints-here = it prints here
