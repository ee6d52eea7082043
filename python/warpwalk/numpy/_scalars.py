"""The types of single elements, such as `np.float32`. A loop on the host spends its time here."""

from __future__ import annotations

import builtins
import math
import numbers
from collections.abc import Callable, Iterator
from operator import attrgetter
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy import _operators as operators
from warpwalk.numpy._codecs import discard_imaginary
from warpwalk.numpy._digits import scalar_text
from warpwalk.numpy._promotion import WEAK
from warpwalk.numpy._warnings import signal

_ARRAY_ATTRIBUTES = """T all any argmax argmin astype clip conj conjugate copy cumprod cumsum flags
    flat flatten max mean min nonzero prod ravel repeat reshape round squeeze std sum tobytes
    transpose var view"""


class generic:
    __slots__ = ()
    __module__ = "numpy"

    dtype: dtypes.dtype
    _value: Any
    box: Callable[[Any], Any]  # makes a scalar of a Python value that fits it exactly
    shape = strides = ()
    ndim = 0
    size = 1
    base = None

    def __new__(cls, value: Any = 0) -> Any:
        if not hasattr(cls, "dtype"):
            raise TypeError(f"cannot create 'numpy.{cls.__name__}' instances")
        if isinstance(value, generic):
            return cls.box(converted(value, cls.dtype))
        if isinstance(value, int | float | complex | str | None):
            return cls.box(cls.dtype.codec.accept(value))
        made = np.array(value, cls.dtype)
        return made if made.ndim else made[()]

    def item(self) -> Any:
        return self._value

    tolist = item

    @property
    def itemsize(self) -> int:
        return self.dtype.itemsize

    nbytes = itemsize

    @property
    def real(self) -> Any:
        return dtypes.real_part(self.dtype).type(self._value.real)

    @property
    def imag(self) -> Any:
        return dtypes.real_part(self.dtype).type(self._value.imag)

    def __array__(self, dtype: Any = None, copy: Any = None) -> Any:
        return np.array(self, dtype)

    def __getattr__(self, name: str) -> Any:
        if name not in _ARRAY_ATTRIBUTES.split():
            raise AttributeError(f"'numpy.{type(self).__name__}' object has no attribute '{name}'")
        found = getattr(np.array(self), name)
        if not callable(found):
            return self if name == "T" else found

        def call(*arguments: Any, **options: Any) -> Any:
            result = found(*arguments, **options)
            return result[()] if isinstance(result, np.ndarray) and not result.ndim else result

        return call

    def __getitem__(self, key: Any) -> Any:
        try:
            return np.array(self)[key]
        except IndexError:
            raise IndexError("invalid index to scalar variable.") from None

    def __iter__(self) -> Iterator[Any]:
        raise TypeError(f"'numpy.{type(self).__name__}' object is not iterable")

    def __bool__(self) -> builtins.bool:
        return builtins.bool(self._value)

    def __int__(self) -> int:
        return int(converted(self, dtypes.FLOAT64) if self.dtype.kind == "c" else self._value)

    def __float__(self) -> float:
        return float(converted(self, dtypes.FLOAT64) if self.dtype.kind == "c" else self._value)

    def __complex__(self) -> complex:
        return complex(self._value)

    def __hash__(self) -> int:
        return hash(self._value)

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.dtype, self._value)

    def __format__(self, spec: str) -> str:
        return format(self._value, spec)

    def __str__(self) -> str:
        return scalar_text(self._value, self.dtype)

    def __repr__(self) -> str:
        if self.dtype.kind == "b":
            return f"np.{self}_"
        return f"np.{self.dtype.name}({str(self).strip('()')})"


def _restore(dtype: dtypes.dtype, value: Any) -> Any:
    return dtype.type(value)


def converted(scalar: generic, dtype: dtypes.dtype) -> Any:
    """Its value after a cast."""
    value = scalar._value
    if scalar.dtype is dtype:
        return value
    if dtype.kind == "V" or scalar.dtype.kind == "V":
        return dtype.codec.accept(value)
    if scalar.dtype.kind == "c" and dtype.kind not in "bc":
        discard_imaginary()
        value = value.real
    return dtype.codec.fit(value)


class number(generic):
    __slots__ = ()

    def __class_getitem__(cls, parameters: Any) -> Any:
        return cls

    def __round__(self, digits: int | None = None) -> Any:
        return round(self._value) if digits is None else np.round(self, digits)

    def is_integer(self) -> builtins.bool:
        return float(self).is_integer()


class integer(number):
    __slots__ = ()

    def __index__(self) -> int:
        return int(self._value)

    def bit_count(self) -> int:
        return int(self).bit_count()

    @property
    def numerator(self) -> integer:
        return self

    denominator = 1


class signedinteger(integer):
    __slots__ = ()


class unsignedinteger(integer):
    __slots__ = ()


class inexact(number):
    __slots__ = ()


class floating(inexact):
    __slots__ = ()

    def as_integer_ratio(self) -> tuple[int, int]:
        return float(self).as_integer_ratio()


