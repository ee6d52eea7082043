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
prelude-throws = the program throws an exception
prelude-not-a-number = `{ $name }` is given text that is no number
prelude-number-too-large = the number is too large for `{ $name }`
