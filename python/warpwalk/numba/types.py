"""Numba's type objects: `float32`, `float32[:, ::1]`, and signatures such as `void(int32[:])`."""

from __future__ import annotations

import enum
import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np


class Type:
    """Two types are the same if their keys are."""

    def __init__(self, name: str, key: object = None) -> None:
        self.name = name
        self.key = name if key is None else key

    def __repr__(self) -> str:
        return self.name

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Type) and self.key == other.key)

    def __hash__(self) -> int:
        return hash(self.key)

    def __call__(self, *arguments: Any) -> Any:
        """A signature that returns this type, or else a value cast to it."""
        if len(arguments) == 1 and not isinstance(arguments[0], Type):
            return as_dtype(self).type(arguments[0])
        return Signature(self, arguments)

    def __getitem__(self, axes: slice | tuple[slice, ...]) -> Array:
        """An array. The axis that is written `::1` is contiguous."""
        steps = [axis.step for axis in (axes if isinstance(axes, tuple) else (axes,))]
        layout = "C" if steps[-1] == 1 else "F" if steps[0] == 1 else "A"
        return Array(self, len(steps), layout)


class Sized(Type):
    """What an array's element can be."""

    def __init__(self, name: str, itemsize: int) -> None:
        super().__init__(name)
        self.itemsize = itemsize
        self.bitwidth = 8 * itemsize


class Boolean(Sized):
    pass


class Number(Sized):
    pass


class Integer(Number):
    def __init__(self, name: str, itemsize: int) -> None:
        super().__init__(name, itemsize)
        self.signed = not name.startswith("u")
        self.minval = -(1 << self.bitwidth - 1) if self.signed else 0
        self.maxval = self.minval + (1 << self.bitwidth) - 1


class Float(Number):
    pass


class Complex(Number):
    def __init__(self, name: str, underlying_float: Float) -> None:
        super().__init__(name, 2 * underlying_float.itemsize)
        self.underlying_float = underlying_float


class CPointer(Sized):
    def __init__(self, dtype: Sized) -> None:
        super().__init__(f"{dtype}*", 8)
        self.dtype = dtype


class Field(NamedTuple):
    type: Sized
    offset: int


class Record(Sized):
    """An element of a structured array."""

    def __init__(self, fields: dict[str, Field], dtype: Any) -> None:
        listed = ", ".join(f"{name}: {field.type}" for name, field in fields.items())
        super().__init__(f"Record({listed})", dtype.itemsize)
        self.key = (*fields.items(), self.itemsize)
        self.fields = fields
        self.dtype = dtype


class NestedArray(Sized):
    """An array of fixed shape that lies in place, as in a record."""

    def __init__(self, dtype: Sized, shape: tuple[int, ...]) -> None:
        super().__init__(f"{dtype}{list(shape)}", dtype.itemsize * math.prod(shape))
        self.dtype = dtype
        self.shape = shape


class Array(Type):
    """Its layout is "C" or "F" if it is contiguous in that order, and "A" for any strides."""

    def __init__(self, dtype: Type, ndim: int, layout: str, readonly: bool = False) -> None:
        if not isinstance(dtype, Sized):
            raise TypeError(f"an array cannot hold {dtype}")
        name = f"{dtype}[{', '.join(':' * ndim) or '()'}]"
        super().__init__(name, (dtype.key, ndim, layout, readonly))
        self.dtype = dtype
        self.ndim = ndim
        self.layout = layout
        self.mutable = not readonly

    def __repr__(self) -> str:
        return f"array({self.dtype}, {self.ndim}d, {self.layout})"


class Tuple(Type):
    """`fields` are those of a named tuple."""

    def __init__(self, types: Iterable[Type], fields: tuple[str, ...] = ()) -> None:
        self.types = tuple(types)
        self.fields = fields
        self.count = len(self.types)
        listed = ", ".join(each.name for each in self.types) + "," * (self.count == 1)
        super().__init__(f"({listed})", (self.types, fields))


class UniTuple(Tuple):
    def __init__(self, dtype: Type, count: int) -> None:
        super().__init__([dtype] * count)
        self.dtype = dtype


class Opaque(Type):
    """The type of one object that is known while compiling, such as None or a device function."""

    def __init__(self, value: object) -> None:
        name = "None" if value is None else getattr(value, "__name__", type(value).__name__)
        super().__init__(name, (Opaque, value if isinstance(value, str | Type) else id(value)))
        self.value = value


class Compiled:
    """The base of functions that device code may call, and that a kernel may be passed."""