class complexfloating(inexact):
    __slots__ = ()

    def __new__(cls, real: Any = 0, imag: Any = None) -> Any:
        return super().__new__(cls, real if imag is None else complex(real, imag))


class void(generic):
    """A record, which is a window on its array."""

    __slots__ = ("_array",)
    _array: Any

    @classmethod
    def at(cls, array: Any) -> void:
        record = object.__new__(cls)
        record._array = array
        return record

    def __getattr__(self, name: str) -> Any:
        if name == "dtype":
            return self._array.dtype
        return self._array.item() if name == "_value" else super().__getattr__(name)

    def _field(self, key: Any) -> Any:
        return self._array[key if isinstance(key, str) else (self.dtype.names or ())[key]]

    def __getitem__(self, key: Any) -> Any:
        return self._field(key)[()]

    def __setitem__(self, key: Any, value: Any) -> None:
        self._field(key)[...] = value

    def __len__(self) -> int:
        return len(self.dtype.names or ())

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return f"np.void({self}, dtype={self.dtype})"


def _plan(function: str, left: type[Any], right: type[Any]) -> Callable[[Any, Any], Any] | None:
    """A short cut past arrays, for two scalars of these types."""
    ufunc = getattr(np, function)
    if not isinstance(ufunc, np.ufunc) or not all(t in WEAK or t in _TYPES for t in (left, right)):
        return None
    loop = ufunc.resolve(tuple(t if t in WEAK else t.dtype for t in (left, right)))
    get_left, get_right = (
        loop.accept if t in WEAK else attrgetter("_value") for t in (left, right)
    )
    kernel, fit, box = loop.kernel, loop.result.codec.fit, loop.result.type.box
    warns = loop.result.kind in "iu" and function in ("add", "subtract", "multiply")

    def run(a: Any, b: Any) -> Any:
        x, y = get_left(a), get_right(b)
        try:
            exact = kernel(x, y)
        except (ArithmeticError, ValueError):
            exact = loop.rescue((x, y), f"scalar {function}")
        value = fit(exact)
        if value != exact and (warns or value in (math.inf, -math.inf)):
            signal("over", f"scalar {function}")
        return box(value)

    return run


def _operator(function: str, reflected: builtins.bool) -> operators.Method:
    general = operators.binary(function, reflected)
    plans: dict[tuple[type, type], Callable[[Any, Any], Any] | None] = {}

    def call(self: Any, other: Any) -> Any:
        a, b = (other, self) if reflected else (self, other)
        key = type(a), type(b)
        try:
            plan = plans[key]
        except KeyError:
            plan = plans[key] = _plan(function, *key)
        if plan:
            return plan(a, b)
        if function == "multiply" and isinstance(other, list | tuple):
            return other * self.__index__() if isinstance(self, integer) else NotImplemented
        return general(self, other)

    return call


def _concrete(dtype: dtypes.dtype, *bases: type) -> Any:
    members = {"__slots__": ("_value",), "__module__": "numpy", "dtype": dtype}
    cls: Any = type(dtype.name, bases, members)
    new: Any = bases[-1].__new__

    def box(value: Any) -> Any:
        scalar = object.__new__(cls)
        scalar._value = value
        return scalar

    def box_builtin(value: Any) -> Any:
        scalar = new(cls, value)
        scalar._value = value
        return scalar

    cls.box = staticmethod(box_builtin if len(bases) > 1 else box)
    return cls


operators.install(generic, _operator)

bool = bool_ = _concrete(dtypes.BOOL, generic)
int8 = byte = _concrete(dtypes.INT8, signedinteger)
int16 = short = _concrete(dtypes.INT16, signedinteger)
int32 = intc = _concrete(dtypes.INT32, signedinteger)
int64 = int_ = intp = long = longlong = _concrete(dtypes.INT64, signedinteger)
uint8 = ubyte = _concrete(dtypes.UINT8, unsignedinteger)
uint16 = ushort = _concrete(dtypes.UINT16, unsignedinteger)
uint32 = uintc = _concrete(dtypes.UINT32, unsignedinteger)
uint64 = uint = uintp = ulong = ulonglong = _concrete(dtypes.UINT64, unsignedinteger)
float16 = half = _concrete(dtypes.FLOAT16, floating)
float32 = single = _concrete(dtypes.FLOAT32, floating)
float64 = double = _concrete(dtypes.FLOAT64, floating, float)
complex64 = csingle = _concrete(dtypes.COMPLEX64, complexfloating)
complex128 = cdouble = _concrete(dtypes.COMPLEX128, complexfloating, complex)

False_, True_ = _TRUTHS = bool.box(False), bool.box(True)
bool.box = staticmethod(_TRUTHS.__getitem__)

_TYPES = {bool, int8, int16, int32, int64, uint8, uint16, uint32, uint64}
_TYPES |= {float16, float32, float64, complex64, complex128}

for _abstract in (
    number,
    integer,
    signedinteger,
    unsignedinteger,
    inexact,
    floating,
    complexfloating,
):
    _abstract.__module__ = void.__module__ = "numpy"
numbers.Integral.register(integer)
numbers.Real.register(floating)
numbers.Complex.register(inexact)
