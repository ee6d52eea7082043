### What the compiler of Python kernels says. Types are written as Numba's are: float32[:, :].

numba-device-only = `{ $name }` works only in a kernel or a device function
    .advice = This code runs on the host. Put `@cuda.jit` above its function, and launch that with `function[blocks, threads](...)`.

## Notes.

# $operand is the code on the other side of the operator, and $type is its type.
numba-double-precision = This `float32` arithmetic is done in `float64`, because of `{ $operand }`
    .advice =
        { $cause ->
            [literal] A Python float is a `float64`. Doubles need twice the registers, and most GPUs are many times slower with them. Write `float32({ $operand })`.
            [integer] Numba turns a `float32` and an `{ $type }` together into a `float64`. Doubles need twice the registers, and most GPUs are many times slower with them. Write `float32({ $operand })`.
            [variable] `{ $operand }` is a `float64` here, and most GPUs are many times slower with doubles. Look at where it gets its value. Start it as `float32(0)` in place of `0` or `0.0`, put `float32(...)` around what it is assigned, or pass `np.float32(...)` in place of a Python float.
           *[double] That is a `float64`, and most GPUs are many times slower with doubles. Write `float32({ $operand })`.
        }
numba-not-called = `{ $name }` is named but not called, so this line does nothing
    .advice = A call needs its brackets: `{ $name }()`.
numba-silent-exception = Without `debug=True`, an exception here only ends its thread
    .advice = Nothing is reported, and the thread's remaining work is left undone. To be told, write `@cuda.jit(debug=True, opt=False)` above the kernel.

## Names.

numba-undefined = `{ $name }` is not defined
    .advice = { $advice }
numba-no-attribute = `{ $owner }` has no `{ $name }` that a kernel can use
    .advice = { $advice }
numba-did-you-mean = Did you mean `{ $name }`?
numba-import-it = Add `from numba import { $name }`.
numba-define-it = Define it or import it before the first launch, or pass it as an argument.
numba-see-reference = The reference page on Numba kernels lists what there is.
numba-unassigned = `{ $name }` is read before anything is assigned to it
    .advice = Give it a first value, such as `{ $name } = 0`, above this line.
numba-global-store = A kernel cannot change the global variable `{ $name }`
    .advice = Globals are constants in a kernel, and a name that it assigns is its own. To send a result back, store it in an array that you pass in.
numba-global-container = `{ $name }` is a `{ $type }`, which a kernel cannot use
    .advice = Make it a tuple or a NumPy array.
numba-python-object = A kernel cannot read `{ $name }` from `{ $owner }`, which is an ordinary Python object
    .advice = Copy the value to a variable outside the kernel, or pass it as an argument.
numba-escaped-closure = `{ $function }` uses the variable `{ $name }` of the function that defines it, so it cannot be passed to another
    .advice = Give it `{ $name }` as a parameter.
numba-no-field = The record has no field `{ $name }`
    .advice = Its fields are: { $fields }.
numba-unaligned-field = The field `{ $name }` starts at byte { $offset } of its record, which is not aligned for its type
    .advice = Make the type with `np.dtype([...], align=True)`.

## Python that device code cannot hold.

numba-container =
    { $kind ->
        [list] A kernel cannot make a list
        [dict] A kernel cannot make a dictionary
       *[set] A kernel cannot make a set
    }
    .advice = It needs memory that is allocated as the kernel runs. Use a tuple for a few values, `cuda.local.array(size, dtype)` for a thread's own array, or pass an array in.
numba-allocation = `{ $name }` makes a new array, which a kernel cannot do
    .advice = Make the array on the host and pass it in. For a small one of fixed size, use `cuda.local.array(size, dtype)` or `cuda.shared.array(size, dtype)`, and fill it yourself.
numba-whole-array = `{ $operation }` cannot be used on a whole array in a kernel
    .advice = Each thread works on single elements, such as `a[i]`. Index the array, or loop over it.
numba-generator = A kernel cannot use a generator expression
    .advice = Write a `for` loop.
numba-formatted-text = A kernel cannot build or format text
    .advice = Give `print` the pieces, as in `print("thread", i)`.
numba-print-option = `print` takes no `{ $name }=` in a kernel
    .advice = It always puts a space between values, and ends the line.
numba-unprintable = A kernel cannot print a value of type `{ $type }`
    .advice =
        { $array ->
            [true] Print single elements, or copy the array to the host and print it there.
           *[false] It can print integers, floats, bools, text in quotes, and tuples of those.
        }
numba-refused-syntax = `{ $syntax }` cannot be used in a kernel
    .advice = Numba compiles only a part of Python for the GPU. Do this on the host, outside the kernel.
numba-inner-decorator = A function inside a kernel cannot have a decorator
    .advice = Remove it: an inner function is device code already.
numba-not-assignable = `{ $target }` cannot be assigned to
    .advice = A kernel can assign its own variables, the elements of arrays and the fields of records.

