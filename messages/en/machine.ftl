### What the machine says when a run meets a limit, or a program misuses memory, a pointer or a warp.

## Sizes

machine-bytes =
    { $count ->
        [one] 1 byte
       *[other] { $count } bytes
    }
machine-mebibytes = { $amount } MiB
machine-gibibytes = { $amount } GiB

## Limits. $limit and $size are sizes, such as "16 MiB", unless the sentence counts something.

machine-step-limit = the program went past the limit of { $limit } steps
    .advice = Either the loop here never ends, or it is too long to simulate: try a smaller size.
machine-step-limit-in-launch = This launch has { $blocks } blocks of { $threads } threads, and { $done } of the blocks had run. Try a smaller size, or fewer repeats.
machine-memory-limit = the program went past the memory limit of { $limit }
machine-allocation-limit = the program went past the limit of { $limit } in one allocation
machine-use-less-memory = Try a smaller size, and free what is no longer needed.
machine-about-to-use = It was about to use the { $size } allocated on line { $line }. Try a smaller size.
machine-output-limit = the program went past the output limit of { $limit }
    .advice = Print less, or check that the loop around this line ends.
machine-depth-limit = calls went past the depth limit of { $limit }
    .advice = A function that calls itself needs a case in which it does not.

## What only a GPU can do

machine-use-nvcc = Download the program and build it with nvcc.
machine-not-on-device = `{ $name }` cannot be simulated in device code
machine-not-on-host = `{ $name }` cannot be simulated in host code
machine-indices-on-host = thread and block indices exist only in device code
machine-variable-length-array = device code cannot have an array whose size is known only at run time

## Calls and subscripts

machine-null-function = a null function pointer is called
machine-wild-function = a pointer that names no function is called
machine-set-function-pointer = Set the pointer before you call through it.
# $size and $frame are sizes, such as "1 KiB". $depth counts calls.
machine-stack-overflow = the calls to `{ $function }` do not fit in a thread's stack of { $size }
    .advice =
        This call is { $depth } deep, and each one keeps at least { $frame }. A real GPU stops the kernel with error 700.
        Write a loop, or raise the limit before the launch with `cudaDeviceSetLimit(cudaLimitStackSize, bytes)`.
machine-trap = `__trap` ends the launch
# A row of a two-dimensional array, or a member of a struct.
machine-no-such-element = there is no element { $index } in `{ $array }`, which has { $count }
    .advice = The access lands in the row or the member beside it, so no GPU notices.

## Wrong frees. $call and $allocator are functions. $memory is a name in backticks, or machine-unnamed.

machine-unnamed = memory
machine-declared-here = declared here
machine-allocated-here = allocated here
machine-first-freed-here = first freed here
machine-free-wild = `{ $call }` is given a pointer that no allocation returned
    .advice = Check that the pointer was set, and that nothing overwrote it.
machine-free-variable = `{ $call }` is given { $memory }, which is a variable
    .advice = Variables go away by themselves. Free only what you allocated, and pass the pointer itself, not its address.
machine-free-twice = { $memory } is freed a second time
    .advice = Free each allocation once, after its last use.
machine-free-other-heap =
    { $by_kernel ->
        [true] `{ $call }` is given { $memory }, which a kernel allocated
       *[false] `{ $call }` is given { $memory }, which the host allocated
    }
    .advice = The host and the kernels each have a heap, and can free only their own.
machine-free-mismatch = `{ $call }` is given { $memory }, which came from `{ $allocator }`
    .advice = Free it with `{ $right_call }`.
machine-free-inside = `{ $call }` is given a pointer { $offset } bytes into { $memory }
    .advice = Pass the pointer exactly as `{ $allocator }` returned it.

## Masks

machine-lanes-missing =
    { $count ->
        [one] the mask names 1 lane that never makes this call: lane { $first }
       *[other] the mask names { $count } lanes that never make this call, starting at lane { $first }
    }
    .advice = Every lane in the mask must make the call. Move it out of the branch, or build the mask with `__ballot_sync` before the branch.
machine-lane-left-out = lane { $lane } makes this call, but its mask leaves it out
    .advice = The mask has one bit for each lane, and must name every lane that makes the call. The whole warp is 0xffffffff.
machine-shuffle-width = this shuffle is given a width of { $width }
    .advice = The width must be 1, 2, 4, 8, 16 or 32, or the lane that is read is undefined.
