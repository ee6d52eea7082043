### Memory that is touched while queued work may still be using it. finding.ftl explains the
### common arguments. $work is a kernel's name, `cudaMallocAsync`, or one of the next two.

queued-a-copy = a copy
queued-a-memset = a memset

queued-against-threads = { finding-threads-read } { $array } while { $work } in another stream may still be { queued-reading } it
    .advice = { CAPITAL($first) } { finding-reads } it here.
queued-against-call = this call { finding-reads } { $array } while { $work } in another stream may still be { queued-reading } it
queued-against-host = the host { finding-reads } { $array } while { $work } may still be { queued-reading } it
queued-against-free = { $array } is freed while { $work } may still be { queued-reading } it
# Only other messages refer to this, so a translation may spell its sentences out instead.
queued-reading =
    { $activity ->
        [allocate] allocating
        [load] reading
       *[other] writing
    }

## The queued work. Here $access is what that work does.

queued-allocation = The call on { $line } returns a pointer at once, but the memory is there only when its stream reaches that point.
queued-call = The call on { $line } only queues its work, which can { finding-read } { $element } at any later time.
queued-launch = The launch on { $line } only queues the kernel, whose { $thread } can { finding-read } { $element } at any later time.
queued-call-here = queued here
queued-kernel-access-here = the kernel { finding-reads } it here
queued-this-launch-here = this kernel is launched here

## What to do.

queued-wait = Wait for it first, with `cudaDeviceSynchronize()` or `cudaStreamSynchronize(stream)`.
queued-wait-or-flag = Wait for it first, with `cudaDeviceSynchronize()`. A flag can stand in for that only if it is `volatile` on both sides, the host waits on it, and the kernel calls `__threadfence_system()` between its data and the flag.
queued-free-does-not-wait = `cudaFree` does not wait for memory that came from `cudaMallocAsync`. Free it with `cudaFreeAsync` in the stream that uses it, or wait for that stream first.
queued-free-in-other-stream = `cudaFreeAsync` waits only for its own stream. Free the memory in the stream that uses it, or order the two with `cudaEventRecord` and `cudaStreamWaitEvent`.
