"""Arrays in the device's memory."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NoReturn

import numpy as np

from warpwalk import driver
from warpwalk.compiler import ArrayArgument
from warpwalk.messages import msg
from warpwalk.numba.cuda import copies, host_memory, names
from warpwalk.numba.cuda.buffers import Buffer
from warpwalk.numba.cuda.layout import Layout, Shape, as_shape
from warpwalk.numba.cuda.streams import DEFAULT, Stream, as_stream
from warpwalk.script.failure import worded


class DeviceNDArray:
    __module__ = "numba.cuda.cudadrv.devicearray"
    __cuda_ndarray__ = True

    def __init__(
        self, buffer: Buffer | None, layout: Layout, dtype: Any, stream: Stream | int = 0
    ) -> None:
        """Only an empty array has no buffer."""
        self.gpu_data = buffer
        self.layout = layout
        self.dtype = dtype
        self.stream = stream
        self.shape = layout.shape
        self.strides = layout.strides
        self.ndim = len(layout.shape)
        self.size = layout.size
        self.nbytes = layout.nbytes

    @staticmethod
    def allocate(
        called: str, layout: Layout, dtype: Any, name: str = "", stream: Stream | int = 0
    ) -> DeviceNDArray:
        if dtype.kind == "O":
            raise worded(TypeError, msg("script-object-array"))
        buffer = Buffer(called, "device", layout, name) if layout.size else None
        return DeviceNDArray(buffer, layout, dtype, stream)

    @staticmethod
    def from_host(
        called: str, host: Any, name: str = "", stream: Stream | int = 0, *, copy: bool = True
    ) -> DeviceNDArray:
        layout = Layout.of(host)
        if 0 in layout.strides:  # broadcast
            host = host.copy()
            layout = Layout.of(host)
        host_memory.require_contiguous(layout)
        array = DeviceNDArray.allocate(called, layout, host.dtype, name, stream)
        if copy and layout.size:
            copies.upload(called, array.pointer, host, as_stream(stream))
        return array

    @property
    def pointer(self) -> driver.Pointer:
        return self.gpu_data.pointer + self.layout.offset if self.gpu_data else driver.Pointer(0)

    def as_argument(self) -> ArrayArgument:
        if self.gpu_data:
            self.gpu_data.show_as(self.layout)
        return ArrayArgument(self.pointer, self.shape, self.strides)

    @property
    def alloc_size(self) -> int:
        begin, end = self.layout.extent()
        return end - begin

    @property
    def flags(self) -> dict[str, bool]:
        return {"C_CONTIGUOUS": self.is_c_contiguous(), "F_CONTIGUOUS": self.is_f_contiguous()}

    def is_c_contiguous(self) -> bool:
        return self.layout.is_dense("C")

    def is_f_contiguous(self) -> bool:
        return self.layout.is_dense("F")

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        return {
            "shape": self.shape,
            "strides": None if self.is_c_contiguous() else self.strides,
            "data": (self.gpu_data.address + self.layout.offset if self.gpu_data else 0, False),
            "typestr": self.dtype.str,
            "stream": int(self.stream) or None,
            "version": 3,
        }

    def __repr__(self) -> str:
        address = self.__cuda_array_interface__["data"][0]
        return f"<{self.__module__}.{type(self).__name__} object at {address:#x}>"

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        return map(self.getitem, range(len(self)))

    def __getattr__(self, name: str) -> NoReturn:
        if not name.startswith("_") and hasattr(np.ndarray, name):
            raise worded(AttributeError, msg("script-host-method", name=name))
        if name == "to_host":
            raise worded(AttributeError, msg("script-removed", name=name, instead="copy_to_host"))
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    def _arithmetic(self, other: object) -> Any:
        if isinstance(other, np.ndarray | np.generic):
            return NotImplemented  # NumPy copies the array to the host
        raise worded(TypeError, msg("script-host-arithmetic"))

    __add__ = __sub__ = __mul__ = __truediv__ = __pow__ = __matmul__ = _arithmetic
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = _arithmetic

    # Copies

    def _stream(self, stream: Stream | int) -> Stream:
        return as_stream(stream or self.stream)

    def _require_like(self, other: Any) -> None:
        if self.dtype != other.dtype:
            message = msg("script-copy-dtype", one=str(self.dtype), other=str(other.dtype))
            raise worded(TypeError, message)
        own, others = _squeezed(self.layout), _squeezed(Layout.of(other))
        if own.shape != others.shape:
            message = msg("script-copy-shape", one=str(self.shape), other=str(other.shape))
            raise worded(ValueError, message)
        if self.size and own.strides != others.strides:
            message = msg("script-copy-strides", one=str(self.strides), other=str(other.strides))
            raise worded(ValueError, message)

    def copy_to_device(self, ary: Any, stream: Stream | int = 0) -> None:
        if not ary.size:
            return
        called = "copy_to_device"
        host_memory.require_contiguous(self.layout)
        if isinstance(ary, DeviceNDArray):
            self._require_like(ary)
            ends = self.pointer, ary.pointer
            copies.within_device(called, *ends, self.nbytes, self._stream(stream))
            return
        order = self.layout.order or "C"
        if not isinstance(ary, np.ndarray) or not Layout.of(ary).is_dense(order):
            ary = np.asarray(ary).copy(order="C" if order == "C" else "F")
        self._require_like(ary)
        copies.upload(called, self.pointer, ary, self._stream(stream))

    def copy_to_host(self, ary: Any = None, stream: Stream | int = 0) -> Any:
        if ary is None:
            return self.fetch("copy_to_host", names.of_result(), stream)
        self._require_like(ary)
        if self.layout.order is None:
            ary[...] = self.fetch("copy_to_host", "", stream)
        elif self.size:
            copies.download("copy_to_host", ary, self.pointer, self._stream(stream))
        return ary

    def fetch(self, called: str, name: str = "", stream: Stream | int = 0) -> Any:
        """Into a new NumPy array."""
        if self.layout.order is None:
            return self._fetch_strided(called, stream)
        host = np.empty(self.shape, self.dtype, order="C" if self.layout.order == "C" else "F")
        if self.size:
            copies.download(called, host, self.pointer, self._stream(stream), name)
        return host

    def _fetch_strided(self, called: str, stream: Stream | int) -> Any:
        """As in Numba, the gaps are copied too."""
        if min(self.strides) < 0:
            raise worded(NotImplementedError, msg("script-negative-strides"))
        itemsize = self.layout.itemsize
        whole = Layout.dense((self.alloc_size // itemsize,), itemsize, "C", self.layout.offset)
        index: Any = np.zeros((), np.int64)
        for side, stride in zip(self.shape, self.strides, strict=True):
            index = index[..., None] + np.arange(side) * (stride // itemsize)
        return self.viewed(whole).fetch(called, "", stream)[index]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.asarray(self.fetch("copy_to_host"), dtype)

    # Elements and slices

    def __getitem__(self, key: Any) -> Any:
        return self.getitem(key)

    def __setitem__(self, key: Any, value: Any) -> None:
        self.setitem(key, value)

    def getitem(self, item: Any, stream: Stream | int = 0) -> Any:
        return self.viewed(self.layout.select(item), stream)._as_element()

    def _as_element(self) -> Any:
        """A number comes to the host, and anything larger stays."""
        if self.ndim:
            return self
        if self.dtype.names:
            return DeviceRecord(self.gpu_data, self.layout, self.dtype, self.stream)
        return self.fetch(names.of_subscript("copy_to_host"))[()]

    def setitem(self, key: Any, value: Any, stream: Stream | int = 0) -> None:
        from warpwalk.numba.cuda import elementwise

        called = names.of_subscript("copy_to_device")
        part = self.viewed(self.layout.select(key), stream)
        if not isinstance(value, DeviceNDArray):
            value = np.asarray(value).astype(self.dtype)
            if value.shape == part.shape and part.layout.order:
                part.copy_to_device(value)
                return
            value = DeviceNDArray.from_host(called, value.copy(), "", part.stream)
        elementwise.assign("fill_slice", part, value, queue := self._stream(stream))
        if queue.handle == DEFAULT:
            queue.synchronize()

    # Views

    def viewed(self, layout: Layout, stream: Stream | int = 0) -> DeviceNDArray:
        return DeviceNDArray(self.gpu_data, layout, self.dtype, stream or self.stream)

    def bind(self, stream: Stream | int = 0) -> DeviceNDArray:
        return DeviceNDArray(self.gpu_data, self.layout, self.dtype, stream)

    def view(self, dtype: Any) -> DeviceNDArray:
        dtype = np.dtype(dtype)
        return DeviceNDArray(self.gpu_data, self.layout.retyped(dtype.itemsize), dtype, self.stream)

    def reshape(self, *newshape: Any, order: str = "C") -> DeviceNDArray:
        shape = as_shape(newshape[0] if len(newshape) == 1 else newshape)
        return self.viewed(self.layout.reshaped(shape, order))

    def ravel(self, order: str = "C", stream: Stream | int = 0) -> DeviceNDArray:
        if self.ndim > 1 and order != "A" and not self.layout.is_dense(order):
            raise worded(NotImplementedError, msg("script-needs-copy"))
        return self.viewed(self.layout.reshaped((self.size,), order), stream)

    def squeeze(self, axis: int | Shape | None = None, stream: Stream | int = 0) -> DeviceNDArray:
        if axis is None:
            return self.viewed(_squeezed(self.layout), stream)
        dropped = [range(self.ndim)[each] for each in as_shape(axis)]
        if any(self.shape[each] != 1 for each in dropped):
            raise ValueError("cannot select an axis to squeeze out which has size not equal to one")
        kept = [each for each in range(self.ndim) if each not in dropped]
        return self.viewed(self.layout.permuted(kept), stream)

    def split(self, section: int, stream: Stream | int = 0) -> Iterator[DeviceNDArray]:
        if self.ndim != 1:
            raise ValueError("only support 1d array")
        for begin in range(0, self.size, section):
            yield self.getitem(slice(begin, begin + section), stream)

    @property
    def T(self) -> DeviceNDArray:
        return self.transpose()

    def transpose(self, axes: Sequence[int] | None = None) -> DeviceNDArray:
        """Unlike NumPy's, it is a copy, which a kernel makes."""
        from warpwalk.numba.cuda import elementwise

        if axes and tuple(axes) == tuple(range(self.ndim)):
            return self
        if self.ndim != 2:
            raise NotImplementedError("transposing a non-2D DeviceNDArray isn't supported")
        if axes is not None and tuple(axes) != (1, 0):
            raise ValueError(f"invalid axes list {axes!r}")
        layout = Layout.dense(self.shape[::-1], self.layout.itemsize)
        result = self.allocate("transpose", layout, self.dtype, names.of_result(), self.stream)
        swapped = self.viewed(self.layout.permuted((1, 0)))
        elementwise.assign("transpose", result, swapped, self._stream(0))
        return result


