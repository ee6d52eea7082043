### Python's wording of ../unwritten.ftl.

unwritten-variable =
    .advice = No assignment to { $name } lies on the way that led here. A kernel raises no `UnboundLocalError`: give it a value before the `if` or the loop.

unwritten-shared-counter = A `cuda.shared.array` does not start at 0. Let the threads clear it, and call `cuda.syncthreads()` before the first update.
unwritten-shared = A `cuda.shared.array` starts out undefined in every block. Does any thread fill this element? Did it return early or skip the store, or is a `cuda.syncthreads()` missing after it?
unwritten-device-memory = Like `np.empty`, `cuda.device_array` and `cuda.device_array_like` do not clear their memory. To start at 0, use `cuda.to_device(np.zeros(...))`.
unwritten-local = A `cuda.local.array` is not cleared. Give its elements values first, for example in a loop.

unwritten-call = { $function } on { $line }
unwritten-count-for-bytes = { CAPITAL($call) } covers only { finding-bytes }. Do the two arrays have the same `dtype`?
