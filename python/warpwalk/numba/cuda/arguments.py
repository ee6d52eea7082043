"""Brings a launch's arguments to the device, and NumPy arrays back from it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from warpwalk import driver
from warpwalk.numba import types
from warpwalk.numba.cuda import arrays, buffers, copies, host_memory, names
from warpwalk.numba.cuda.devicearray import DeviceNDArray, in_region
from warpwalk.numba.cuda.layout import Layout
from warpwalk.numba.cuda.streams import Stream


@dataclass(frozen=True)
class InOut:
    """Says which ways a NumPy array is to be copied."""

    value: Any


class In(InOut):
    pass


class Out(InOut):
    pass


def plain(value: Any) -> Any:
    """Without its hint. Another library's array on the device becomes one of ours."""
    if type(value) is tuple:
        return tuple(map(plain, value))
    if isinstance(value, InOut):
        return plain(value.value)
    return arrays.as_cuda_array(value) if arrays.is_cuda_array(value) else value


def as_declared(value: Any, declared: types.Type) -> Any:
    """A number that is passed for a pointer is an address from `__cuda_array_interface__`."""
    if not isinstance(declared, types.CPointer):
        return value
    buffer, offset = buffers.at_address(int(value))
    return (buffer.pointer if buffer else driver.Pointer(0)) + offset


class Transfers:
    def __init__(self, called: str, stream: Stream) -> None:
        self._called = called
        self._stream = stream
        self._copied: list[tuple[Any, DeviceNDArray]] = []
        self._records: list[tuple[Any, Any]] = []  # each with an array of it alone
        self._shared: list[tuple[Any, host_memory.Region]] = []

    def bring(self, value: Any, parameter: str) -> Any:
        """Gives what `Kernel.pack` takes."""
        if isinstance(value, tuple):
            return tuple(self.bring(item, parameter) for item in value)
        hint, value = type(value), plain(value)
        if isinstance(value, np.void):
            self._records.append((value, np.array(value)))
            value = self._records[-1][1]
        if isinstance(value, np.ndarray):
            value = self._on_device(value, parameter, hint)
        return value.as_argument() if isinstance(value, DeviceNDArray) else value

    def _on_device(self, host: Any, parameter: str, hint: type) -> DeviceNDArray:
        region = host_memory.region_of(host)
        if region and region.mapped:
            part = host if Layout.of(host).order else region.whole()
            region.send(part)
            self._shared.append((part, region))
            return in_region(host, region)
        name = names.of_value(host) or parameter
        array = DeviceNDArray.from_host(
            self._called, host, name, self._stream, copy=hint is not Out
        )
        if hint is not In:
            self._copied.append((host, array))
        return array

    def bring_back(self) -> None:
        for part, region in self._shared:
            region.expect(part, self._stream, copied=False)
        for host, array in self._copied:
            if host.size and host.flags.writeable:
                copies.download(self._called, host, array.pointer, self._stream)
        for record, host in self._records:
            for field in record.dtype.names:
                record[field] = host[field]
