### Kernels that launch kernels, and grids whose blocks wait for each other. $call is a function.

## A barrier across the grid

cooperation-ordinary-launch = `{ $kernel }` syncs its grid, but its launch is not cooperative
    .advice = After `<<<...>>>`, some blocks may start only when others end, so they cannot wait for each other. Launch it with `cudaLaunchCooperativeKernel`.
cooperation-threads-missing =
    { $waiting ->
        [one] only 1 of the grid's { NUMBER($size) } threads reaches this barrier
       *[other] only { NUMBER($waiting) } of the grid's { NUMBER($size) } threads reach this barrier
    }
    .advice =
        { $hangs ->
            [true] The others have left the kernel, so a real GPU waits here for ever. Every thread must reach `grid.sync()`: guard the work with an `if`, and leave the barrier outside it.
           *[false] The others have left the kernel, so the result is undefined. Every thread must reach `grid.sync()`: guard the work with an `if`, and leave the barrier outside it.
        }

## Why a kernel is not launched. Each is a $reason of runtime-not-launched.

cooperation-too-many-blocks = a cooperative launch of it can have { $most } blocks, and this has { $blocks }
    .advice = All its blocks must be on the GPU at once. Multiply the answer of `cudaOccupancyMaxActiveBlocksPerMultiprocessor` by the number of multiprocessors, and cover the data with a grid-stride loop.
cooperation-too-many-pending = { $limit } launches from kernels are pending already, which is the limit
    .advice = A launch is pending until it and all its children are over. Check that the recursion ends, or raise `cudaLimitDevRuntimePendingLaunchCount` with `cudaDeviceSetLimit`.
cooperation-launch-in-foreign-stream = its stream was not created by this launch, or was destroyed
    .advice = { cooperation-own-streams }

## Calls in kernels

cooperation-many-pending = this kernel issues more than { $limit } launches, which is how many can be pending
    .advice = A real GPU may refuse some, with error 69. Launch fewer and larger grids, or raise `cudaLimitDevRuntimePendingLaunchCount` with `cudaDeviceSetLimit`.
cooperation-wait-removed = CUDA 12 removed `cudaDeviceSynchronize` from device code
    .advice = Here it has its old meaning: it waits for what this block has launched. For nvcc, move what follows it into a kernel of its own, and launch that into `cudaStreamTailLaunch`.
cooperation-no-sync-depth = an H100 has no `cudaLimitDevRuntimeSyncDepth`
    .advice = It was for kernels that called `cudaDeviceSynchronize`, which CUDA 12 removed. Delete this call: launches nest without it.
# $receiver is a kernel or a function of the runtime.
cooperation-private-memory =
    { $shared ->
        [true] `{ $receiver }` is given a pointer to `{ $name }`, which is in this block's shared memory
       *[false] `{ $receiver }` is given a pointer to `{ $name }`, which is this thread's own variable
    }
    .advice = A child runs elsewhere and later, and can reach only global and constant memory. Pass the value itself, or put the data in global memory.
cooperation-foreign-stream = `{ $call }` is given a stream that this launch did not create, or has destroyed
    .advice = { cooperation-own-streams }
cooperation-own-streams = A kernel can use only the streams that its own threads made with `cudaStreamCreateWithFlags`: not the host's, nor its parent's.
cooperation-timed-event = a kernel can create events only with `cudaEventDisableTiming`
cooperation-event-in-named-stream = `{ $call }` is given `cudaStreamTailLaunch` or `cudaStreamFireAndForget`, which take no events
cooperation-copy-direction = in a kernel, `{ $call }` can copy only within the device
    .advice = Pass `cudaMemcpyDeviceToDevice`.
