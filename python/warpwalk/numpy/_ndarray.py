"""The array: a strided view of a buffer. Most of its methods are the package's functions."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from operator import index
from typing import TYPE_CHECKING, Any

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy import _indexing as indexing
from warpwalk.numpy import _lanes as lanes
from warpwalk.numpy import _layout as layout
from warpwalk.numpy import _memory as memory
from warpwalk.numpy import _operators as operators
from warpwalk.numpy._codecs import Bytes, discard_imaginary
from warpwalk.numpy._flags import Flags, flatiter
from warpwalk.numpy._layout import Shape
from warpwalk.numpy._refusals import Absent
from warpwalk.numpy._scalars import converted, generic, void

_FUNCTIONS = """all any argmax argmin argpartition argsort choose clip conj conjugate cumprod cumsum
    diagonal dot max mean min nonzero prod put ravel repeat round searchsorted squeeze std sum
    swapaxes take trace var"""
_ABSENT = "byteswap compress ctypes device dump dumps getfield resize setfield to_device"


class ndarray:
    __slots__ = (
        "__weakref__",
        "_data",
        "_offset",
        "_shape",
        "_writeable",
        "base",
        "dtype",
        "strides",
    )
    __module__ = "numpy"
    __hash__ = None  # type: ignore[assignment]

    _data: Bytes
    _offset: int
    _shape: Shape
    _writeable: bool
    base: Any
    dtype: dtypes.dtype
    strides: Shape

    def __new__(
        cls,
        shape: Any,
        dtype: Any = None,
        buffer: Any = None,
        offset: int = 0,
        strides: Any = None,
        order: str | None = None,
    ) -> ndarray:
        dtype = dtypes.dtype(dtype)
        shape, dtype = layout.as_shape(shape) + dtype.shape, dtype.base
        size = math.prod(shape) * dtype.itemsize
        if buffer is None:
            data: Bytes = memory.allocate(size)
        else:
            data = memoryview(buffer._bytes() if isinstance(buffer, ndarray) else buffer).cast("B")
            if strides is None and offset + size > len(data):
                raise TypeError("buffer is too small for requested array")
        self = wrap(data, dtype, shape, cls)
        self._offset, self.base = offset, buffer
        self._writeable = not memoryview(data).readonly
        if strides is not None:
            self.strides = tuple(strides)
        elif order in ("F", "f"):
            self.strides = layout.row_major(shape[::-1], dtype.itemsize)[::-1]
        return self

    if TYPE_CHECKING:  # The operators are installed below.

        def __add__(self, other: Any) -> Any: ...

        __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __truediv__ = __add__

    def __class_getitem__(cls, parameters: Any) -> Any:
        return cls

    # What the rest of the package builds on.

    def _view(
        self, shape: Shape, strides: Shape, shift: int = 0, dtype: dtypes.dtype | None = None
    ) -> ndarray:
        view = object.__new__(type(self))
        view._data, view._offset, view._writeable = (
            self._data,
            self._offset + shift,
            self._writeable,
        )
        view._shape, view.strides, view.dtype = shape, strides, dtype or self.dtype
        view.base = self.base if isinstance(self.base, ndarray) else self
        if type(self) is not ndarray:
            view.__array_finalize__(self)
        return view

    def __array_finalize__(self, parent: Any) -> None:
        """A subclass's chance to copy its own attributes to a view."""

    @property
    def _place(self) -> memory.Place:
        return memory.Place(self._data, self._offset, self.strides)

    @property
    def _is_c(self) -> bool:
        return layout.is_row_major(self._shape, self.strides, self.dtype.itemsize)

    @property
    def _is_fortran(self) -> bool:
        return layout.is_row_major(self._shape[::-1], self.strides[::-1], self.dtype.itemsize)

    def _bytes(self) -> Bytes:
        """Row by row. They are the array's own where they lie so already."""
        if self._is_c:
            return memoryview(self._data)[self._offset : self._offset + self.nbytes]
        made = ndarray(self._shape, self.dtype)
        memory.copy(made._place, self._place, self._shape, self.itemsize)
        return memoryview(made._data)

    def _values(self) -> Sequence[Any]:
        values: Sequence[Any] = self.dtype.codec.decode(self._bytes())
        return values

    def _axes_in(self, order: str | None) -> list[int]:
        """From the slowest to the fastest."""
        axes = list(range(self.ndim))
        order = (order or "C").upper()
        if order not in ("C", "F", "A", "K"):
            raise ValueError(f"order must be one of 'C', 'F', 'A', or 'K' (got '{order}')")
        if order == "C" or (order != "F" and self._is_c):
            return axes
        if order == "F" or self._is_fortran:
            return axes[::-1]
        return layout.memory_order(self.strides) if order == "K" else axes

    def _check_writeable(self) -> None:
        if not self._writeable:
            raise ValueError("assignment destination is read-only")

    # Attributes.

    @property
    def shape(self) -> Shape:
        return self._shape

    @shape.setter
    def shape(self, shape: Any) -> None:
        view = self.reshape(shape)
        if view._data is not self._data:
            raise AttributeError(
                "Incompatible shape for in-place modification. "
                "Use `.reshape()` to make a copy with the desired shape."
            )
        self._shape, self.strides = view._shape, view.strides

    @property
    def ndim(self) -> int:
        return len(self._shape)

    @property
    def size(self) -> int:
        return math.prod(self._shape)

    @property
    def itemsize(self) -> int:
        return self.dtype.itemsize

    @property
    def nbytes(self) -> int:
        return math.prod(self._shape) * self.dtype.itemsize

    @property
    def flags(self) -> Flags:
        return Flags(self)

    @property
    def data(self) -> memoryview:
        data: Any = memoryview(self._bytes())
        typed = self.size and self.dtype.kind in "biuf" and self.dtype.char != "e"
        return memoryview(data.cast(self.dtype.codec.code, self._shape) if typed else data)

    @property
    def T(self) -> ndarray:
        return self._view(self._shape[::-1], self.strides[::-1])

    @property
    def mT(self) -> Any:
        return np.swapaxes(self, -1, -2)

    @property
    def flat(self) -> Any:
        return flatiter(self)

    @flat.setter
    def flat(self, values: Any) -> None:
        self[...] = np.resize(values, self._shape)

    @property
    def real(self) -> Any:
        part = dtypes.real_part(self.dtype)
        return self if part is self.dtype else self._view(self._shape, self.strides, 0, part)

    @real.setter
    def real(self, values: Any) -> None:
        self.real[...] = values

    @property
    def imag(self) -> Any:
        part = dtypes.real_part(self.dtype)
        if part is self.dtype:
            return np.broadcast_to(part.type(0), self._shape)
        return self._view(self._shape, self.strides, part.itemsize, part)

    @imag.setter
    def imag(self, values: Any) -> None:
        self.imag[...] = values

    def setflags(self, write: bool | None = None) -> None:
        if write is not None:
            self._writeable = bool(write)

    def __getattr__(self, name: str) -> Any:
        if name in _ABSENT.split():
            raise Absent(f"ndarray.{name}")
        raise AttributeError(f"'numpy.ndarray' object has no attribute '{name}'")

    # Elements.

    def _locate(self, key: Any) -> int | None:
        """The offset of the one element that a key names, if it is plainly that."""
        shape, offset = self._shape, self._offset
        if type(key) is int:
            if len(shape) == 1 and 0 <= key < shape[0]:
                return offset + key * self.strides[0]
        elif type(key) is tuple and len(key) == len(shape):
            for axis, i in enumerate(key):
                if type(i) is not int or not 0 <= i < shape[axis]:
                    return None
                offset += i * self.strides[axis]
            return offset
        return None

    def __getitem__(self, key: Any) -> Any:
        offset = self._locate(key)
        if offset is None:
            return indexing.get(self, key)
        dtype = self.dtype
        if dtype.names:
            return void.at(self._view((), (), offset - self._offset))
        return dtype.type.box(dtype.codec.load(self._data, offset))

    def __setitem__(self, key: Any, value: Any) -> None:
        if not self._writeable:
            self._check_writeable()
        offset = self._locate(key)
        codec = self.dtype.codec
        if offset is not None and isinstance(value, generic):
            # NumPy wraps a scalar into an unsigned type, and checks it against a signed one.
            checked = self.dtype.kind == "i"
            fitted = codec.accept(value) if checked else converted(value, self.dtype)
            codec.store(self._data, offset, fitted)
        elif offset is not None and isinstance(value, int | float | complex):
            codec.store(self._data, offset, codec.accept(value))
        else:
            indexing.put(self, key, value)

    def __len__(self) -> int:
        if not self._shape:
            raise TypeError("len() of unsized object")
        return self._shape[0]

    def __iter__(self) -> Iterator[Any]:
        if not self._shape:
            raise TypeError("iteration over a 0-d array")
        if self.ndim == 1 and self._is_c and self.dtype.kind in "biuf":
            return map(self.dtype.type.box, self._values())
        return map(self.__getitem__, range(len(self)))

    def __contains__(self, value: Any) -> bool:
        return bool(np.any(self == value))

    def item(self, *key: Any) -> Any:
        if key:
            return (self.flat[key[0]] if len(key) == 1 else self[key]).item()
        if self.size != 1:
            raise ValueError("can only convert an array of size 1 to a Python scalar")
        return self.dtype.codec.load(self._data, self._offset)

    def tolist(self) -> Any:
        items = list(self._values())
        for axis in range(self.ndim - 1, 0, -1):
            n = self._shape[axis]
            items = [items[i * n : i * n + n] for i in range(math.prod(self._shape[:axis]))]
        return items if self._shape else items[0]

    def tobytes(self, order: str = "C") -> bytes:
        return bytes(self.transpose(self._axes_in(order))._bytes())

    def tofile(self, fid: Any) -> None:
        from warpwalk.numpy._files import opened

        with opened(fid, "wb") as stream:
            stream.write(self.tobytes())

    def fill(self, value: Any) -> None:
        self[...] = value

    def sort(self, axis: int = -1, kind: str | None = None, order: Any = None) -> None:
        self[...] = np.sort(self, axis, kind, order)

    def partition(self, kth: Any, axis: int = -1) -> None:
        self[...] = np.partition(self, kth, axis)

    # Views and copies.

    def transpose(self, *axes: Any) -> ndarray:
        if not axes or axes[0] is None:
            return self.T
        order = [layout.axis_of(axis, self.ndim) for axis in _spread(axes)]
        if len(order) != self.ndim:
            raise ValueError("axes don't match array")
        if len(set(order)) != self.ndim:
            raise ValueError("repeated axis in transpose")
        shape, strides = self._shape, self.strides
        return self._view(tuple(shape[i] for i in order), tuple(strides[i] for i in order))

    def reshape(self, *shape: Any, order: str = "C") -> ndarray:
        target = _spread(shape)
        if target != self._shape:
            target = layout.completed(target, self.size)
        if order == "F":
            return self.T.reshape(target[::-1]).T
        strides = layout.reshaped(self._shape, self.strides, target, self.itemsize)
        return self.copy().reshape(target) if strides is None else self._view(target, strides)

    def flatten(self, order: str = "C") -> ndarray:
        data = bytearray(self.transpose(self._axes_in(order))._bytes())
        return wrap(data, self.dtype, (self.size,))

    def view(self, dtype: Any = None, type: Any = None) -> ndarray:
        if _is_array_class(dtype):
            dtype, type = None, dtype
        dtype = self.dtype if dtype is None else dtypes.dtype(dtype)
        shape, strides = self._shape, self.strides
        if dtype.itemsize != self.itemsize:
            self._check_recut(dtype.itemsize)
            shape = (*shape[:-1], shape[-1] * self.itemsize // dtype.itemsize)
            strides = (*strides[:-1], dtype.itemsize)
        view = self._view(shape, strides, 0, dtype)
        if type is None:
            return view
        other: ndarray = object.__new__(type)
        for name in ndarray.__slots__[1:]:
            setattr(other, name, getattr(view, name))
        other.__array_finalize__(self)
        return other

    def _check_recut(self, itemsize: int) -> None:
        if not self._shape:
            raise ValueError(
                "Changing the dtype of a 0d array is only supported if the itemsize is unchanged"
            )
        if self._shape[-1] != 1 and self.size and self.strides[-1] != self.itemsize:
            raise ValueError(
                "To change to a dtype of a different size, the last axis must be contiguous"
            )
        if self._shape[-1] * self.itemsize % itemsize:
            raise ValueError(
                "When changing to a larger dtype, its size must be a divisor of the total size "
                "in bytes of the last axis of the array."
            )

    def copy(self, order: str = "C") -> ndarray:
        return self.astype(self.dtype, order)

    def astype(
        self, dtype: Any, order: str = "K", casting: str = "unsafe", copy: bool = True
    ) -> ndarray:
        dtype = dtypes.dtype(dtype)
        if not copy and dtype == self.dtype and order == "K":
            return self
        if casting != "unsafe" and not np.can_cast(self.dtype, dtype, casting):
            raise TypeError(
                f"Cannot cast array data from {self.dtype!r} to {dtype!r} "
                f"according to the rule '{casting}'"
            )
        memory.check_size(self.size * dtype.itemsize)
        axes = self._axes_in(order)
        source = self.transpose(axes)
        if self.dtype.kind == "c" and dtype.kind not in "bc":
            discard_imaginary()
            source = source.real
        made = wrap(_cast(source._bytes(), source.dtype, dtype), dtype, source._shape)
        made._shape = self._shape
        made.strides = tuple(made.strides[axis] for axis in layout.inverse(axes))
        return made

    def __copy__(self) -> ndarray:
        return self.copy("K")

    def __deepcopy__(self, memo: Any) -> ndarray:
        return self.copy("K")

    def __reduce__(self) -> tuple[Any, ...]:
        return wrap, (bytearray(self._bytes()), self.dtype, self._shape)

    # Conversions.

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return np.array(self, dtype, copy=copy)

    @property
    def __array_interface__(self) -> dict[str, Any]:
        """Its address is made up. It tells buffers apart, and the views of one."""
        address = (id(memoryview(self._data).obj) << 32) + self._offset
        return {
            "data": (address, not self._writeable),
            "strides": None if self._is_c else self.strides,
            "descr": self.dtype.descr,
            "typestr": self.dtype.str,
            "shape": self._shape,
            "version": 3,
        }

    def __buffer__(self, flags: int) -> memoryview:
        return self.data

    def __bytes__(self) -> bytes:
        return self.tobytes()

    def __bool__(self) -> bool:
        if not self.size:
            raise ValueError(
                "The truth value of an empty array is ambiguous. "
                "Use `array.size > 0` to check that an array is not empty."
            )
        if self.size > 1:
            raise ValueError(
                "The truth value of an array with more than one element is ambiguous. "
                "Use a.any() or a.all()"
            )
        return bool(self.item())

    def _only(self) -> Any:
        if self._shape:
            raise TypeError("only 0-dimensional arrays can be converted to Python scalars")
        return self.item()

    def __int__(self) -> int:
        return int(self._only())

    def __float__(self) -> float:
        return float(self._only())

    def __complex__(self) -> complex:
        return complex(self._only())

    def __index__(self) -> int:
        if self._shape or self.dtype.kind not in "iu":
            raise TypeError("only integer scalar arrays can be converted to a scalar index")
        return index(self.item())

    def __format__(self, spec: str) -> str:
        if self._shape and spec:
            raise TypeError("unsupported format string passed to numpy.ndarray.__format__")
        return str(self) if self._shape else format(self[()], spec)

    def __str__(self) -> str:
        return str(np.array_str(self))

    def __repr__(self) -> str:
        return str(np.array_repr(self))


def _is_array_class(value: Any) -> bool:
    return isinstance(value, type) and issubclass(value, ndarray)


def _spread(arguments: tuple[Any, ...]) -> Shape:
    """`f(2, 3)` and `f((2, 3))` alike."""
    return layout.integers(arguments[0] if len(arguments) == 1 else arguments)


def _cast(data: Bytes, source: dtypes.dtype, target: dtypes.dtype) -> bytearray:
    size = source.itemsize
    integers = source.kind in "biu" and target.kind in "iu"
    if source == target or (integers and size == target.itemsize):
        return bytearray(data)
    count = len(data) // size
    if integers and size > target.itemsize:  # It keeps the low bytes.
        return bytearray(memory.as_words(data, target.itemsize)[:: size // target.itemsize])
    encode, decode = target.codec.encode, source.codec.decode
    if count > 1 and memory.is_uniform(data, size):
        return bytearray(encode(decode(data[:size]))) * count
    if size == 1 and count >= lanes.WORTHWHILE:
        return lanes.tabulate(list, data, source.codec, target.codec)
    pieces = (encode(decode(data[a * size : b * size])) for a, b in memory.chunks(count))
    return bytearray().join(pieces)


def wrap(data: Bytes, dtype: dtypes.dtype, shape: Shape, cls: type[ndarray] = ndarray) -> ndarray:
    """An array that takes these bytes for its own."""
    made = object.__new__(cls)
    made._data, made._offset, made._shape, made._writeable = data, 0, shape, True
    made.base, made.dtype = None, dtype
    made.strides = (0,) * len(shape) if 0 in shape else layout.row_major(shape, dtype.itemsize)
    return made


def of_values(values: Sequence[Any], dtype: dtypes.dtype, shape: Shape | None = None) -> ndarray:
    """An array of Python's numbers, which are converted as C would."""
    memory.check_size(len(values) * dtype.itemsize)
    data = bytearray()
    for start in range(0, len(values), memory.CHUNK):
        data += dtype.codec.encode(values[start : start + memory.CHUNK])
    return wrap(data, dtype, (len(values),) if shape is None else shape)


operators.install(ndarray)
for _name, _function in operators.ARITHMETIC.items():
    setattr(ndarray, f"__i{_name}__", operators.in_place(_function))
setattr(ndarray, "__pow__", operators.power)  # noqa: B010
for _name in _FUNCTIONS.split():
    setattr(ndarray, _name, operators.method(_name))
