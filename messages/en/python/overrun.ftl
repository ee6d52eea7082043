### Python's wording of ../overrun.ftl.

overrun-dynamic-shared = A `cuda.shared.array(0, ...)` gets its size, in bytes, from the fourth value in `kernel[blocks, threads, stream, bytes]`. This launch gives it { $bytes }.
overrun-call = Compare the two arrays' sizes and types.
overrun-wrapped-index = An index this large is usually an unsigned number that went below zero.
overrun-negative-index = A negative index counts back from the end, and this one goes past the start. A guard must cover the neighbours as well.
overrun-on-host = Indices start at 0, so the last one is one less than the size.

overrun-shared = The block has { finding-block-size }. Each block has its own shared array: index it by `cuda.threadIdx`, and size it for the whole block.
# An array is not sized in bytes, so these two say nothing.
overrun-size-is-a-count = { "" }
overrun-size-of-a-pointer = { "" }
overrun-missing-guard = The launch has { $launched } threads: is a guard such as `if i < x.size:` missing or too loose, or the array too small?
overrun-check-index = Check the index against the array's `shape`.
overrun-reads-other-data = A kernel raises no `IndexError`: a real GPU often lets this pass and reads other data.
overrun-corrupts-other-data = A kernel raises no `IndexError`: a real GPU often lets this pass and corrupts other data.
overrun-matrix = In a matrix, the index is `[row, column]`, or `row * columns + column` if it is flat. Check that the rows and the columns, or their counts, are not swapped.
