### Python's wording of ../unsynced.ftl.

unsynced-barrier-rule = All threads of a block must reach the same `cuda.syncthreads()`, or the result is undefined. Move it out of any `if` or loop whose condition differs between threads.

unsynced-ending = the script ends without waiting for { $kernel }
    .advice =
        { $prints ->
            [true] A launch only queues the kernel, so what it prints may never appear.
           *[false] A launch only queues the kernel, so its errors go unseen.
        } Call `cuda.synchronize()` before the script ends.
