"""The simulator's doubles of NumPy arrays, through which every copy passes.

An ordinary array has a mirror, which is filled before a copy from it and read after a copy to it.
A pinned, mapped or managed one lies in a `Region`, which the device may use at any time.
"""

from __future__ import annotations

import weakref
from typing import Any

import numpy as np

from warpwalk import driver, sources
from warpwalk.messages import msg
from warpwalk.numba.cuda import names, state
from warpwalk.numba.cuda.buffers import Buffer
from warpwalk.numba.cuda.layout import Layout
from warpwalk.numba.cuda.streams import Stream
from warpwalk.script.failure import worded


def require_contiguous(layout: Layout) -> None:
    if layout.order is None:
        raise worded(ValueError, msg("script-not-contiguous"))


def _in_memory_order(array: Any) -> Any:
    plain = array.view(np.ndarray)
    return plain.T if Layout.of(plain).order == "F" else plain


def to_bytes(array: Any) -> bytes:
    return bytes(_in_memory_order(array).tobytes())


def fill(array: Any, data: bytes) -> None:
    target = _in_memory_order(array)
    target[...] = np.frombuffer(data, array.dtype).reshape(target.shape)


def mirror(array: Any, called: str, name: str = "") -> driver.Pointer:
    mirrors = state.current().mirrors
    if id(array) not in mirrors:
        name = name or names.of_value(array)
        mirrors[id(array)] = Buffer(called, "host", Layout.of(array), name)
        weakref.finalize(array, mirrors.pop, id(array))
    return mirrors[id(array)].pointer


def _address(array: Any) -> int:
    return int(array.__array_interface__["data"][0])


class Region:
    """Its methods take any contiguous part of it."""

    def __init__(
        self, array: Any, called: str, memory: driver.Memory, name: str, *, mapped: bool
    ) -> None:
        require_contiguous(Layout.of(array))
        self.buffer = Buffer(called, memory, Layout.of(array), name)
        self.mapped = mapped  # so that kernels use it in place
        self.whole = weakref.ref(array)
        self.expected = 0  # arrivals
        self._start = _address(array)
        self._agreed = bytearray(to_bytes(array))  # what both sides last held
        driver.write(sources.call_site(), self.buffer.pointer, bytes(self._agreed))
        regions = state.current().regions
        regions.append(self)
        self.close = weakref.finalize(array, regions.remove, self)

    def offset(self, part: Any) -> int:
        return _address(part) - self._start

    def holds(self, part: Any) -> bool:
        begin, end = Layout.of(part).extent()
        return -begin <= self.offset(part) <= self.buffer.size - end

    def send(self, part: Any) -> driver.Pointer:
        """Only if the host has changed it, since a store must wait for the device's work."""
        offset, data = self.offset(part), to_bytes(part)
        if self._note(offset, data):
            driver.write(sources.call_site(), self.buffer.pointer + offset, data)
        return self.buffer.pointer + offset

    def expect(self, part: Any, stream: Stream, *, copied: bool) -> None:
        """The work that is in the stream may change this part."""

        def deliver() -> None:
            self.expected -= 1
            self.receive(part)

        self.expected += 1
        stream.expect(deliver, sources.call_site() if copied else None)

    def look_at(self, part: Any) -> None:
        """A load by the host, which the simulator reports if the device may still be writing."""
        if self.expected and self.holds(part):
            self.receive(part if Layout.of(part).order else self.whole())

    def receive(self, part: Any) -> None:
        offset = self.offset(part)
        data = driver.read(sources.call_site(), self.buffer.pointer + offset, part.nbytes)
        if self._note(offset, data):
            fill(part, data)

    def _note(self, offset: int, data: bytes) -> bool:
        changed = self._agreed[offset : offset + len(data)] != data
        self._agreed[offset : offset + len(data)] = data
        return changed


def region_of(array: object) -> Region | None:
    if not isinstance(array, np.ndarray) or not array.size:
        return None
    return next((region for region in state.current().regions[::-1] if region.holds(array)), None)
