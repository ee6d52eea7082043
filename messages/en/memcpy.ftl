### Mistakes in a copy or a fill. $call is the function that the program called.

memcpy-null-parameters = `{ $call }` is given a null pointer for its parameters
memcpy-kernel-heap = `{ $call }` is given memory that a kernel allocated
    .advice = The kernels' heap is for kernels alone. Have a kernel do the work, or copy the data into memory from `cudaMalloc`.
memcpy-partly-registered = `{ $call }` is given a range that starts in registered memory and ends outside it
    .advice = Register all of it with one call of `cudaHostRegister`.
# $apart is a size, such as "4 bytes", and $bytes a bare number of bytes.
memcpy-overlap = `{ $call }` is given a source and a destination that overlap
    .advice = They start { $apart } apart, and the copy covers { $bytes }. Its bytes move in no fixed order: copy through a second array.

## The rows are a matrix's.

memcpy-pitch = `{ $call }` is given rows of { $bytes } bytes that do not fit a pitch of { $pitch }
    .advice = Widths and pitches both count bytes, and a pitch is at least the width.
memcpy-height = `{ $call }` is given more rows than a slice has
    .advice = A pitched pointer's `ysize` is the number of rows in each slice.

## Directions. $facts is one or two of memcpy-end-is-in, and its $end is one of the four after it.

memcpy-wrong-direction = `{ $call }` is told `{ $direction }`, but { $facts }
memcpy-fill-on-host = `{ $call }` sets device memory, but { $facts }
    .advice = Pass the device pointer itself, with no `&`. For host memory, use `memset`.
memcpy-end-is-in =
    { $on_device ->
        [true] { $end } is in device memory
       *[false] { $end } is in host memory
    }
memcpy-source = the source
memcpy-named-source = the source `{ $name }`
memcpy-destination = the destination
memcpy-named-destination = the destination `{ $name }`

memcpy-destination-first = The destination comes first, as in an assignment.
memcpy-check-pointers = { memcpy-destination-first } Check that both pointers are the ones you mean. If they are, the direction is `{ $direction }`.
memcpy-swapped-download = { memcpy-destination-first } To bring results back to the host, swap the two pointers. To send input to the device, keep them and write `cudaMemcpyHostToDevice`.
memcpy-swapped-upload = { memcpy-destination-first } To send input to the device, swap the two pointers. To bring results back to the host, keep them and write `cudaMemcpyDeviceToHost`.
memcpy-driver-lets-it-pass = The driver lets this pass, but CUDA does not promise that it will.
memcpy-no-direction = `{ $call }` is given no valid direction
memcpy-symbol-on-host = `{ $call }` is given a direction that puts the variable on the host
    .advice = Leave the direction out, or write `cudaMemcpyDefault`.