class Signature(NamedTuple):
    return_type: Type | None  # None leaves it to be inferred
    args: tuple[Type, ...]

    def __repr__(self) -> str:
        return f"{self.args} -> {self.return_type}"


void = none = Opaque(None)
boolean = bool_ = b1 = Boolean("bool", 1)
int8 = i1 = char = Integer("int8", 1)
int16 = i2 = short = Integer("int16", 2)
int32 = i4 = intc = Integer("int32", 4)
int64 = i8 = intp = int_ = long_ = longlong = ssize_t = Integer("int64", 8)
uint8 = u1 = byte = uchar = Integer("uint8", 1)
uint16 = u2 = ushort = Integer("uint16", 2)
uint32 = u4 = uintc = Integer("uint32", 4)
uint64 = u8 = uintp = uint = ulong = ulonglong = size_t = Integer("uint64", 8)
float16 = f2 = Float("float16", 2)
float32 = f4 = Float("float32", 4)
float64 = f8 = double = Float("float64", 8)
complex64 = c8 = Complex("complex64", float32)
complex128 = c16 = Complex("complex128", float64)

# Every name of a type, as `numba` exports them and a signature's text may use them.
NAMED: dict[str, Type] = {name: each for name, each in globals().items() if isinstance(each, Type)}
_BY_DTYPE = {each.name: each for each in NAMED.values() if isinstance(each, Sized)}
_from_dtype: dict[Any, Sized] = {}


def from_dtype(dtype: Any) -> Sized:
    """Raises ValueError for one that a kernel cannot use, such as `object`."""
    dtype = np.dtype(dtype)
    if dtype not in _from_dtype:
        _from_dtype[dtype] = _translate(dtype)
    return _from_dtype[dtype]


def _translate(dtype: Any) -> Sized:
    if getattr(dtype, "names", None):
        entries = {name: dtype.fields[name] for name in dtype.names}
        return Record({n: Field(from_dtype(e[0]), e[1]) for n, e in entries.items()}, dtype)
    if getattr(dtype, "subdtype", None):
        return NestedArray(from_dtype(dtype.subdtype[0]), dtype.subdtype[1])
    if dtype.name not in _BY_DTYPE or not getattr(dtype, "isnative", True):
        raise ValueError(f"a kernel cannot use the dtype {dtype}")
    return _BY_DTYPE[dtype.name]


def as_dtype(type: Type) -> Any:
    return type.dtype if isinstance(type, Record) else np.dtype(type.name)


def layout_of(shape: Sequence[int], strides: Sequence[int], itemsize: int) -> str:
    def is_dense(axes: Iterable[tuple[int, int]]) -> bool:
        expected = itemsize
        for extent, stride in axes:
            if extent != 1 and stride != expected:
                return False
            expected *= extent
        return True

    axes = list(zip(shape, strides, strict=True))
    return "C" if 0 in shape or is_dense(reversed(axes)) else "F" if is_dense(axes) else "A"


def typeof(value: Any) -> Type:
    """Raises ValueError for what has no type in a kernel, such as a list."""
    if isinstance(value, np.generic):
        return from_dtype(value.dtype)
    if isinstance(value, enum.Enum):
        return typeof(value.value)
    if isinstance(value, bool):
        return boolean
    if isinstance(value, int) and int64.minval <= value <= uint64.maxval:
        return int64 if value <= int64.maxval else uint64
    if isinstance(value, float):
        return float64
    if isinstance(value, complex):
        return complex128
    if isinstance(value, tuple):
        return Tuple(map(typeof, value), getattr(value, "_fields", ()))
    if value is None or isinstance(value, Compiled | Type):
        return Opaque(value)
    if all(hasattr(value, name) for name in ("dtype", "shape", "strides")):
        dtype = from_dtype(value.dtype)
        return Array(dtype, len(value.shape), layout_of(value.shape, value.strides, dtype.itemsize))
    raise ValueError(f"Cannot determine Numba type of {type(value)}")


def parse_signature(signature: object) -> Signature:
    """From `"void(int32[:])"`, `"int32[:], int32"`, `void(int32[:])` or a tuple of types."""
    parsed = signature
    if isinstance(signature, str):
        classes = {
            "Array": Array,
            "Tuple": Tuple,
            "UniTuple": UniTuple,
            "CPointer": CPointer,
            "bool": boolean,
        }
        parsed = eval(signature, {"__builtins__": {}}, NAMED | classes)
    if isinstance(parsed, tuple) and not isinstance(parsed, Signature):
        parsed = Signature(None, parsed)
    if not isinstance(parsed, Signature) or not all(isinstance(a, Type) for a in parsed.args):
        raise TypeError(f"invalid signature: {signature!r}")
    return parsed
