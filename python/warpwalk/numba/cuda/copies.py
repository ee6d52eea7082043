"""Copies of contiguous bytes between NumPy arrays and the device, and within the device."""

from __future__ import annotations

from typing import Any

from warpwalk import driver, sources
from warpwalk.messages import msg
from warpwalk.numba.cuda import calls, host_memory, state
from warpwalk.numba.cuda.streams import DEFAULT, Stream

HOST_TO_DEVICE, DEVICE_TO_HOST, DEVICE_TO_DEVICE = 1, 2, 3


def _copy(
    called: str, ends: tuple[driver.Pointer, driver.Pointer], size: int, way: int, stream: Stream
) -> None:
    to, source = ends
    queued = int(stream.handle != DEFAULT)
    calls.call(called, "__cuda_copy", to, 0, source, 0, size, 1, way, stream.handle, queued)


def upload(called: str, to: driver.Pointer, array: Any, stream: Stream) -> None:
    if region := host_memory.region_of(array):
        source = region.send(array)
    else:
        source = host_memory.mirror(array, called)
        driver.write(sources.call_site(), source, host_memory.to_bytes(array))
    _copy(called, (to, source), array.nbytes, HOST_TO_DEVICE, stream)
    if stream.handle == DEFAULT:
        stream.note_wait()


def download(
    called: str, array: Any, source: driver.Pointer, stream: Stream, name: str = ""
) -> None:
    """Only a copy into pinned memory, in a stream, lets the host go on."""
    if region := host_memory.region_of(array):
        _copy(called, (region.send(array), source), array.nbytes, DEVICE_TO_HOST, stream)
        region.expect(array, stream, copied=True)
        if stream.handle == DEFAULT:
            stream.note_wait()
    else:
        to = host_memory.mirror(array, called, name)
        _copy(called, (to, source), array.nbytes, DEVICE_TO_HOST, stream)
        stream.note_wait()
        host_memory.fill(array, driver.read(sources.call_site(), to, array.nbytes))


def within_device(
    called: str, to: driver.Pointer, source: driver.Pointer, size: int, stream: Stream
) -> None:
    _copy(called, (to, source), size, DEVICE_TO_DEVICE, stream)


def report_unawaited() -> None:
    """At the script's end: whatever it read of these arrays was what they held before."""
    queues = state.current().arrivals.values()
    for site in sorted({arrival.copy for queue in queues for arrival in queue if arrival.copy}):
        driver.report("missing-sync", site, msg("script-copy-not-awaited"))
