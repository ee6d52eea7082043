### Python's wording of ../stuck.ftl.

stuck-on-device = It comes round again and again with nothing changed, and no other thread is left that could change what it tests. Check that its body changes that, as `i += stride` does. If it waits for a lock, check that every thread which takes the lock releases it.
stuck-plain-read = If it waits for the host, read the flag with an atomic, such as `cuda.atomic.add(flag, 0, 0)`. The compiler may make a plain read only once, before the loop.
stuck-host-exited =
    .advice = If it waits for the host, set its flag and call `cuda.synchronize()` before the script ends.
stuck-transfer-behind = The `{ $call }` on line { $line } is queued behind this kernel, so it cannot set a flag that the kernel waits for. Give the two a `cuda.stream()` each.
