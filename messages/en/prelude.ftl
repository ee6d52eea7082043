### What the headers of visualizer/prelude say.

## Why a name is unsupported. Each follows the name and a colon.

prelude-thread-waits = a host thread that waits for another: each runs to its end as soon as it is started
prelude-thread-local = host threads in a program with `thread_local` variables
prelude-no-process = the simulator has no process to measure
prelude-alloca = use an array or `malloc` in its place
prelude-maths-library = it needs a real GPU, or nvcc's own maths library
prelude-operating-system = it needs a real operating system
prelude-tensor-operation = the simulator's tensors have shapes, views and copies, and little arithmetic
prelude-visual-studio = only Visual Studio has it: use the standard function with a like name
prelude-pointer-type = CUDA 11 removed it for the member `type`
prelude-clusters = clusters of blocks need a real GPU
prelude-real-system = only a real GPU and its driver can say
prelude-curand-tables = it needs cuRAND's own tables: the simulator has XORWOW, Philox and MRG32k3a, and Poisson numbers in a kernel

## Why a use of a template is unsupported

prelude-mdspan-accessor = the simulator's mdspan has only the default accessor
prelude-wide-modulus = the simulator's linear congruential engines have a modulus of up to 32 bits
prelude-numeric-limits = the simulator has numeric_limits for built-in numbers only
prelude-shuffle-size = a group shuffles values of up to 32 bytes
prelude-tile-sizes = the simulator's tiles have 1, 2, 4, 8, 16 or 32 threads
prelude-tuple-size = the simulator's tuples hold up to ten values

## Why a use of a template is invalid. Each follows "in `thrust::sort`, ".

prelude-misuse-indices = there must be one index for each dimension
# $name is a list of parameters, such as: first, last, [less]
prelude-misuse-arguments = the arguments do not fit `({ $name })`
    .advice = `first` and `last` are two iterators of one type, such as `v.begin(), v.end()`. Square brackets mark what may be left out. A policy such as `thrust::device` may come before all.

## Advice on a name that CUDA has removed

prelude-removed-with-multi-device = CUDA 13 removed it, with launches across several GPUs
prelude-location-and-flags = CUDA 13 takes a cudaMemLocation and flags in place of the device's number
prelude-location = CUDA 13 takes a cudaMemLocation in place of the device's number
prelude-edge-data = CUDA 13 takes one more argument, for the edges' data, before their number: pass `nullptr`
prelude-capture-mode = CUDA 10.1 added a second argument: pass cudaStreamCaptureModeGlobal
prelude-context-parameters = CUDA 13 takes one more argument before the flags: pass `nullptr`
prelude-removed-for-attribute = CUDA 13 removed it: ask cudaDeviceGetAttribute for { $name }
prelude-removed-base = CUDA 13 removed it: a functor needs no base class
prelude-removed-for-name = CUDA 13 removed it: use `{ $name }`
prelude-removed-for-call = CUDA 13 removed it: call { $name }
prelude-cub-initial-value = CUB takes an initial value after the operator
prelude-needs-mask = nvcc has it only for GPUs before sm_70: call { $name }_sync, with a mask of the lanes that take part

## Why a call on a graph, a pool, an attribute or a context fails. Each follows the call and a colon.

prelude-null-settings = it is given a null pointer for its parameters
prelude-flags-not-zero = its flags must be 0
prelude-one-device = the list can name only the simulator's one GPU
prelude-no-bytes = it is asked for no bytes
prelude-no-graph = the graph was never created, or is destroyed
    .advice = Make it with `cudaGraphCreate`, or with a capture. A capture that fails gives a null graph.
prelude-no-executable = the executable graph was never made, or is destroyed
    .advice = Make it with `cudaGraphInstantiate`, and check what that returns.
prelude-no-node = the node was never added, or is destroyed
    .advice = `cudaGraphDestroy` destroys a graph's nodes too. Keep the graph for as long as you use them, even to change an executable graph.
prelude-node-type = it does not take a node of this kind
prelude-foreign-node = a dependency is not a node of this graph
    .advice = Pass the address of nodes that were added to the same graph, and their number.
prelude-not-original = the node is not one of the graph that this was made from
prelude-no-edge = there is no such edge
prelude-edge-twice = it would add the same edge twice
prelude-graph-cycle = a node depends on itself, directly or through others
prelude-node-of-no-bytes = a node must cover at least one byte
prelude-element-size = `elementSize` must be 1, 2 or 4
prelude-other-topology = the new child graph has other nodes or edges than the old
prelude-graph-owns-memory = a graph that allocates or frees memory cannot be copied
prelude-graph-memory-left = memory that the graph's last launch allocated has not been freed
    .advice = Free it in the graph, or before the next launch, or instantiate with `cudaGraphInstantiateFlagAutoFreeOnLaunch`.
