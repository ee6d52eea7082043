### Compile errors about calls, overloads and kernel launches.

call-not-function = this is `{ $type }`, not a function, so it cannot be called
call-index-in-brackets = An index goes in square brackets.
call-add-parentheses = To call it, add its arguments in parentheses.
call-member-not-called = `{ $name }` is a member function, and is not called here
    .advice = { call-add-parentheses }
call-needs-object = `{ $name }` is a member function, and needs an object to work on
call-on-const-object = `{ $name }` may change its object, which is const here
    .advice = If it changes nothing, write `const` after its parameters.
call-result-not-deduced = `{ $name }` is used before its return type is known
# The function is declared `= delete`.
call-deleted = `{ $name }` is deleted
call-copy-deleted = `{ $type }` cannot be copied
    .advice = Pass it by reference, or hand it over with `std::move`.

## Host and device.

# $library is whether the function is CUDA's or C++'s, which the learner cannot change.
call-device-from-host = `{ $name }` is a device function, and host code cannot call it
    .advice =
        { $library ->
            [true] Call it from a kernel.
           *[false] Call it from a kernel, or mark it `__host__ __device__` to use it on both sides.
        }
call-vector-from-device = device code cannot use a Thrust vector
    .advice = Its elements are on the GPU, but the vector itself is a host object. On the host, take `thrust::raw_pointer_cast(v.data())` and `v.size()`, and pass or capture those.
call-host-from-device = `{ $name }` is a host function, and device code cannot call it
    .advice =
        { $origin ->
            [lambda] Write `__device__` after the lambda's `[...]`.
            [library] It runs only on the CPU. Call it from host code, and pass the kernel what it needs.
           *[program] Mark it `__device__`, or `__host__ __device__` to use it on both sides.
        }

## Arguments.

call-takes-exactly =
    { $wanted ->
        [one] `{ $name }` takes 1 argument, and is given { $given }
       *[other] `{ $name }` takes { $wanted } arguments, and is given { $given }
    }
call-takes-between = `{ $name }` takes { $least } to { $most } arguments, and is given { $given }
call-takes-at-least =
    { $least ->
        [one] `{ $name }` takes at least 1 argument, and is given { $given }
       *[other] `{ $name }` takes at least { $least } arguments, and is given { $given }
    }
call-declared-as = It is declared as `{ $signature }`.
# The function is called through a pointer, so it has no name.
call-pointer-argument-count =
    { $wanted ->
        [one] this function takes 1 argument, and is given { $given }
       *[other] this function takes { $wanted } arguments, and is given { $given }
    }
# $position counts from 1. $wanted and $given are types.
call-argument-type = argument { $position } of `{ $name }` should be `{ $wanted }`, and this is `{ $given }`
# $proxy is whether it is an element of a Thrust vector.
call-variadic-argument = a value of type `{ $type }` cannot be passed through `...`
    .advice =
        { $proxy ->
            [true] It stands for an element in device memory. Cast it to the element's type, as in `(int)v[i]`, to fetch the value.
           *[false] Pass a number or a pointer: a member, a cast, or `.c_str()` for a string.
        }

## Overloads. $arguments is a list of types, such as (int, float).

call-ambiguous = this use of `{ $name }` with `{ $arguments }` is ambiguous
    .advice = It fits both `{ $first }` and `{ $second }`. Cast the arguments to the types of the one you mean.
call-none-fits =
    { $constructor ->
        [true] no constructor of `{ $name }` takes `{ $arguments }`
       *[false] no version of `{ $name }` takes `{ $arguments }`
    }
call-none-without-arguments =
    { $constructor ->
        [true] no constructor of `{ $name }` takes no arguments
       *[false] no version of `{ $name }` takes no arguments
    }
# $list is one to four declarations, and $more is whether others were left out.
call-candidates =
    { $more ->
        [true] There is { $list }, and more.
       *[false] There is { $list }.
    }

## Function templates.

call-template-arguments = these template arguments do not suit `{ $name }`
call-deduction-conflict = the arguments of `{ $name }` disagree about its type `{ $parameter }`: `{ $first }` and `{ $second }`
    .advice = Cast one of them, so that both have the same type.
call-not-deduced = nothing here says what the template parameter `{ $parameter }` of `{ $name }` is
    .advice = Give it after the name, as in `{ $name }<...>`.

## Kernels.

call-kernel = `{ $name }` is a kernel, so it is launched, not called
    .advice = Give it a grid: `{ $name }<<<blocks, threads>>>(...)`.
call-kernel-parameter-bytes = the parameters of `{ $name }` take { $bytes } bytes, and the most is { $limit }
    .advice = Copy large data to device memory, and pass a pointer to it.
call-launch-settings = a launch needs the number of blocks and the threads in each
    .advice = Write `<<<blocks, threads>>>`; bytes of shared memory and a stream may follow.
call-launch-not-kernel = `{ $name }` is not a kernel, so it cannot be launched
    .advice = Mark it `__global__`, or call it without `<<<...>>>`.
call-launch-pointer = `{ $type }` is not a kernel that takes these arguments

## Features, which complete "the simulator does not support ...".

call-longer-form =
    { $count ->
        [one] `{ $name }` with 1 argument
       *[other] `{ $name }` with { $count } arguments
    }
call-deducing-template = deducing the template `{ $parameter }`
