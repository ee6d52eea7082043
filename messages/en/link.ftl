### What shows only when a program's files and functions are put together.

link-no-main = this program has no `main` function
    .advice = A program starts at `int main()`, which runs on the host and launches the kernels.
link-two-mains = `main` is defined in two files
    .advice = These are two programs. Run one at a time.
link-defined-twice = `{ $name }` is defined in two files
    .advice = Define it in one, and only declare it in the header. Or mark it `static` or `inline`.
link-undefined = `{ $name }` is declared, and defined nowhere
link-undefined-function = { link-undefined }
    .advice = Add the file that defines it, or check that the definition has exactly these parameters.
link-undefined-variable = { link-undefined }
    .advice = Add the file that defines it.
link-undefined-member = { link-undefined }
    .advice = A static member needs a definition outside its class.

# Each labels a second place in the source.
link-other-definition = the other definition
link-declared-here = declared here

# $library says whether the function is one of the standard library's.
link-host-function-reached = `{ $name }` is a host function, and the kernel `{ $kernel }` reaches this call to it
    .advice =
        { $library ->
            [true] It runs only on the CPU.
           *[false] Mark it `__host__ __device__`.
        }
# $call is a library's function, such as thrust::transform.
link-host-functor =
    { $lambda ->
        [true] `{ $call }` runs on the device here, and this lambda is only for the host
       *[false] `{ $call }` runs on the device here, and reaches the host function `{ $name }`
    }
    .advice =
        { $library ->
            [true] It runs only on the CPU.
           *[false] Mark it `__host__ __device__`.
        }
link-device-function-reached = `{ $name }` is a device function, and host code reaches this call to it
    .advice = Mark it `__host__ __device__`.

link-too-much-shared = `{ $kernel }` declares { $bytes } bytes of shared memory, and the most is { $most } ({ $kib } KiB)
    .advice = Use smaller tiles. More needs `extern __shared__` and `cudaFuncSetAttribute`.
link-too-much-constant = with `{ $name }`, the program has { $bytes } bytes of constant memory, and the most is { $most } ({ $kib } KiB)
    .advice = Keep large tables in global memory.

link-no-value = this gives no value

# Features, for lang-unsupported.
link-pointer-to-variadic = a pointer to `{ $name }`
link-foreign-local = using `{ $name }` from outside the function that declares it

# A quantity, for lang-past-limit.
link-instruction-count = the number of instructions in this program
