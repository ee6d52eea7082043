### Misuses of the C and C++ libraries. $function is the name of one of their functions.

# In these two, $use is the learner's code, such as v.front() or v[i].
libc-container-empty = `{ $use }` needs an element, but the container is empty
    .advice = Test `empty()` first. A real program does not check: it crashes, or goes on with garbage.
libc-container-past-size = `{ $use }` asks for element { $index }, but the size is { $size }
    .advice = Indices run from 0 to one less than the size. `[]` does not check, and adds no element.

# $size and $heap have their units, as in "8 MiB".
libc-kernel-heap-full = a thread asks for { $size }, and the kernels' heap of { $heap } has no room
    .advice = All threads share that heap, and a block stays until a kernel frees it. Before the first launch, raise it with `cudaDeviceSetLimit(cudaLimitMallocHeapSize, bytes)`. Better, allocate for all threads at once with `cudaMalloc`.
libc-new-fails = `new` cannot get { $bytes } bytes
    .advice = A negative size becomes a huge one. A real program ends with std::bad_alloc.

## Files

libc-no-file = there is no file `{ $name }` to read
    .advice = A simulated program sees only the files that it wrote or was given.
libc-no-input = the program reads input, but was given none
    .advice = Give it some standard input, or set the value in the code.
libc-null-file = `{ $function }` is given a null `FILE*`
    .advice = `fopen` returns null when it cannot open a file. Check for that before going on.
libc-closed-file = `{ $function }` is given a file that is not open
libc-ungetc = the simulator's `ungetc` can put back only the character that was read
libc-system = the simulator cannot run the command `{ $command }`

## Ending early. $event says why an exception was thrown, and is from prelude.ftl.

libc-assertion = the assertion `{ $condition }` is false
libc-assertion-on-device = On a GPU this stops the launch, and every later CUDA call fails.
libc-abort = the program called `abort`
# $words are the exception's own.
libc-exception-says = { $event }: { $words }
libc-uncaught = A real program ends here with an uncaught exception.
