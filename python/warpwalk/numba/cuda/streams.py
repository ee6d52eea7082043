"""Streams, events and waiting.

NumPy arrays are outside the simulator. So what the device sends to one without a wait is an
`Arrival`, which is put into the array when the host has waited for it, and never before.
"""

from __future__ import annotations

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from warpwalk.driver import Out
from warpwalk.messages import msg
from warpwalk.numba.cuda import calls, state
from warpwalk.script.failure import worded
from warpwalk.sources import Span

DEFAULT, LEGACY, PER_THREAD = 0, 1, 2
EVENT_DISABLE_TIMING = 2

Progress = dict[int, int]  # for each stream, the number of the last arrival that is included


class Arrival(NamedTuple):
    number: int
    deliver: Callable[[], object]
    copy: Span | None  # the call, if it asked for a copy


def _deliver(progress: Progress) -> None:
    due = []
    for handle, last in progress.items():
        queue = state.current().arrivals[handle]
        while queue and queue[0].number <= last:
            due.append(queue.popleft())
    for arrival in sorted(due):
        arrival.deliver()


class Stream:
    def __init__(self, handle: int) -> None:
        self.handle = handle
        self._awaited_events: Progress = {}

    def __int__(self) -> int:
        return self.handle

    def __repr__(self) -> str:
        special = {DEFAULT: "Default", LEGACY: "Legacy default", PER_THREAD: "Per-thread default"}
        if self.handle in special:
            return f"<{special[self.handle]} CUDA stream>"
        return f"<CUDA stream {self.handle}>"

    def synchronize(self) -> None:
        calls.call("stream.synchronize", "cudaStreamSynchronize", self.handle)
        self.note_wait()

    @contextmanager
    def auto_synchronize(self) -> Iterator[Stream]:
        yield self
        self.synchronize()

    def add_callback(self, callback: Callable[..., object], arg: object = None) -> None:
        """It is called when the host next waits for this point of the stream."""
        self.expect(lambda: callback(self, 0, arg))

    def expect(self, deliver: Callable[[], object], copy: Span | None = None) -> None:
        run = state.current()
        run.arrival_count += 1
        run.arrivals[self.handle].append(Arrival(run.arrival_count, deliver, copy))

    def progress(self) -> Progress:
        """What comes before the end of this stream. The default stream is ordered with all."""
        run = state.current()
        handles = list(run.arrivals) if self.handle <= LEGACY else [DEFAULT, LEGACY, self.handle]
        return self._awaited_events | dict.fromkeys(handles, run.arrival_count)

    def follow(self, progress: Progress) -> None:
        for handle, last in progress.items():
            self._awaited_events[handle] = max(last, self._awaited_events.get(handle, 0))

    def note_wait(self) -> None:
        _deliver(self.progress())


def as_stream(stream: object) -> Stream:
    """For an argument, where 0 is the default stream."""
    if isinstance(stream, Stream):
        return stream
    if stream is None or (isinstance(stream, int) and stream == 0):
        return Stream(DEFAULT)
    raise worded(TypeError, msg("script-not-a-stream", value=repr(stream)))


class Event:
    def __init__(self, handle: int) -> None:
        self.handle = handle
        self._progress: Progress = {}

    def record(self, stream: Stream | int = 0) -> None:
        stream = as_stream(stream)
        calls.call("event.record", "__cuda_record", self.handle, stream.handle, 0)
        self._progress = stream.progress()

    def wait(self, stream: Stream | int = 0) -> None:
        stream = as_stream(stream)
        calls.call("event.wait", "cudaStreamWaitEvent", stream.handle, self.handle, 0)
        stream.follow(self._progress)

    def synchronize(self) -> None:
        calls.call("event.synchronize", "cudaEventSynchronize", self.handle)
        _deliver(self._progress)

    def query(self) -> bool:
        reached = calls.is_ready("event.query", "cudaEventQuery", self.handle)
        if reached:
            _deliver(self._progress)
        return reached

    def elapsed_time(self, evtend: Event) -> float:
        return event_elapsed_time(self, evtend)


def synchronize() -> None:
    calls.call("cuda.synchronize", "cudaDeviceSynchronize")
    Stream(DEFAULT).note_wait()


def stream() -> Stream:
    return Stream(*calls.call("cuda.stream", "__cuda_create_stream", Out(), 0, 0))


def default_stream() -> Stream:
    return Stream(DEFAULT)


def legacy_default_stream() -> Stream:
    return Stream(LEGACY)


def per_thread_default_stream() -> Stream:
    return Stream(PER_THREAD)


def event(timing: bool = True) -> Event:
    flags = 0 if timing else EVENT_DISABLE_TIMING
    return Event(*calls.call("cuda.event", "cudaEventCreateWithFlags", Out(), flags))


def event_elapsed_time(evtstart: Event, evtend: Event) -> float:
    """In milliseconds."""
    handles = evtstart.handle, evtend.handle
    (word,) = calls.call("cuda.event_elapsed_time", "cudaEventElapsedTime", Out(), *handles)
    return float(struct.unpack_from("<f", word.to_bytes(8, "little"))[0])
