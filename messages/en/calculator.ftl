### The occupancy and roofline calculators.

calculator-gpu = GPU
# Both are NVIDIA's names, such as "H100 SXM" and "Hopper".
calculator-gpu-choice = { $gpu } ({ $architecture })

## Occupancy: what happens in a step. $lacking is a list of the resources' `.in-sentence`.

calculator-registers-needed =
    { $registers ->
        [one] 1 register
       *[other] { NUMBER($registers) } registers
    }
calculator-block-needs = An empty SM, and blocks that each need { picture-warps }, { calculator-registers-needed } and { $shared } KiB of shared memory
calculator-empty-sm =
    { $reserved ->
        [0] { calculator-block-needs }.
       *[other] { calculator-block-needs } (the driver adds { $reserved } KiB).
    }
calculator-block-arrives = Block { $block } moves in, and the SM now holds { picture-warps } of a possible { $slots }.
calculator-full-sm =
    { $blocks ->
        [0] The launch fails: the SM is short of { $lacking } for even one block.
        [one] The SM holds 1 block, which fills { $warps } of its { $slots } warp slots ({ $percent }); it is short of { $lacking } for one more.
       *[other] The SM holds { $blocks } blocks, which fill { $warps } of its { $slots } warp slots ({ $percent }); it is short of { $lacking } for one more.
    }

calculator-registers-guessed = Its { $registers } registers a thread are estimated: only nvcc knows.

## Occupancy: a launch's whole grid. A wave is as many blocks as all the SMs hold at once.

calculator-waves =
    { $waves ->
        [one] 1 wave
       *[other] { NUMBER($waves) } waves
    }
calculator-grid-takes = With { picture-blocks }, `{ $kernel }` takes { calculator-waves } on the { $sms } SMs
calculator-grid =
    { $idle ->
        [0] { calculator-grid-takes }.
       *[other] { calculator-grid-takes }, and ends with { $idle } of them idle.
    }
calculator-grid-title = The whole grid
calculator-grid-remark = { picture-blocks }, in { calculator-waves }
calculator-last-wave =
    { $waves ->
        [one] How full each of the { $sms } SMs is
       *[other] How full each of the { $sms } SMs is in the last wave
    }

## Occupancy: an SM's resources.

calculator-sm-title = One SM
calculator-occupancy = { $percent } occupancy
calculator-warp-slots = Warp slots
    .in-sentence = warp slots
calculator-registers = Registers
    .in-sentence = registers
calculator-estimated-registers = Registers (estimated)
calculator-shared-memory = Shared memory
    .in-sentence = shared memory
calculator-block-slots = Block slots
    .in-sentence = block slots
calculator-used = { NUMBER($used) } of { NUMBER($capacity) }
calculator-used-kib = { $used } of { $capacity } KiB
# How many blocks a resource has room for. The second is for the one that runs out.
calculator-fits = fits { $blocks }
calculator-fits-least = limit: fits { $blocks }
calculator-no-limit = no limit

## Occupancy: the sliders, which also name the chart's axis.

calculator-threads-slider = Threads a block
calculator-registers-slider = Registers a thread
calculator-shared-slider = KiB of shared memory a block
calculator-chart-menu = Chart against
calculator-chart-title = Occupancy
calculator-chart-remark = as one input changes

## The roofline.

calculator-operations =
    { $operations ->
        [one] 1 operation
       *[other] { NUMBER($operations) } operations
    }
calculator-intensity = { calculator-operations } for { picture-bytes } is { $intensity } FLOP a byte
calculator-memory-bound = { calculator-intensity }, so memory is the limit: at best { $tflops } TFLOP/s, { $percent } of the peak.
calculator-compute-bound = { calculator-intensity }, so arithmetic is the limit: at best the peak, { $tflops } TFLOP/s.

calculator-flops-slider = Operations a thread
calculator-bytes-slider = Bytes a thread
calculator-peaks = { $tflops } TFLOP/s, { $bandwidth } GB/s
calculator-tflops = { $tflops } TFLOP/s
calculator-speed-axis = TFLOP/s
calculator-intensity-axis = FLOP for each byte of memory traffic
calculator-ridge = ridge: { $intensity } FLOP a byte
calculator-memory-region = memory is the limit
calculator-compute-region = arithmetic is the limit
calculator-compute-region-brief = arithmetic
# Marks the learner's own kernel, as if every access went to memory.
calculator-uncached = { $kernel }, with no cache

## The roofline of a launch, from its estimate.

calculator-estimated-point = estimated: { $tflops } TFLOP/s
calculator-launch-intensity = `{ $kernel }` does { $intensity } FLOP for each byte to or from DRAM
calculator-launch-roof =
    { $memory ->
        [true] { calculator-launch-intensity }, so memory allows at best { $tflops } TFLOP/s.
       *[false] { calculator-launch-intensity }, so its roof is the peak, { $tflops } TFLOP/s.
    }
calculator-all-cached = `{ $kernel }` finds all its data in the caches, so its roof is the peak.
calculator-launch-rate = It reaches an estimated { $tflops } TFLOP/s, { $percent } of that.
calculator-no-flops = `{ $kernel }` does no floating-point arithmetic, so judge it by its bytes: on an H100 it moves an estimated { $bandwidth } GB/s, { $percent } of the peak.
calculator-too-small = The launch is too small for that rate to mean much.