prelude-conditional-bodies = an `if` node has one or two bodies, a `while` node one, and a `switch` node at least one
prelude-file-not-written = the file cannot be written
prelude-not-capturing = the stream is not being captured
prelude-capture-unjoined = a stream that was forked from this one is never joined to it again
    .advice = Record an event after that stream's last work, and make this stream wait for it before the capture ends.
prelude-no-pool = the pool was never created, or is destroyed
prelude-default-pool = the default pool cannot be destroyed
prelude-pool-properties = a pool needs `cudaMemAllocationTypePinned`, and device 0 as its location
prelude-pool-attribute = it is given an unknown attribute, or a null pointer for its value
prelude-pool-figure = a pool's figures cannot be set, but for its two high-water marks, to 0
prelude-policy-window = the window is larger than `accessPolicyMaxWindowSize`, or its `hitRatio` is not from 0 to 1
prelude-too-many-resident = a multiprocessor cannot hold that number of such blocks
prelude-driver-not-initialized = the driver is not initialised
    .advice = Call `cuInit(0)` first.
prelude-no-context = there is no context, or it is destroyed
    .advice = Call `cuCtxCreate` first, or `cuDevicePrimaryCtxRetain` and `cuCtxSetCurrent`.

## What such a call asks for, and the simulator lacks

prelude-launch-in-clusters = the simulator has no clusters of blocks
prelude-graph-from-kernel = the simulator launches graphs from the host only
prelude-pool-on-host = the simulator's pools are in the device's memory
prelude-many-contexts = the simulator's stack holds 64 contexts

## Rules that a program broke as it ran

prelude-tile-size = a tile has 1, 2, 4, 8, 16 or 32 threads
prelude-copy-size = the size of an asynchronous copy is 4, 8 or 16
prelude-unreachable = this line is never reached

## Why an exception was thrown

prelude-string-position = a string is given a position past its end
prelude-thread-not-joined = a std::thread ends its life with no `join` or `detach`
prelude-thread-not-joinable = a std::thread is joined or detached twice, or was never started
prelude-missing-file = `file_size` is asked of a file that is not there
prelude-empty-function = an empty std::function is called
prelude-empty-optional = `value` is asked of an empty std::optional
prelude-vector-size = a vector cannot have a negative or huge size
prelude-missing-key = `at` is given a key that the map does not hold
prelude-index-past-end = `at` is given an index past the end
prelude-tensor-no-dimension = a tensor is asked for a dimension that it does not have
prelude-tensor-wrong-dtype = a tensor's elements are asked for as another type than its dtype
prelude-tensor-accessor-rank = an accessor has another number of dimensions than its tensor
prelude-tensor-undefined = a tensor that was never given a value is used
prelude-tensor-negative-size = a tensor is given a negative size
prelude-tensor-no-memory = the GPU cannot give a tensor its memory
prelude-tensor-item = `item` is asked of a tensor that does not have exactly one element
prelude-tensor-wrong-count = a tensor is given a shape with another number of elements
prelude-tensor-view-strides = `view` cannot give this shape to a tensor that is not contiguous: call `reshape`
prelude-tensor-broadcast = a tensor's sizes do not fit the shape that it is expanded or copied to
prelude-tensor-index = a tensor is given an index past the end of a dimension
prelude-throws = the program throws an exception
prelude-not-a-number = `{ $name }` is given text that is no number
prelude-number-too-large = the number is too large for `{ $name }`

## Why a part of textures is unsupported, or gone from CUDA

prelude-mipmaps = the simulator's textures have one level, and no mipmaps
prelude-resource-views = the simulator reads a texture in the format of its memory only
prelude-texture-setting = the simulator's textures have no `sRGB` and no `seamlessCubemap`
prelude-texel-type = a texel has one, two or four channels of `char`, `short`, `int` or `float`
prelude-texture-references = CUDA 12 removed texture references: make a cudaTextureObject_t with cudaCreateTextureObject, and pass it to the kernel
prelude-surface-references = CUDA 12 removed surface references: make a cudaSurfaceObject_t with cudaCreateSurfaceObject, and pass it to the kernel

## Why a part of CUB or libcu++ is unsupported

prelude-atomic-size = the simulator's atomic objects have 1, 2, 4 or 8 bytes
prelude-cub-warp-size = a logical warp has from 1 to 32 threads
prelude-cub-radix-key = the simulator's radix sorts take numbers as keys, and no decomposer
prelude-cub-part = it is a rare part of CUB, or newer than CUDA 13.0
prelude-cub-equal-segments = the simulator has the CUB of CUDA 13.0, which takes the offsets at which segments begin and end
prelude-cub-in-kernel = in the simulator, only the host calls CUB's device algorithms
prelude-barrier-part = it is for Hopper's bulk copies and clusters, which need a real GPU