## Functions.

numba-kernel-returns = The kernel `{ $name }` returns a value
    .advice = A kernel has nobody to return to. Store the result in an array that you pass in. A function that kernels call takes `@cuda.jit(device=True)`, and is not launched.
numba-plain-function = `{ $name }` is an ordinary Python function, which a kernel cannot call
    .advice = Put `@cuda.jit(device=True)` above `def { $name }`.
numba-host-function = `{ $name }` runs only on the host, so a kernel cannot call it
    .advice = Call it before the launch, and pass in its result. For random numbers in a kernel, there is `numba.cuda.random`.
numba-host-synchronize = `synchronize` is how the host waits for the GPU, so a kernel cannot call it
    .advice = To make the threads of a block wait for each other, write `cuda.syncthreads()`.
numba-use-instead = Numba does not have `{ $name }` in kernels
    .advice = Write `{ $instead }`.
numba-not-callable = `{ $type }` is not a function, so it cannot be called
    .advice = Remove the round brackets. An array's element is written with square ones: `a[i]`.
numba-wrong-arguments = `{ $name }` is called with the wrong arguments
    .advice = Call it as `{ $usage }`.
numba-launch-arguments =
    { $wanted ->
        [one] `{ $name }` takes 1 argument, but the launch passes { $given }
       *[other] `{ $name }` takes { $wanted } arguments, but the launch passes { $given }
    }
    .advice = A launch gives every argument, in order. A kernel's default values are not used.
numba-no-signature = `{ $name }` is not declared for the types `({ $given })`
    .advice = Its decorator allows `({ $wanted })`. Without a signature there, it takes any types.
numba-two-results = The result is `{ $first }` one way and `{ $second }` another
    .advice = No type holds both. Make every path give the same kind of value.

## Types.

numba-two-types = `{ $name }` may be `{ $first }` or `{ $second }` here
    .advice = Its type depends on the way that a thread came, and no type holds both. Use two variables.
numba-no-overload = `{ $operation }` does not work on `{ $types }`
numba-tuple-for-number = `{ $operation }` is given a tuple where it needs a number: `{ $types }`
    .advice = `cuda.grid(2)` and `a.shape` give a number for each axis. Unpack them, as in `x, y = cuda.grid(2)`, or take one, as in `a.shape[0]`.
numba-bits-of-float = `{ $operation }` works on the bits of integers, and is given `{ $types }`
    .advice = A power is written `**`. Conditions are joined with `and` and `or`.
numba-no-cast = A value of type `{ $source }` cannot become `{ $target }`
numba-no-truth = A value of type `{ $type }` is neither true nor false in a kernel
    .advice = Test one number, such as `a[i] > 0`.
numba-not-integer = An integer is needed here, and this is `{ $type }`
numba-float-of-bool = `float` does not take a `bool` in a kernel
    .advice = Write `float32(...)` or `float64(...)`.
numba-huge-integer = This integer does not fit in 64 bits
    .advice = Integers in a kernel have a fixed size. Write a float if it need not be exact.
numba-not-a-tuple = A tuple is needed here, and this is `{ $type }`
numba-not-iterable = A value of type `{ $type }` has no items to count or go through
    .advice = To count up to a number, write `range(n)`.
numba-zero-step = The step of a `range` cannot be 0
numba-unpack-one = One value of type `{ $type }` cannot be unpacked into { $wanted } names
    .advice = For two indices, write `x, y = cuda.grid(2)`. `cuda.grid(1)` gives a single number.
numba-unpack-count = The tuple's length is { $count }, and the number of names is { $wanted }
    .advice = They must be equal. A `shape` has a number for each axis, and `cuda.grid(n)` has `n`.
numba-tuple-store = A tuple cannot be changed
    .advice = Make a new one, or use `cuda.local.array(size, dtype)`.
numba-tuple-range = Index { $index } is out of range for a tuple of length { $count }
    .advice = A `shape` has one number for each axis of its array, counted from 0.
numba-tuple-slice = A slice of a tuple must have constant bounds
numba-mixed-tuple = This tuple holds both `{ $first }` and `{ $second }`, so its items can be taken only by constant indices
    .advice = Give all of them one type, as in `(1.0, 2.5)`.

## Arrays.

numba-not-indexable = A value of type `{ $type }` cannot be indexed
    .advice = Only arrays and tuples can. Check the order of the arguments, and how many axes the array has.
numba-float-index = The index `{ $index }` is a `{ $type }`, and must be an integer
    .advice = `/` always gives a float, and so do `math.floor` and `math.ceil` in a kernel. Divide with `//`, or write `int({ $index })`.
numba-bad-index = An index cannot be `{ $type }`
    .advice = In a kernel, an index is an integer or a slice. Masks and arrays of indices need a loop.
