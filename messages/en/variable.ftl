### Mistakes in the declaration of a variable.

## Errors, and their advice.

variable-shared-differs = the `extern __shared__` array `{ $name }` is `{ $type }` here and `{ $other }` elsewhere
    .advice = Use two names. In a template, declare it as `unsigned char` and cast the pointer.
variable-function-space = `{ $name }` is a variable, and `__global__` and `__host__` are for functions
    .advice = For a variable in the GPU's global memory, write `__device__`.
variable-shared-on-host = `{ $name }` is `__shared__`, and shared memory exists only in device code
    .advice = Declare it inside the kernel.
variable-shared-size-unknown = the size of the shared array `{ $name }` must be known when the program is compiled
    .advice = Use a `constexpr` size. Or declare `extern __shared__ { $element } { $name }[];` and give its bytes as the launch's third setting.
variable-size-unknown = the size of the array `{ $name }` must be known when the program is compiled
    .advice =
        { $device ->
            [true] Device code has no variable-length arrays. Use a `constexpr` size.
           *[false] Use a `constexpr` size.
        }
variable-device-local = `{ $name }` lives in the GPU's memory, so it cannot be a local variable
    .advice = Declare it outside any function.
variable-managed-const = `{ $name }` is `__managed__`, so it cannot be const
variable-void = `{ $name }` cannot be `void`
variable-type-differs = `{ $name }` was declared before as `{ $type }`
variable-auto-values = `auto` needs exactly one value to take its type from
variable-void-value = this gives no value to keep: its type is `void`
variable-array-braces = an array is initialised with a list in braces, such as `{ "{" }1, 2, 3{ "}" }`
variable-static-member-value = the static member `{ $name }` cannot be given a value inside its class
    .advice =
        { $constant ->
            [true] Write `constexpr` in place of `const`.
           *[false] Mark it `inline`.
        }
variable-shared-value = the shared variable `{ $name }` cannot have a starting value
    .advice = Let threads write it, then call `__syncthreads()` before it is read.
variable-auto-without-value = `{ $name }` is `auto`, so it needs a value to take its type from
variable-shared-without-size = the shared array `{ $name }` needs a size
    .advice = Give it one, or declare it `extern __shared__` and size it at the launch.
variable-const-without-value = `{ $name }` is const, so it needs a value here
variable-constexpr-unknown = the value of the constexpr `{ $name }` must be known when the program is compiled
    .advice = Write `const` for a value that is worked out as the program runs.
variable-device-value-unknown = the starting value of `{ $name }` must be known when the program is compiled
    .advice = It lives on the GPU. Set it from the host with `cudaMemcpyToSymbol`.
# Of a structured binding, such as `auto [a, b] = pair`.
variable-binding-count =
    { $names ->
        [one] `{ $type }` has { variable-binding-parts }, and 1 name is given
       *[other] `{ $type }` has { variable-binding-parts }, and { $names } names are given
    }
variable-binding-parts =
    { $parts ->
        [one] 1 part
       *[other] { $parts } parts
    }

## Features, as noun phrases for lang-unsupported.

variable-auto-list = `auto` with a list after `=`
variable-variable-length-values = values for an array with several sizes, unless all are constants
variable-binding-array = copying an array into a structured binding