## What is wrong with a call of CUB. Each follows the call and a colon.

prelude-cub-absent-threads = only some of the block's threads call it
    .advice = Let every thread make the call, the spare ones with a neutral value such as 0. Put the guard around the load and the store instead.
prelude-cub-host-storage = its temporary storage is not device memory, or has been freed
    .advice = Allocate it with `cudaMalloc`, and pass the pointer itself, with no `&`.
prelude-cub-own-storage = each thread gives it a `TempStorage` of its own, so they cannot work together
    .advice = Declare the storage `__shared__`.
prelude-cub-sort-in-place = its output is its input, which CUB does not allow for this sort
    .advice = A GPU may let it pass, but nothing promises that. Give it a second array, or a `cub::DoubleBuffer`.
prelude-cub-block-size = the block does not have the number of threads that the template's arguments give
    .advice = Use one constant for both. A block of two or three dimensions needs its sizes in y and z as arguments too.
prelude-cub-storage = its temporary storage is too small
    .advice = First call it with a null pointer and the same arguments, which sets the number of bytes. Allocate that many, and pass that number.
prelude-cub-one-call = it is given no temporary storage, so it only says how much it needs, and does no work
    .advice = Allocate that many bytes with `cudaMalloc`, and call it again with them.

## What is wrong with a call about arrays, textures or surfaces. Each follows the call and a colon.

prelude-team-of-one = the simulator runs each parallel region once, as thread 0
    .advice = Work that is meant for the other threads is not done. Share it out by `omp_get_num_threads()`, or with `#pragma omp parallel for`.
prelude-null-argument = a pointer or a handle that it needs is null
prelude-texel-format = no texel has this format
    .advice = A texel has one, two or four channels of one width: integers of 8, 16 or 32 bits, or floats of 16 or 32. Keep a `float3` as a `float4`, and a `double` as an `int2`.
prelude-no-array = it is given something that is not a CUDA array
    .advice = An array comes from `cudaMallocArray` or `cudaMalloc3DArray`.
prelude-array-shape = no texture has this size with these flags
    .advice = Give each size in texels, and not in bytes. Only the axes that it lacks may be 0.
prelude-array-window = the copy goes past the edge of the array
    .advice = `cudaMemcpy3D` takes an array's width in texels. The other copies take it in bytes.
prelude-array-direction = its direction puts the array on the host, but an array is on the device
prelude-array-and-pointer = one end of the copy is given both an array and a pointer
    .advice = Start from `cudaMemcpy3DParms p = { "{}" }`, and set only one of them for each end.
prelude-arrays-differ = the texels of the two arrays differ in size
prelude-resource-type = `resType` names no kind of resource that it can read
    .advice = Start from `cudaResourceDesc resource = { "{}" }`, and set `resType`.
prelude-texture-start = a texture's memory must start at a multiple of 512 bytes
    .advice = Give it the start of an allocation, and add the offset to the index.
prelude-texture-pitch = the pitch of a texture must be a multiple of 32 bytes
    .advice = Allocate the rows with `cudaMallocPitch`, and pass the pitch that it gives.
prelude-address-mode = an `addressMode` is none of the four
    .advice = Start from `cudaTextureDesc description = { "{}" }`.
prelude-normalized-read = only integers of 8 or 16 bits can be read as normalised floats
    .advice = Set `readMode` to `cudaReadModeElementType`. For coordinates from 0 to 1, set `normalizedCoords`.
prelude-integer-filter = a linear filter gives floats, and this texture is read as integers
    .advice = Use `cudaFilterModePoint`, or for integers of 8 or 16 bits, `cudaReadModeNormalizedFloat`.
prelude-surface-needs-array = a surface must be made from a CUDA array
prelude-no-texture = its texture or surface was never created or bound
    .advice = Check the status of the call that was to create it.
prelude-fetch-floats = it asks for integers, but this texture gives floats
    .advice = A GPU would give the bits of the float. Ask for `float`, `float2` or `float4`.
prelude-fetch-integers = it asks for floats, but this texture gives integers
    .advice = A GPU would take the integer's bits for a float. Ask for the texel's own type, or set `readMode` to `cudaReadModeNormalizedFloat`.
prelude-fetch-by-place = it reads linear memory only, and this texture is an array or has rows
    .advice = Read it with `tex1D`, `tex2D` or `tex3D`.
prelude-fetch-by-index = this texture is linear memory, which has indices and no coordinates
    .advice = Read it with `tex1Dfetch`.
prelude-surface-bytes = `x` is not a multiple of the value's size
    .advice = A surface takes `x` in bytes, as in `x * sizeof(float)`.
prelude-surface-edge = the place is outside the surface
    .advice = Guard the access, or pass `cudaBoundaryModeClamp` or `cudaBoundaryModeZero`.
