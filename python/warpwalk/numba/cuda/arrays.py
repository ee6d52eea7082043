"""The functions that make device, pinned, mapped and managed arrays."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from warpwalk import driver
from warpwalk.messages import Refusal, msg
from warpwalk.numba import types
from warpwalk.numba.cuda import buffers, names
from warpwalk.numba.cuda.devicearray import DeviceNDArray, in_region
from warpwalk.numba.cuda.host_memory import Region
from warpwalk.numba.cuda.in_place import MappedNDArray
from warpwalk.numba.cuda.layout import Layout, as_shape
from warpwalk.numba.cuda.streams import Stream, as_stream
from warpwalk.script.failure import worded


def _dtype(dtype: Any) -> Any:
    if isinstance(dtype, types.Type):
        raise worded(TypeError, msg("script-numba-dtype", type=dtype.name))
    return np.dtype(dtype)


def _layout(shape: Any, dtype: Any, strides: Any, order: str) -> Layout:
    layout = Layout.dense(as_shape(shape), dtype.itemsize, order)
    if any(side < 0 for side in layout.shape):
        raise ValueError("negative dimensions are not allowed")
    return layout if strides is None else replace(layout, strides=as_shape(strides))


def _order(array: Any) -> str:
    return Layout.of(array).order or "C"


def to_device(
    obj: Any, stream: Stream | int = 0, copy: bool = True, to: DeviceNDArray | None = None
) -> DeviceNDArray:
    if to is not None:
        if copy:
            to.copy_to_device(obj, stream)
        return to
    if is_cuda_array(obj):
        return as_cuda_array(obj)
    name = names.of_result() or names.of_value(obj)
    return DeviceNDArray.from_host("cuda.to_device", np.asarray(obj), name, stream, copy=copy)


def device_array(
    shape: Any,
    dtype: Any = np.float64,
    strides: Any = None,
    order: str = "C",
    stream: Stream | int = 0,
) -> DeviceNDArray:
    dtype = _dtype(dtype)
    layout = _layout(shape, dtype, strides, order)
    return DeviceNDArray.allocate("cuda.device_array", layout, dtype, names.of_result(), stream)


def device_array_like(ary: Any, stream: Stream | int = 0) -> DeviceNDArray:
    layout = _layout(ary.shape, ary.dtype, None, _order(ary))
    called = "cuda.device_array_like"
    return DeviceNDArray.allocate(called, layout, ary.dtype, names.of_result(), stream)


def _host_array(
    called: str, memory: driver.Memory, shape: Any, dtype: Any, order: Any, *, mapped: bool
) -> Any:
    array = np.zeros(as_shape(shape), _dtype(dtype), order=order)
    if array.size:
        Region(array, called, memory, names.of_result(), mapped=mapped)
    return array.view(MappedNDArray) if mapped else array


def pinned_array(shape: Any, dtype: Any = np.float64, strides: Any = None, order: str = "C") -> Any:
    return _host_array("cuda.pinned_array", "pinned", shape, dtype, order, mapped=False)


def pinned_array_like(ary: Any) -> Any:
    return pinned_array(ary.shape, ary.dtype, order=_order(ary))


def mapped_array(
    shape: Any,
    dtype: Any = np.float64,
    strides: Any = None,
    order: str = "C",
    stream: Stream | int = 0,
    portable: bool = False,
    wc: bool = False,
) -> Any:
    return _host_array("cuda.mapped_array", "pinned", shape, dtype, order, mapped=True)


def mapped_array_like(
    ary: Any, stream: Stream | int = 0, portable: bool = False, wc: bool = False
) -> Any:
    return mapped_array(ary.shape, ary.dtype, order=_order(ary))


def managed_array(
    shape: Any,
    dtype: Any = np.float64,
    strides: Any = None,
    order: str = "C",
    stream: Stream | int = 0,
    attach_global: bool = True,
) -> Any:
    return _host_array("cuda.managed_array", "managed", shape, dtype, order, mapped=True)


@contextmanager
def _registered(called: str, array: Any, *, mapped: bool) -> Iterator[Region]:
    """Unpinning waits for the copies that still use the array."""
    region = Region(array, called, "pinned", names.of_value(array), mapped=mapped)
    try:
        yield region
        if region.expected:
            as_stream(0).synchronize()
    finally:
        region.close()


@contextmanager
def pinned(*arylist: Any) -> Iterator[None]:
    with ExitStack() as stack:
        for array in arylist:
            stack.enter_context(_registered("cuda.pinned", array, mapped=False))
        yield


@contextmanager
def mapped(*arylist: Any, stream: Stream | int = 0) -> Iterator[Any]:
    """The NumPy arrays have what kernels wrote when the block ends, which waits for the device."""
    with ExitStack() as stack:
        regions = [
            stack.enter_context(_registered("cuda.mapped", array, mapped=True)) for array in arylist
        ]
        on_device = [
            in_region(array, region).bind(stream)
            for array, region in zip(arylist, regions, strict=True)
        ]
        yield on_device[0] if len(on_device) == 1 else on_device
        as_stream(0).synchronize()
        for array, region in zip(arylist, regions, strict=True):
            region.receive(array)


def is_cuda_array(obj: object) -> bool:
    return hasattr(obj, "__cuda_array_interface__")


def as_cuda_array(obj: Any, sync: bool = True) -> DeviceNDArray:
    if isinstance(obj, DeviceNDArray):
        return obj
    if not is_cuda_array(obj):
        raise worded(TypeError, msg("script-not-cuda-array", type=type(obj).__name__))
    return from_cuda_array_interface(obj.__cuda_array_interface__)


def from_cuda_array_interface(
    desc: Mapping[str, Any], owner: object = None, sync: bool = True
) -> DeviceNDArray:
    dtype = np.dtype(desc["typestr"])
    buffer, offset = buffers.at_address(desc["data"][0])
    layout = replace(_layout(desc["shape"], dtype, desc.get("strides"), "C"), offset=offset)
    if layout.size and buffer is None:
        raise Refusal(msg("script-foreign-memory"), kind="unsupported")
    return DeviceNDArray(buffer, layout, dtype)
