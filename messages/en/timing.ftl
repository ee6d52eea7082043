### What `warpwalk profile` prints. Every time in it is an estimate, and must be called one.

timing-time =
    { $milliseconds ->
        [true] { $number } ms
       *[false] { $number } µs
    }
# $launch is code, such as add<<<4, 256>>>.
timing-launch = { $launch }: an estimated { $time }
timing-series = This is the longest of { $count } such launches, which take { $time } in all.
timing-too-small = It is too small for that to mean anything: most of the time goes on starting it.
timing-traffic = Loads ask L1 for { $l1_read } ({ $l1_hits } hits), L2 for { $l2_read } ({ $l2_hits } hits), and DRAM for { $dram_read }. Stores send { $dram_written } to DRAM.
timing-residency =
    { $blocks ->
        [one] A thread needs about { $registers } registers, and an SM holds 1 block.
       *[other] A thread needs about { $registers } registers, and an SM holds { $blocks } blocks.
    }
# $lines is a list of timing-line.
timing-lines = Most of the time goes on { $lines }.
timing-line = { $place } ({ $share })
timing-all = These { $count } launches take an estimated { $time } in all.
timing-not-listed =
    { $count ->
        [one] Not shown: 1 later launch.
       *[other] Not shown: { $count } later launches.
    }
timing-method = These are estimates for an H100 with empty caches, and not measurements. Each bar is the time that one limit would take alone.

## Sizes

# $size is a progress-size.
timing-raise = To compare versions, raise { $size } until there is about { NUMBER($growth) } times the work.
timing-more-work = To compare versions, give the kernel about { NUMBER($growth) } times the work.
timing-sizes = `{ $name }` is profiled with `{ $arguments }`.
