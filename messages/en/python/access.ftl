### Python's wording of ../access.ftl. A kernel has arrays here, and no pointers.

access-null = { access-someone-reads } an array that has no memory
    .advice = { CAPITAL($pointer) } is empty, or its allocation failed.
access-wild = { access-someone-reads } far outside any array
    .advice = An enormous index was used on { $pointer }. Check how it is computed.
access-the-pointer = the array
access-misaligned =
    .advice =
        First: { $first } starts at byte { $offset } of { $array }.
        A view of an array as a wider type must start at a multiple of that type's size. A real GPU stops the kernel with error 716.

access-after-return =
    .advice =
        { $example }
        A `cuda.local.array` ends with its function. Make it in the caller, and pass it in.
access-free-later = Numba frees a device array once nothing refers to it. Keep it in a variable until its last use.

access-in-host-memory =
    .advice = It is { $memory }. { $example }
access-pass-the-copy = A kernel cannot reach the host's memory. The data was copied to { $copy } on { $line }: pass that array instead.
access-make-a-copy = A kernel cannot reach the host's memory. Copy the data with `cuda.to_device`, and pass the array that it returns.
access-in-device-memory =
    .advice =
        It is { $memory }. On a real machine the program crashes here.
        The host must call `.copy_to_host()` to reach the data.
access-local-atomic = { access-someone-reads } { $array } atomically, but it is a local array
    .advice = Each thread has its own `cuda.local.array`. Atomics work only on global and shared memory.
access-read-only =
    .advice = A kernel can only read a `cuda.const.array_like`, or a NumPy array that it takes from outside the function. To change an array, pass it as an argument.
access-host-constant = { $kernel } is given an array in host memory, as { $parameter }
    .advice = Copy it with `cuda.to_device`.
