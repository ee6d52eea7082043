### The likely causes of an access outside its array. "It" and "that" are the array.

overrun-dynamic-shared = An `extern __shared__` array gets its size, in bytes, from the third value in `<<<blocks, threads, bytes>>>`. This launch gives it { $bytes }.
overrun-missing-argument = The program was given too few arguments. Put them after `--` on the command line, or under Arguments in the playground, and test `argc` before you read them.
overrun-pointer-itself = That is the pointer variable itself, not the memory that it points at. Is there an `&` too many?
overrun-vector-itself = That is the vector itself. Its elements are elsewhere: pass `.data()`.
overrun-capacity = Only `size()` elements exist, however large the capacity: `reserve` adds none, and `clear` and `pop_back` take them away. Add them with `resize` or `push_back`.
overrun-string = A string ends with a `'\0'`, and its array needs room for that too.
overrun-call = Sizes are in bytes: compare this one with the size of the allocation.
# $element is whether the host uses one element, as in v[i], and calls no algorithm.
overrun-thrust =
    { $element ->
        [true] Indices start at 0, so the last one is one less than the size. A search that finds nothing gives `end()`, which is no element.
       *[false] Thrust takes the length from the first range, and never makes a vector grow. Each other range must be long enough already, and each index in a map must be inside its range.
    }
overrun-wrapped-index = An index this large is usually an unsigned number that went below zero, such as `threadIdx.x - 1` in thread 0.
overrun-negative-index = The index is negative. A guard must cover the neighbours as well.
overrun-on-host = Indices start at 0, so the last one is one less than the count. Allocations are sized in bytes: `n * sizeof(type)`.

## In a kernel. The rows and columns are those of a matrix.

overrun-pitch = The pitch counts bytes, not elements: find a row with `(char*)base + row * pitch`.
overrun-shared = The block has { finding-block-size }. Each block has its own shared array: index it by `threadIdx`, and size it for the whole block.
overrun-size-is-a-count = It has { finding-bytes }. If that is the number of elements, multiply it by `sizeof`.
overrun-size-of-a-pointer = It has 8 bytes. Did its size come from `sizeof` of a pointer?
overrun-missing-guard = The launch has { $launched } threads: is a guard such as `if (i < n)` missing or too loose, or the allocation too small?
overrun-check-index = Check the index against the size.
overrun-reads-other-data = A real GPU often lets this pass and reads other data.
overrun-corrupts-other-data = A real GPU often lets this pass and corrupts other data.
overrun-matrix = In a matrix, the index is `row * columns + column`. Check that the rows and the columns, or their counts, are not swapped.
