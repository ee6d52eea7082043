### Why the CUDA runtime refuses a call or a launch. $call is the function that the program called.

runtime-bad-flags = `{ $call }` is given flags that it does not accept
runtime-null-result = `{ $call }` is given a null pointer for its result
    .advice = Pass the address of a variable, with `&`.
# $reason is a clause from prelude.ftl.
runtime-refused = `{ $call }` fails: { $reason }
runtime-misused =
    { $note ->
        [true] `{ $call }` differs here from a real build: { $reason }
       *[false] `{ $call }` is misused: { $reason }
    }
runtime-no-object = `{ $call }` is given an object that was never created, or is destroyed already

## Devices and their limits

runtime-no-such-device = there is no device { $device }
    .advice = The simulator has one GPU, and devices count from 0.
runtime-unknown-attribute = `{ $call }` is given an attribute that it does not know
runtime-own-peer = `{ $call }` is given the current device as its own peer
runtime-peer-not-enabled = `{ $call }` is given a peer that was never enabled
runtime-unknown-limit = `{ $call }` is given a limit that this GPU does not have
runtime-limit-in-use = `{ $call }` is given the limit of a heap or a buffer that a kernel has already used
    .advice = Set the limit before the first launch.
runtime-limit-too-high = this limit can be at most { $size }

## Memory. $size and $room are sizes, such as "16 MiB".

runtime-out-of-memory =
    { $pinned ->
        [true] `{ $call }` asks for { $size }, and the host has { $room } free
       *[false] `{ $call }` asks for { $size }, and the device has { $room } free
    }
    .advice =
        { $absurd ->
            [true] Check the size: a negative number turns into a huge one.
           *[false] Ask for less, or free what is no longer needed.
        }
runtime-pool-full = the pool cannot give { $size } more, since its `maxSize` is { $limit }
runtime-negative-width = `{ $call }` is given a negative width
runtime-not-pinned = `{ $call }` is given memory that is not pinned
    .advice = Allocate it with `cudaHostAlloc`, or pin it with `cudaHostRegister`.
runtime-not-registrable = `{ $call }` is given a pointer that does not lead to the host's own memory
    .advice = Pass memory from `malloc` or `new`. That of `cudaMallocHost` is pinned already, and is freed with `cudaFreeHost`.
runtime-size-not-positive = `{ $call }` is given a size that is not positive
runtime-pinned-already = `{ $call }` is given memory that is pinned already
runtime-not-registered = `{ $call }` is given memory that was not registered
runtime-inside-registered = `{ $call }` is given a pointer into the middle of registered memory
    .advice = Pass the pointer that `cudaHostRegister` was given.
runtime-not-managed = `{ $call }` is given a range that is not all managed memory
    .advice = Pass a pointer from `cudaMallocManaged`, and no more than its size.

## Device variables

runtime-not-a-symbol = `{ $call }` is not given a `__device__` or `__constant__` variable
    .advice = Pass the variable itself: no `&`, no quotes and no cast.
runtime-part-of-symbol = `{ $call }` is given a part of a variable
    .advice = Pass the whole variable. A copy takes an offset, in bytes, after its size.
# $receiver is a kernel or a function of the runtime. $remedy is one of the next two messages.
runtime-placeholder = `{ $receiver }` is given the host's address for the device variable `{ $name }`
    .advice = In host code, that name stands for a placeholder in host memory. { $remedy }
runtime-placeholder-in-copy = Use `cudaMemcpyToSymbol` or `cudaMemcpyFromSymbol`, or get its device address from `cudaGetSymbolAddress`.
runtime-placeholder-in-launch = Use it by name inside the kernel, or get its device address from `cudaGetSymbolAddress`.

## Streams and events

runtime-no-such-stream = `{ $call }` is given a stream that was never created, or was destroyed
    .advice = Make it with `cudaStreamCreate` first.
runtime-no-such-event = `{ $call }` is given an event that was never created, or was destroyed
    .advice = Make it with `cudaEventCreate` first.
runtime-flag-for-graphs = `{ $call }` is given a flag that is only for graphs
runtime-null-function = `{ $call }` is given a null pointer for its function
runtime-event-without-time = `{ $call }` is given an event that holds no time
    .advice = Call `cudaEventRecord` on both events, and create them with timing enabled.
runtime-events-not-awaited = `{ $call }` is called before the host has waited for the events
    .advice = It fails with `cudaErrorNotReady` if the GPU has not reached them yet. Call `cudaEventSynchronize` on the later event first.

## Kernels' settings

runtime-not-a-kernel = `{ $call }` is given something that is not a kernel
    .advice = Pass the name of a `__global__` function.
runtime-unknown-setting = `{ $call }` is given a setting that it does not know
runtime-bad-carveout = `{ $call }` is given a carveout that is no percentage
runtime-shared-opt-in = a block can have at most { $bytes } bytes of shared memory
runtime-block-size-not-positive = `{ $call }` is given a block size that is not positive

## Launches. $shape is like "32 x 8".

# $reason is one of the messages below.
runtime-not-launched = `{ $kernel }` is not launched: { $reason }
runtime-empty-grid = its grid has { $shape } blocks
    .advice = Integer division rounds down. Round up instead: (n + threads - 1) / threads.
runtime-empty-block = its blocks have { $shape } threads
    .advice = Each size of a block must be at least 1.
runtime-block-too-large =
    { $bounded ->
        [true] a block of { $shape } threads is over its `__launch_bounds__` of { $limit }
       *[false] a block of { $shape } threads is over the limit of { $limit }
    }
    .advice = Use smaller blocks, and more of them. The order is <<<blocks, threads>>>.
runtime-axis-too-long =
    { $whole ->
        [block] its block has { $count } threads along { $axis }, and the limit is { $limit }
       *[grid] its grid has { $count } blocks along { $axis }, and the limit is { $limit }
    }
    .advice = The x axis has the most room. A negative size also turns into a huge one.
runtime-too-much-shared = it asks for { $bytes } bytes of dynamic shared memory, and a block has room for { $room }
    .advice = The third launch argument is the bytes for one block, not for the whole grid.
runtime-launch-without-stream = its stream was never created, or was destroyed
    .advice = The stream is the fourth launch argument. Make it with `cudaStreamCreate`.
runtime-no-arguments = `{ $call }` is given a null pointer for the kernel's arguments
    .advice = Pass an array with the address of each argument.
runtime-not-global = it is not a `__global__` function
