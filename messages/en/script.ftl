### A Python script: how it ends, and its mistakes on the host. Many are also an exception's text.

# $reason is Python's own, in English.
script-syntax = { $reason }
# $plain is the character that was meant.
script-typographic = { $reason }
    .advice = Web pages and input methods bring in such look-alikes. Replace each with a plain "{ $plain }".
# $type is the exception's class, such as ValueError.
script-exception =
    { $bare ->
        [true] the script raises `{ $type }`
       *[false] the script raises `{ $type }`: { $text }
    }
script-notebook-line =
    { $timed ->
        [true] `{ $command }` belongs to notebooks, so its code is run once and not timed
       *[false] `{ $command }` belongs to notebooks, so this line is skipped
    }
    .advice =
        { $timed ->
            [true] In a script, time a kernel with two `cuda.event()`s.
           *[false] Python would refuse it in a script.
        }
script-figure-too-large = This figure is a still: its script's data is too large to keep in a notebook.

## Slips. Each script-slip is the $advice of script-advised.

script-advised = { $problem }
    .advice = { $advice }
script-slip-indented = The first line of a script cannot be indented. If all of it was copied that way, select it all and press Shift+Tab.
script-slip-foreign =
    { $slip ->
        [prompt] `>>>` is the prompt of Python's console. Remove it from each line, and remove the lines that are the console's answers.
        [launch] Numba writes a launch with square brackets: `kernel[blocks, threads](...)`.
        [logic] Python joins conditions with the words `and`, `or` and `not`.
        [comment] In Python, a comment begins with `#`.
        [increment] Python counts with `i += 1` and `i -= 1`.
        [braces] Python puts no braces around a block. Its first line ends with a colon, and the rest are indented. A counting loop is `for i in range(n):`.
       *[declaration] Python declares no types: write only `name = value`. A shared array is `cuda.shared.array(shape, dtype)`.
    }
script-slip-import = Add `{ $line }` at the top.
script-slip-no-decorator = If this is meant to launch a kernel, put `@cuda.jit` above the function's `def`. An ordinary function is called with round brackets alone.
script-slip-no-input = The standard input has no more lines. In the playground, type them under Settings before you run, or else set the value in the code.
script-launch-not-called = this line chooses the blocks and threads of `{ $name }`, but does not launch it
    .advice = The arguments follow in round brackets, even if there are none: `{ $name }[blocks, threads](...)`.
script-breakpoint = `breakpoint()` is skipped, since Python's debugger cannot be used here
    .advice = To see a value on the host, `print` it. To stop in a kernel, set a breakpoint in the playground: click left of a line's number.

## What is missing

script-no-name = the simulator has no `{ $name }`
    .advice =
        { $guessed ->
            [true] Did you mean `{ $near }`?
           *[false] Check its spelling. The Python reference lists what the simulator has.
        }
script-removed = Numba no longer has `{ $name }`
    .advice = This code was written for an old version. Use `{ $instead }`.
script-no-listing = `{ $name }` was skipped: the simulator does not have Numba's listings
    .advice = The reference page on Numba kernels has the rules by which a variable gets its type.
script-no-module = the module `{ $name }` is not available
    .advice =
        { $browser ->
            [true] In the browser, a script can import Numba, NumPy, `matplotlib.pyplot` and Python's own modules. On your computer, `warpwalk run` can use whatever is installed.
           *[false] Check its spelling, or install it for `{ $python }`.
        }
script-gpu-module = `{ $name }` needs a real GPU
    .advice = The simulator runs Numba's kernels. Make arrays with NumPy, and copy them with `cuda.to_device`.
script-no-numpy = NumPy is not installed, so the script ran with the browser's part of it
    .advice = That is slower, and lacks some names. Install the real one with `{ $python } -m pip install numpy`. Numba is not needed.
script-link = the simulator cannot link a kernel with other files
script-no-machine-code = the simulator makes no PTX or machine code to inspect
script-foreign-memory = this array's memory does not belong to the simulated GPU
script-no-device = there is no device { $device }
    .advice = The simulator has one GPU, and devices count from 0.

## Decorators

script-not-a-function = `cuda.jit` takes a function, and is given a `{ $type }`
script-jit-option = `cuda.jit` has no option `{ $name }`
    .advice =
        { $old ->
            [true] Old versions of Numba had it. Leave it out: a kernel takes its types from the arguments of its launch.
           *[false] Check its spelling. The Python reference lists the options.
        }
script-bad-signature = { $text } is not a signature
    .advice = Write one like `"void(float32[:], int32)"`, or leave it out.
script-kernel-returns = the kernel `{ $name }` must have the return type `void`
    .advice = Write the result into an array. For a function that kernels call, add `device=True`.
script-target = there is no target `{ $target }`
    .advice = Use `"cuda"`, `"cpu"` or `"parallel"`.

## Launches

