### Accesses that the machine refuses. finding.ftl explains the common arguments.
### $call is the function that made the access for the host, such as cudaMemcpy, or it is `none`.

# Only other messages refer to this, so a translation may spell its sentences out instead.
access-someone-reads =
    { $call ->
        [none] { finding-threads-read }
       *[other] `{ $call }` { finding-reads }
    }

## An $example is one of these three.

access-first = First: { $first } { finding-reads } { $element }.
access-call-element = The call { finding-reads } { $element }.
access-call-bytes =
    { $offset ->
        [0] The call { finding-reads } { finding-bytes }.
       *[other] The call { finding-reads } { finding-bytes }, starting at byte { $offset }.
    }

## $memory is a noun phrase: an array's contents, such as "90 floats", or one of the next three.

access-host-memory = the host's memory
access-host-variable = the host's { $name }
access-device-memory = the GPU's memory
access-declared-on = { $memory } (declared on { $line })
access-allocated-on = { $memory } (allocated on { $line })
access-allocated-here = allocated here

## Out of bounds. overrun.ftl has the likely causes.

access-before-start = { access-someone-reads } before the start of { $array }
access-past-end = { access-someone-reads } past the end of { $array }
access-holds =
    { $named ->
       *[true] { $array } holds { $contents }.
        [false] It holds { $contents }.
    }
access-empty-vector = { access-someone-reads } past the end of { $vector }, which is empty
    .advice = `[]` adds no element. Give the vector a size when you declare it, or add elements with `resize` or `push_back`.
access-null = { access-someone-reads } through a null pointer
    .advice =
        { CAPITAL($pointer) } was never given memory, or its allocation failed.
        A function that allocates must hand the pointer back: setting its own parameter changes only a copy.
access-thrust-null = { access-someone-reads } through a null pointer, such as an empty vector has
    .advice = An algorithm adds no element. Give the vector a size when you declare it, or with `resize`.
access-wild = { access-someone-reads } through a pointer that points at nothing
    .advice = { CAPITAL($pointer) } did not come from an allocation or a variable, or an enormous index was added to it.
access-the-pointer = the pointer
# $argument is such as `argv[1]`.
access-null-argument = { $argument } is used, but it is a null pointer
    .advice = { overrun-missing-argument }
access-an-argument = an argument

access-misaligned = { access-someone-reads } { $bytes } bytes of { $array } at an address that is not a multiple of { $bytes }
    .advice =
        First: { $first } starts at byte { $offset } of { $array }.
        A pointer cast to a wider type, such as `float4*`, must be aligned to that type's size. A real GPU stops the kernel with error 716.

## Memory that is gone. The block here is code between braces.

access-after-block = { access-someone-reads } { $array } after its block has ended
    .advice =
        { $example }
        A local variable ends at the `{ "}" }` of the block that declares it. Declare it further out, beside the pointer to it.
access-after-return = { access-someone-reads } { $array } after its function has returned
    .advice =
        { $example }
        A local variable ends with its function, so a pointer to it must not be kept or returned.
access-after-free = { access-someone-reads } { $array } after it was freed
access-freed-on = The memory was freed on { $line }.
access-freed-here = freed here
access-free-later = Free memory after its last use. The pointer keeps its old value.
access-stale-element = A vector or a string frees its elements when it grows or ends, so a pointer or a reference into it can go stale.

## Memory on the wrong side.

access-in-host-memory = { access-someone-reads } { $array }, which is in host memory
    .advice = The pointer leads to { $memory }. { $example }
access-pass-the-copy = A kernel cannot reach the host's memory. The data was copied to { $copy } on { $line }: pass that pointer instead.
access-make-a-copy = A kernel cannot reach the host's memory. Allocate with `cudaMalloc`, copy the data with `cudaMemcpy`, and pass that pointer.
access-thrust-on-device = This call runs on the device, so all of its ranges must be there. Copy the data into a `thrust::device_vector` first.
access-shallow-copy = Copying a struct or an array of pointers copies only the pointers, not what they point at.
# $symbol is whether it is a `__device__` or `__constant__` variable, and $thrust whether a call of Thrust makes the access.
access-in-device-memory = { access-someone-reads } { $array }, which is in device memory
    .advice =
        The pointer leads to { $memory }. On a real machine the program crashes here.
        { $thrust ->
            [true] Thrust runs a call on the host if it is given plain pointers or `thrust::host`. Pass `thrust::device` as the first argument, or wrap each pointer in `thrust::device_pointer_cast`.
           *[false]
                { $symbol ->
                    [true] The host must use `cudaMemcpyToSymbol` or `cudaMemcpyFromSymbol` to reach the data.
                   *[false] The host must use `cudaMemcpy` and an array of its own to reach the data.
                }
        }
access-local-atomic = { access-someone-reads } { $array } atomically, but it is a local variable
    .advice = Each thread has its own copy of a local variable. Atomics work only on global and shared memory.
access-read-only = { access-someone-reads } to { $array }, which is read-only
    .advice =
        { $constant ->
            [true] Kernels can only read `__constant__` memory. The host sets it with `cudaMemcpyToSymbol`.
           *[false] String literals and constants cannot be changed. Copy the data into an array first.
        }

access-device-object = the host calls a virtual function of an object that was built on the device
    .advice = The object points at the device's code for its virtual functions, and so does any copy of it. Copy its plain data back, and build a new object from that.
access-host-object =
    { $thread_count ->
        [one] 1 thread calls a virtual function of an object that was built on the host
       *[other] { $thread_count } threads call a virtual function of an object that was built on the host
    }
    .advice = The object points at the host's code for its virtual functions, and so does any copy of it. Build it in a kernel instead, for example with `new`, from plain data that you pass in.
access-class-here = the object's class

access-host-function = { $kernel } is given the host's address for the function { $function }
    .advice = A GPU cannot call the host's copy of a function. Pass a lambda or an object with an `operator()` to a kernel template, or read a `__device__` function pointer with `cudaMemcpyFromSymbol`.
access-host-constant = { $kernel } is given a pointer to a constant in host memory, as { $parameter }
    .advice = A string or a `const` array of the host's is out of a GPU's reach. Copy it into memory from `cudaMalloc`.
