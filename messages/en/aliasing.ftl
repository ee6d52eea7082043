### Memory that is reached under a second name. finding.ftl explains the common arguments.

aliasing-dynamic-shared = writing to { $written } also changes { $changed }, which { $line } then reads
    .advice =
        Every `extern __shared__` array starts at the same address.
        Declare one, and make the second a pointer into it, past the end of the first.

# $one and $other are parameters, and $restricted is one of the two.
aliasing-restrict = { $one } and { $other } reach the same element, but { $restricted } is `__restrict__`
    .advice =
        { finding-first } The launch passes one array for both, and the kernel writes to it.
        `__restrict__` promises that this never happens, so nvcc may use an old value or reorder the accesses. Remove it, or pass separate arrays.

# $owner is the thread whose variable it is.
aliasing-foreign-local = { finding-threads-read } another thread's local variable { $variable }
    .advice =
        First: { $first } follows the pointer that { $owner } stored on { $line }.
        Local variables are private: on a GPU, that address leads each thread to its own. Keep the value in `__shared__` memory instead.
aliasing-pointer-stored-here = the pointer is stored here
