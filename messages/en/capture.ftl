### What is not allowed while a stream is captured into a graph. $call is a function or a kernel.

# $why is one of the reasons below.
capture-forbids = `{ $call }` breaks the stream capture that begins on line { $line }
    .advice = { $why } The capture is now invalid, so `cudaStreamEndCapture` gives no graph.
capture-wait = Captured work is only recorded, so there is nothing to wait for. Wait after `cudaGraphLaunch`.
capture-unsafe = This call is not recorded, and may wait for the device. Move it before or after the capture. Memory can be allocated in one with `cudaMallocAsync`.
capture-default-stream = It uses the default stream, which would have to wait for work that is only being recorded. Pass the captured stream, and use the `Async` form of a copy or a memset.
capture-outside-event = Its event was recorded outside the capture, and a graph cannot depend on that. Wait for it before the capture, or pass `cudaEventWaitExternal`.
capture-merge = Its stream and its event belong to two captures, which cannot become one.
capture-other-stream = A capture must end in the stream that began it. Make that stream wait for the others, with events.
capture-graph-launch = A graph's launch cannot be captured. Add the graph with `cudaGraphAddChildGraphNode`.
capture-callback = A callback of this kind cannot be captured. Use `cudaLaunchHostFunc`.

capture-condition-not-ready = the simulator cannot come to a conditional node while a kernel waits for the host
capture-event-in-graph = `{ $call }` is given an event that was last recorded in a capture
    .advice = Such an event only stands for an edge of the graph, and never happens. Record it outside the capture, or with `cudaEventRecordExternal`.
capture-of-default = the default stream cannot be captured
    .advice = Make a stream with `cudaStreamCreate`, and pass it to each launch and copy.
capture-begun-twice = this stream is being captured already
    .advice = Call `cudaStreamEndCapture` first.
capture-not-begun = this stream is not being captured
    .advice = Call `cudaStreamBeginCapture` on the same stream first.
capture-free-outside-memory = `{ $call }` would put the free of memory in a graph that no graph allocates
    .advice = Capture its `cudaMallocAsync` too, or free it outside the capture.
