### Estimates of a launch's time.

cost-limit =
    { $limit ->
        [dram] DRAM
        [l2] L2 cache
        [l1] L1 and shared memory
        [issue] Instructions
        [integer] Integer arithmetic
        [double] Double precision
        [special] Special functions
        [atomics] Atomics
        [block_starts] Starting blocks
        [latency] Waiting
       *[launch] Launching
    }