class DeviceRecord(DeviceNDArray):
    """One element of a structured array, which is indexed by the names of its fields."""

    def _field(self, name: str, stream: Stream | int) -> DeviceNDArray:
        dtype, offset = self.dtype.fields[name][:2]
        dtype, shape = dtype.subdtype or (dtype, ())
        layout = Layout.dense(shape, dtype.itemsize, "C", self.layout.offset + offset)
        return DeviceNDArray(self.gpu_data, layout, dtype, stream or self.stream)

    def getitem(self, item: Any, stream: Stream | int = 0) -> Any:
        return self._field(item, stream)._as_element()

    def setitem(self, key: Any, value: Any, stream: Stream | int = 0) -> None:
        self._field(key, stream).setitem((), value)


def _squeezed(layout: Layout) -> Layout:
    return layout.permuted([axis for axis, side in enumerate(layout.shape) if side != 1])


DeviceNDArrayBase = DeviceNDArray


def is_cuda_ndarray(obj: object) -> bool:
    return isinstance(obj, DeviceNDArray)


def in_region(host: Any, region: host_memory.Region) -> DeviceNDArray:
    """A mapped or managed array, as the device sees it."""
    layout = replace(Layout.of(host), offset=region.offset(host))
    return DeviceNDArray(region.buffer, layout, host.dtype)
