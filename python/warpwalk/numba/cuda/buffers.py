"""Allocations of the simulator, which last as long as an array refers to them."""

from __future__ import annotations

import weakref
from contextlib import suppress

from warpwalk import driver, sources
from warpwalk.messages import msg
from warpwalk.numba.cuda import calls, state
from warpwalk.numba.cuda.layout import Layout
from warpwalk.script.failure import worded

# In `__cuda_array_interface__`, an address is a buffer's number above an offset of this many bits.
OFFSET_BITS = 40


class Buffer:
    def __init__(self, called: str, memory: driver.Memory, layout: Layout, name: str) -> None:
        self._run = run = state.current()
        collect()
        self.size = layout.extent()[1]
        pointer = driver.allocate(sources.call_site(), called, memory, self.size, name)
        if pointer is None:
            raise calls.api_error(called, calls.OUT_OF_MEMORY)
        self._pointer = pointer
        self._drawn_as: tuple[int, ...] | None = None
        self.show_as(layout)
        run.buffers[pointer.buffer] = self
        self._free = weakref.finalize(self, run.garbage.append, pointer)
        self._on_device = memory == "device"

    def close(self) -> None:
        if self._on_device:
            self._free()

    @property
    def pointer(self) -> driver.Pointer:
        if self._run is not state.current():
            raise worded(RuntimeError, msg("script-stale-array"))
        return self._pointer

    @property
    def address(self) -> int:
        return self.pointer.buffer << OFFSET_BITS

    def show_as(self, layout: Layout) -> None:
        """Pictures follow the last array that was all of the buffer."""
        if layout.order is None or layout.nbytes != self.size:
            return
        shape = layout.shape if layout.order == "C" else layout.shape[::-1]
        if self._drawn_as != shape:
            self._drawn_as = shape
            driver.describe(self.pointer, shape or (1,))


def collect() -> None:
    """Python's collector may strike in the middle of a request, so it only queues what it finds."""
    garbage = state.current().garbage
    with suppress(IndexError):  # another thread may take the last
        while garbage:
            driver.release(garbage.pop())


def at_address(address: int) -> tuple[Buffer | None, int]:
    """With the offset into it."""
    number, offset = divmod(address, 1 << OFFSET_BITS)
    return state.current().buffers.get(number), offset
