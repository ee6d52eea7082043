### Why a run cannot go on: a loop waits for something that will never happen.

stuck-loop = this loop can never end
stuck-on-host = It comes round again and again with nothing changed. Check that its body changes what its condition tests.
stuck-on-device = It comes round again and again with nothing changed, and no other thread is left that could change what it tests. If it waits for a lock, check that every thread which takes the lock releases it.
stuck-wait = this wait can never end
stuck-arrivals = Fewer threads arrive than it expects. Check the count that it was given, and that every thread arrives in every phase. A pipeline's stage must be committed before a wait, and released before it is acquired again.
stuck-plain-read = If it waits for the host, read the flag through a `volatile` pointer or with an atomic. nvcc may make a plain read only once, before the loop.
stuck-device-full = It waits for a block that cannot start, because the GPU is full of blocks that wait. Blocks must not wait for each other: use a second launch.

## "This loop" is in a kernel. $call is a function of the runtime.

stuck-host-blocked = this loop can never end, and the host waits for its kernel
    .advice = The host waits in `{ $call }` on line { $line }. If this loop waits for the host, each waits for the other: set the flag before that call.
stuck-host-spinning = this loop can never end, and the host waits in a loop too
    .advice = The host's loop is on line { $line }. If each waits for the other, one of them must set its flag first.
stuck-host-exited = this loop can never end, and the program ends without releasing it
    .advice = If it waits for the host, set its flag and call `cudaDeviceSynchronize()` before `main` returns.
stuck-transfer-behind = The `{ $call }` on line { $line } is queued behind this kernel, so it cannot set a flag that the kernel waits for. Give the two a stream each, and use the call's asynchronous form.
stuck-two-kernels = the simulator cannot run `{ $other }` while `{ $kernel }` waits
    .advice = It runs one kernel at a time, so the launch on line { $line } cannot start until this loop ends. A GPU may run those alongside, but need not. Launch `{ $other }` first, or set the flag from the host or with a copy.
