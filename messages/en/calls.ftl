### The host view: the two memories, and the calls that move data and work between them.

## Noun phrases. In the sentences, $size is calls-size, and $array is a name or calls-unnamed-array.

# $power is that of 1,024.
calls-size =
    { $power ->
       *[0] { $amount } B
        [1] { $amount } KiB
        [2] { $amount } MiB
        [3] { $amount } GiB
    }
calls-unnamed-array = an array
# Memory that a library uses within one call.
calls-scratch = the library's scratch
calls-many-arrays = { NUMBER($arrays) } arrays
calls-on-host = { $array } on the host
calls-on-device = { $array } on the device
calls-error-invalid-value = invalid argument
calls-error-out-of-memory = out of memory
calls-error-illegal-address = illegal memory access
calls-error-misaligned = misaligned address
calls-error-assert = failed assert
calls-error-other = error { $code }

## What happens in a step.

calls-none = The program asked nothing of the device.
calls-start = The host and the device each have their own memory. Data must be copied between them.
calls-start-without-arrays = The host makes its calls in this order. The device does nothing until it is asked.
calls-allocate-device = The host sets aside { $size } of device memory for { $array }. Nothing is in it yet.
calls-allocate-pinned = The host sets aside { $size } of pinned host memory for { $array }. Nothing is in it yet.
calls-allocate-managed = The host sets aside { $size } that both sides can use for { $array }. Nothing is in it yet.
calls-free = The host gives back the { $size } of { $array }.
calls-fill = `{ $function }` sets { $size } of { $array } to one value.
# $from and $to are each calls-on-host or calls-on-device.
calls-copy = `{ $function }` copies { $size } from { $from } to { $to }.
calls-copy-queued = `{ $function }` queues a copy of { $size } from { $from } to { $to }, and the host goes on.
calls-launch = The host launches `{ $kernel }` with { picture-blocks } of { picture-threads }, and does not wait.
calls-graph-launch = A graph launches `{ $kernel }` with { picture-blocks } of { picture-threads }.
calls-library-launch = `{ $function }` launches a kernel of its own.
calls-routine = `{ $function }` works on the device, and writes { $size } of { $array }.
calls-kernel-launches =
    { $launches ->
        [one] Its threads make 1 more launch.
       *[other] Its threads lead to { NUMBER($launches) } more launches.
    }
# $inputs and $outputs are lists of arrays.
calls-kernel-reads = The kernel reads { $inputs }.
calls-kernel-writes = The kernel writes { $outputs }.
calls-kernel-reads-and-writes = The kernel reads { $inputs }, and writes { $outputs }.
calls-kernel-faults = The kernel faults, but the host does not know yet.
calls-wait = `{ $function }` holds the host until the device has done the work that it waits for.
calls-clock = The host reads its clock. The device has nothing left to do.
calls-clock-early = The host reads its clock while the device is still at work.
calls-refused = `{ $function }` fails: { $error }. Nothing happens on the device, and the program goes on.
calls-fault-reported = `{ $function }` fails: { $error }. This is the first that the host hears of the kernel's fault.
calls-fault-repeated = `{ $function }` fails: { $error }. The fault was a kernel's, and every later call repeats it.

## The labels of calls. An array is its name, or calls-label-unnamed.

calls-label-unnamed = array
calls-label-scratch = scratch
calls-label-allocate = allocate { $array }
calls-label-free = free { $array }
calls-label-copy = copy { $from } to { $to }
# For an array that has one name on both sides.
calls-label-copy-across =
    { $back ->
        [true] copy { $array } back
       *[false] copy { $array } in
    }
calls-label-fill = fill { $array }
calls-label-launch = launch { $kernel }
calls-label-wait = wait
calls-label-clock = read the clock
calls-label-stream =
    { $stream ->
        [0] default
       *[other] stream { $stream }
    }
# $call is a list: one of the labels above, and then its size and its stream.
calls-label-fails = { $call } fails: { $error }
calls-label-faults = { $call }, which faults

## The charts of calls.

calls-host = host
calls-device = device
calls-window = calls { NUMBER($first) } to { NUMBER($last) } of { NUMBER($calls) }
calls-time-title = Over time
calls-time-one-stream = simulated, with idle stretches cut
calls-time-no-overlap = simulated; nothing overlaps
calls-time-overlap = simulated; overlap saves { $percent }
calls-legend-copy-in = copy in
calls-legend-kernel = kernel
calls-legend-copy-back = copy back
calls-legend-wait = host waits
calls-legend-tick = a tick is a call

# These stand in a narrow bar. A copy has the name of its array too, if there is room.
calls-bar-fill = fill
calls-bar-copy =
    { $direction ->
        [to-device] in
        [to-host] back
       *[within] copy
    }
calls-bar-copy-of = { $array } { calls-bar-copy }

## The two memories. Each title has a remark, and a brief one for a narrow card.

calls-host-title = Host
calls-host-remark = the CPU's memory
calls-host-remark-brief = CPU
calls-device-title = Device
calls-device-remark = the GPU's memory
calls-device-remark-brief = GPU
calls-arrays-left-out = { NUMBER($arrays) } more not shown
calls-arrays-left-out-brief = +{ NUMBER($arrays) }
calls-no-arrays = no arrays in play
calls-size-pinned = pinned { $size }
calls-size-managed = managed { $size }
calls-copied = Copied: { $in } in, { $back } back
calls-legend-unwritten = nothing written
calls-legend-input = input
calls-legend-result = a kernel's result
calls-legend-filled = filled

## A menu, and its choices.

calls-axis = Calls by
calls-axis-order = program order
calls-axis-time = time
