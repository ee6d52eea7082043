### Python's wording of ../queued.ftl.

queued-a-memset = a fill
queued-allocation = The call on { $line } returns an array at once, but its memory is there only when its stream reaches that point.

queued-wait = Wait for it first, with `cuda.synchronize()` or `stream.synchronize()`.
queued-wait-or-flag = Wait for it first, with `cuda.synchronize()`.
