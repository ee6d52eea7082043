### Python's wording of ../runtime.ftl.

runtime-out-of-memory =
    .advice =
        { $absurd ->
            [true] Check the shape.
           *[false] Ask for less, or `del` the arrays that are no longer needed.
        }
runtime-not-pinned =
    .advice = Make it with `cuda.pinned_array`, or pin it with `cuda.pinned`.
runtime-not-registrable = `{ $call }` is given an array that is not in the host's own memory
    .advice = Pass a NumPy array. That of `cuda.pinned_array` is pinned already.
runtime-not-managed =
    .advice = Pass an array from `cuda.managed_array`.

runtime-no-such-stream =
    .advice = Make it with `cuda.stream()` first.
runtime-no-such-event =
    .advice = Make it with `cuda.event()` first.
runtime-event-without-time =
    .advice = Call `.record()` on both events, and do not make them with `timing=False`.
runtime-events-not-awaited =
    .advice = It raises an exception if the GPU has not reached them yet. Call `.synchronize()` on the later event first.

runtime-empty-grid =
    .advice = `//` rounds down. Round up instead: `(n + threads - 1) // threads`.
runtime-block-too-large =
    { $bounded ->
        [true] a block of { $shape } threads is over its `launch_bounds` of { $limit }
       *[false] a block of { $shape } threads is over the limit of { $limit }
    }
    .advice = Use smaller blocks, and more of them. The order is `kernel[blocks, threads]`.
runtime-too-much-shared =
    .advice = The last value in `kernel[blocks, threads, stream, bytes]` is for one block, not for the whole grid.
runtime-launch-without-stream =
    .advice = The stream is the third value in `kernel[blocks, threads, stream]`. Make it with `cuda.stream()`.