numba-index-without-axis = `{ $name }` is three numbers, and an index is one
    .advice = Choose an axis, as in `{ $name }.x`.
numba-tuple-for-index = `{ $index }` is a tuple of { $given } indices, which is more than `{ $name }` has axes
    .advice = `cuda.grid(2)` gives two numbers, as in `x, y = cuda.grid(2)`. For an array of one axis, write `i = cuda.grid(1)`.
numba-too-many-indices =
    { $axes ->
        [one] `{ $name }` has 1 axis, but is given { $given } indices
       *[other] `{ $name }` has { $axes } axes, but is given { $given } indices
    }
    .advice = Check the shape of the array that is passed in. A matrix that is kept flat is indexed as `[row * columns + column]`.
numba-many-into-one = A whole `{ $type }` cannot be stored in one element
    .advice = Give an index for every axis on the right side, as in `a[i, j]`.
numba-slice-copy = A kernel cannot copy one array into a slice of another
    .advice = Copy the elements in a loop, or let each thread copy one.
numba-read-only = `{ $name }` is a constant in the kernel, so its elements cannot be changed
    .advice = A NumPy array from outside a kernel is copied into constant memory. Pass it as an argument instead.
numba-not-contiguous = `{ $function }` needs an array whose rows lie end to end
    .advice = In a signature, such an array is written `float32[:, ::1]`. A slice with gaps must be indexed as it is.
numba-not-constant = `{ $function }` needs a constant here
    .advice = It must be known when the kernel is compiled: a number, or a global variable that holds an `int`. Shared memory can be sized at the launch instead, with `cuda.shared.array(0, dtype)` and `kernel[blocks, threads, 0, size_in_bytes]`.
numba-computed-constant = `{ $function }` needs a plain constant here, and Numba does not work this one out
    .advice = Compute it outside the kernel, into a global variable that holds an `int`, and use that. Its value is { $value }.
numba-not-dtype = `{ $function }` needs a type of element here, and is given `{ $type }`
    .advice = Write one of Numba's or NumPy's, such as `float32` or `np.int64`.
numba-empty-array = Each side of an array from `{ $function }` must be at least 1
numba-huge-array =
    { $space ->
        [Local] This array takes { $bytes } bytes, and a thread may have 512 KiB of local memory
       *[Shared] This array takes { $bytes } bytes, and a block may declare 48 KiB of shared memory
    }
    .advice = Make it on the host with `cuda.device_array`, and pass it in.
numba-alignment = An alignment must be a power of two, and at least 8

## CUDA's functions.

numba-grid-axes = `{ $function }` takes 1, 2 or 3, and is given { $given }
    .advice = That is the number of axes, and you get one value for each.
numba-barrier-predicate = `{ $function }` takes an integer
    .advice = Put `int(...)` around a condition.
numba-shuffle-type = `{ $function }` cannot pass a value of type `{ $type }`
    .advice = It takes `int32`, `int64`, `float32` or `float64`.
numba-atomic-array = The first argument of `{ $function }` must be an array, and is `{ $type }`
    .advice = The array and the index are separate arguments: `{ $function }(a, i, value)`.
numba-atomic-index = `{ $function }` needs an index for each of the array's axes, which number { $axes }, and is given { $given }
    .advice = Several indices go in a tuple: `{ $function }(a, (row, column), value)`.
numba-atomic-type = `{ $function }` does not work on an array of `{ $type }`
    .advice = Its elements must be one of: { $allowed }.

## What Numba compiles and the simulator does not.

numba-lacks-function = The simulator does not have `{ $name }` in kernels
    .advice = The reference page on Numba kernels lists what there is.
numba-lacks-breakpoint = The simulator does not stop at `breakpoint()`
    .advice = Remove it, and set a breakpoint in the playground: click left of the line's number. In the Debugger tab, give it a condition such as `cuda.threadIdx.x == 3 and cuda.blockIdx.x == 1`.
numba-lacks-syntax = The simulator cannot compile `{ $syntax }` here
    .advice = The reference page on Numba kernels lists what it can.
numba-lacks-characters = The simulator cannot take text apart in a kernel
    .advice = Pass its bytes as an array: `np.frombuffer(text.encode(), np.uint8)`.
numba-optional-truth = The simulator cannot take the truth of a value that may be `None`
    .advice = Test it with `is None` or `is not None`.
numba-dtype = The simulator's kernels cannot use the dtype `{ $dtype }`
numba-no-source = The simulator cannot find the text of the function `{ $name }`
    .advice = It compiles kernels from their source. Define the function in a file or a notebook's cell, on lines of its own.
numba-too-deep = Statements, expressions and calls are nested more than { $most } deep here
    .advice = That is the simulator's limit. Compute some parts into variables first.
numba-too-large = The kernel and its device functions come to more than { $most } statements and expressions
    .advice = That is the simulator's limit. A loop's body counts again each time that a variable's type changes in it.
