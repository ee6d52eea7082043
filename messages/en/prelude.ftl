### What the headers of visualizer/prelude say.

## Why a name is unsupported. Each follows the name and a colon.

prelude-grid-barrier = a barrier across the grid needs a real GPU
prelude-host-threads = the simulator has no host threads
prelude-no-process = the simulator has no process to measure
prelude-driver-api = the driver API needs a real GPU
prelude-at-exit = the simulator does not run functions at exit
prelude-alloca = use an array or `malloc` in its place
prelude-maths-library = it needs a real GPU, or nvcc's own maths library
prelude-operating-system = it needs a real operating system
prelude-tensor-operation = the simulator's tensors have shapes, views and copies, and little arithmetic
prelude-visual-studio = only Visual Studio has it: use the standard function with a like name
prelude-textures = textures need a real GPU
prelude-surfaces = surfaces need a real GPU
prelude-graphs = CUDA graphs need a real GPU
prelude-pools = memory pools need a real GPU
prelude-processes = sharing memory between processes needs a real GPU
prelude-cooperative-launch = cooperative launches need a real GPU
prelude-sample-helpers = the simulator has only the samples' timers, checks and comparisons

## Why a use of a template is unsupported

prelude-numeric-limits = the simulator has numeric_limits for built-in numbers only
prelude-shuffle-size = a group shuffles values of up to 32 bytes
prelude-tile-sizes = the simulator's tiles have 1, 2, 4, 8, 16 or 32 threads
prelude-tuple-size = the simulator's tuples hold up to eight values

## Advice on a name that CUDA has removed

prelude-removed-with-multi-device = CUDA 13 removed it, with launches across several GPUs
prelude-location-and-flags = CUDA 13 takes a cudaMemLocation and flags in place of the device's number
prelude-location = CUDA 13 takes a cudaMemLocation in place of the device's number
prelude-removed-for-attribute = CUDA 13 removed it: ask cudaDeviceGetAttribute for { $name }
prelude-removed-for-call = CUDA 13 removed it: call { $name }
prelude-needs-mask = nvcc has it only for GPUs before sm_70: call { $name }_sync, with a mask of the lanes that take part

## Rules that a program broke as it ran

prelude-tile-size = a tile has 1, 2, 4, 8, 16 or 32 threads
prelude-copy-size = the size of an asynchronous copy is 4, 8 or 16
prelude-unreachable = this line is never reached

## Why an exception was thrown

prelude-string-position = a string is given a position past its end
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
