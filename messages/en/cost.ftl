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

## A profile that left work out. One of the others may follow the first.

cost-sampled = This profile ran only a sample of the work, so it has no output and is no check for mistakes.
cost-out-of-time = The program went on too long and was stopped, so later launches may be missing.
cost-launches-cut = A long loop of launches was cut short, so its later ones are missing.
cost-launch-failed = A launch failed, so later ones did not run. Check the program at a smaller size.
cost-ended-early = The program ended with a failure, perhaps for lack of the results that were left out, so later launches may be missing.

## Why an estimate deserves less trust than most.

cost-caveat-stand-in = This is the simulator's own kernel for a library's call. NVIDIA's kernels take a different time.
cost-caveat-guessed = Its addresses or branches depend on data that the sample may have left unwritten, so the estimate may be far off.
cost-caveat-unfinished = None of its blocks ran to the end, so it may take much longer.

## What to try: one sentence for each.

cost-try-more-work = Give the launch more work: one this small spends its time on starting.
cost-try-more-blocks =
    { $blocks ->
        [one] Share the work among more blocks: this single block keeps only 1 of the { $sms } SMs busy.
       *[other] Share the work among more blocks: { $blocks } blocks cannot keep { $sms } SMs busy.
    }
cost-try-more-threads = Share the work among more threads: an SM gets { $warps } of the { $most } warps that it can hold, too few to hide their waits.
cost-try-larger-blocks = Use blocks of 128 threads or more: with { $threads } in a block, the GPU can neither start nor hold enough of them.
cost-try-coarsening = Give each thread several elements: these blocks finish faster than the GPU can start new ones.
cost-try-less-shared = Use less shared memory for each thread: it leaves an SM room for { $warps } of its { $most } warps, too few to hide their waits.
cost-try-loads-in-flight = Load several elements before using any, or load a `float4`: warps mostly stand waiting for line { $line }.
cost-try-shorter-chains = Give each thread independent work, or use fewer barriers: around line { $line }, each step waits for the one before.

cost-try-fewer-bytes = Move fewer bytes, by doing several steps in one launch or by using a smaller type: this kernel already moves each of them about once.
cost-try-one-pass = Keep the data in registers or shared memory between its uses: line { $line } goes to DRAM again for what the caches have lost.
cost-try-device-memory = Copy the data to the GPU first: this kernel reaches into the host's memory, over a far slower link.
# $narrow is true if a block's rows are much shorter than a warp.
cost-try-coalescing =
    { $narrow ->
        [true] Make the blocks 32 threads wide, with neighbouring threads on neighbouring elements: line { $line } is scattered, and only { $used } of the bytes that move are used.
       *[false] Make neighbouring threads touch neighbouring elements on line { $line }: only { $used } of the bytes that move are used.
    }
cost-try-neighbours =
    { $narrow ->
        [true] Make the blocks 32 threads wide, with neighbouring threads on neighbouring elements: L1 must serve each warp's load on line { $line } in many pieces.
       *[false] Make neighbouring threads read neighbouring elements on line { $line }: L1 must serve each warp's scattered load in many pieces.
    }
cost-try-tiling = Let a block use what it loads more often, with a tile in shared memory or a larger one: line { $line } keeps fetching the same data from L2.
cost-try-fewer-stores = Keep the result in a local variable and store it once: every store on line { $line } goes out to L2.
cost-try-padding = Pad the shared array or change its index: on line { $line }, a warp's lanes meet in the same bank and take turns.
cost-try-registers = Let each thread work out several results from the values that it loads: the loads on line { $line } come faster than L1 and shared memory can serve them.
cost-try-constant-indices = Index the thread's own array with constants only, or move it to shared memory: line { $line } keeps it out of registers.
cost-try-fewer-atomics = Combine values within a warp or a block first, and then do one atomic: those on line { $line } must wait their turn.
cost-try-fewer-shared-atomics = Combine values in a register or with shuffles first: the shared atomics on line { $line } must wait their turn.

cost-try-converging = Give a warp's threads the same work: on average only { $lanes } of its 32 lanes are active.
cost-try-float-literals = Write `0.5f` and `expf` in place of `0.5` and `exp`: line { $line } converts between `float` and `double`, which is slow.
cost-try-floats = Use `float` on line { $line } if its precision will do: arithmetic on `double` runs at half the speed.
cost-try-no-division = Replace the `/` or `%` on line { $line } with a product, a shift or a constant divisor: it takes ten instructions or more.
cost-try-fast-maths = Call fewer maths functions on line { $line }, or their fast forms such as `__expf`: they make up much of the work.
cost-try-wider-loads = Load several neighbouring values at once, as a `float4`: the loads on line { $line } take nearly as long as all the instructions.
cost-try-less-arithmetic = Look for a method with less arithmetic: the SMs already run near their peak.
cost-try-fewer-instructions = Let each thread handle several elements, so that they share their indexing and tests: line { $line } issues the most instructions.