script-no-configuration =
    { $device ->
        [true] `{ $name }` is a device function, which the host cannot call
       *[false] the kernel `{ $name }` is called without a launch configuration
    }
    .advice =
        { $device ->
            [true] Call it from a kernel, or use `@njit` for a function that both sides call.
           *[false] Say how many threads are to run it: `{ $name }[blocks, threads](...)`.
        }
script-launch-device-function = `{ $name }` is a device function, which cannot be launched
    .advice = Call it from a kernel, or remove `device=True`.
script-configuration = a launch needs both a grid and a block in its square brackets
    .advice = Write `{ $name }[blocks, threads](...)`. A stream and the bytes of shared memory may follow them.
# $name is griddim or blockdim, as Numba calls them.
script-too-many-sides = { $name } must be a sequence of 1, 2 or 3 integers, got { $value }
script-side-not-whole = { $name } must be made of integers, got { $value }
    .advice = In Python `/` gives a float. To round up to whole blocks, write `(n + threads - 1) // threads`.
script-side-out-of-range = { $name } is negative or far too large: { $value }
script-not-a-stream = { $value } is not a stream
    .advice = Pass the result of `cuda.stream()`, or 0 for the default stream. In a launch, a grid or a block of several dimensions needs round brackets of its own.
script-argument-count =
    { $wanted ->
        [one] `{ $name }` takes 1 argument, and is given { $given }
       *[other] `{ $name }` takes { $wanted } arguments, and is given { $given }
    }
script-kernel-method = the kernel `{ $name }` is a method, but a launch does not pass `self`
    .advice = A kernel cannot use a Python object. Remove `self`, put `@staticmethod` above `@cuda.jit`, and pass in the arrays.
script-argument-type = `{ $parameter }` is given a `{ $type }`, which a kernel cannot take
    .advice = Pass numbers, arrays of numbers, or tuples of them. `np.array(...)` makes an array of a list.
script-no-signature = No matching definition for argument type(s) { $given }
    .advice = `{ $name }` is declared for { $declared }. An array must have exactly its declared type: convert it with `.astype(...)`.

## Arrays

script-shape-not-whole = a shape must be made of integers, and this is { $shape }
    .advice = In Python `/` gives a float, and `//` an integer.
script-numba-dtype = Cannot interpret '{ $type }' as a data type
    .advice = On the host, an array needs one of NumPy's types, such as `np.float32`, and not one of Numba's.
script-object-array = an array of Python objects cannot be on the device
    .advice = Give it a `dtype` of numbers, and rows of equal length.
script-not-contiguous = Array contains non-contiguous buffer and cannot be transferred as a single memory region
    .advice = Its elements have gaps between them, as after slicing. `np.ascontiguousarray(...)` makes a copy without gaps.
script-negative-strides = an array that runs backwards cannot be copied to the host
    .advice = Copy it first, and reverse it on the host.
script-needs-copy = this device array's elements are not in that order, so the operation requires copying
script-view-size = only a C-contiguous array whose rows are a multiple of { $size } bytes can be viewed with this type
script-device-index = a device array cannot be indexed with a `{ $type }`
    .advice = It takes integers and slices. For more, bring it back with `.copy_to_host()`.
script-host-method = 'DeviceNDArray' object has no attribute '{ $name }'
    .advice = The array is on the device, and `{ $name }` belongs to NumPy's arrays. Bring it back first: `.copy_to_host().{ $name }`.
script-host-arithmetic = the host cannot do arithmetic on a 'DeviceNDArray'
    .advice = Compute it in a kernel, or bring the array back first with `.copy_to_host()`.
script-copy-dtype = incompatible dtype: { $one } vs. { $other }
    .advice = A copy moves bytes and converts nothing, so both arrays need the same `dtype`.
script-copy-shape = incompatible shape: { $one } vs. { $other }
script-copy-strides = incompatible strides: { $one } vs. { $other }
    .advice = A copy moves bytes as they lie, so both arrays must be contiguous, in the same order.
script-not-cuda-array = a `{ $type }` does not implement the CUDA array interface
    .advice = `cuda.to_device` copies an array of the host's to the device.
script-copy-not-awaited = the script never waits for this copy, so the array on the host may still hold its old values
    .advice = A copy into pinned memory, in a stream, lets the host go on at once. Call `synchronize()` on the stream before you read the array.
script-stale-array = this device array belongs to a simulation that has ended

## Ufuncs and reductions

script-ufunc-needs-signature = `{ $name }` needs its types to run on the device
    .advice = List them: `@vectorize(["float32(float32, float32)"], target="cuda")`.
script-ufunc-reduce = `{ $name }.reduce` needs a function of two numbers, and an array of one dimension that is not empty
script-layout-count = the layout `{ $layout }` does not have a pair of brackets for each parameter of `{ $name }`
script-layout = arrays of the shapes { $shapes } do not fit the layout `{ $layout }` of `{ $name }`
script-reduce-axes = `cuda.reduce` takes an array of one dimension, and this has { $count }
    .advice = Flatten it with `.ravel()`.
