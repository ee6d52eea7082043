"""Arrays from what Python has: numbers, nested sequences, iterators and buffers."""

from __future__ import annotations

import array as arrays
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import Any

from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy._layout import Shape
from warpwalk.numpy._ndarray import ndarray, of_values, wrap
from warpwalk.numpy._promotion import common
from warpwalk.numpy._refusals import Absent
from warpwalk.numpy._scalars import converted, generic, void

_PLAIN = (bool, int, float, complex)
_LEAVES = (*_PLAIN, generic, str, bytes, type(None))


def _ragged(shape: Shape) -> ValueError:
    return ValueError(
        "setting an array element with a sequence. The requested array has an inhomogeneous "
        f"shape after {len(shape)} dimensions. The detected shape was {shape} + inhomogeneous part."
    )


def _nested(value: Any, dtype: dtypes.dtype | None) -> ndarray:
    """Takes the nesting apart a level at a time, so that no Python call is made for a leaf."""
    leaves = (*_LEAVES, tuple) if dtype and dtype.names else _LEAVES
    items = [value]
    shape: Shape = ()
    while True:
        types = set(map(type, items))
        if all(issubclass(one, leaves) for one in types):
            return _flat(items, types, dtype, shape)
        if not types <= {list, tuple, range}:
            return _stacked(items, dtype, shape)
        lengths = set(map(len, items))
        if len(lengths) > 1:
            raise _ragged(shape)
        shape += (lengths.pop(),)
        items = list(chain.from_iterable(items))


def _stacked(items: list[Any], dtype: dtypes.dtype | None, shape: Shape) -> ndarray:
    parts = [asarray(item, dtype) for item in items]
    if len({part.shape for part in parts}) > 1:
        raise _ragged(shape)
    dtype = dtype or common({part.dtype for part in parts})
    data = bytearray().join(part.astype(dtype, copy=False)._bytes() for part in parts)
    return wrap(data, dtype, shape + parts[0].shape)


def _discover(items: list[Any], types: set[type]) -> dtypes.dtype:
    if void in types:
        return dtypes.dtype(items[0].dtype)
    found = {dtypes.dtype(_number_type(one)) for one in types}
    if int in types:
        whole = items if len(types) == 1 else [item for item in items if type(item) is int]
        least, most = min(whole), max(whole)
        if least < -(1 << 63) or most >= 1 << 64:
            raise Absent("dtype=object")
        if most >= 1 << 63:
            found = found | {dtypes.UINT64} if least < 1 << 63 else {dtypes.UINT64}
    return common(found) if found else dtypes.FLOAT64


def _number_type(of: type) -> type:
    if issubclass(of, generic):
        return of
    return next((one for one in (*_PLAIN, str, bytes) if issubclass(of, one)), object)


def _flat(items: list[Any], types: set[type], dtype: dtypes.dtype | None, shape: Shape) -> ndarray:
    dtype = dtype or _discover(items, types)
    accept = dtype.codec.accept
    if dtype.kind in "iu" and types == {int}:
        accept(min(items))
        accept(max(items))
    elif not (dtype.kind in "bfc" and types <= {bool, int, float}):
        items = [converted(x, dtype) if isinstance(x, generic) else accept(x) for x in items]
    return of_values(items, dtype, shape)


def _fresh(value: Any, dtype: dtypes.dtype | None) -> ndarray:
    if isinstance(value, (*_LEAVES, list, tuple, range)):
        return _nested(value, dtype)
    if hasattr(value, "__array__"):
        return asarray(value.__array__())
    if isinstance(value, bytearray | memoryview | arrays.array):
        return frombuffer(value, memoryview(value).format)
    if isinstance(value, Sequence) or (hasattr(value, "shape") and hasattr(value, "__getitem__")):
        return _nested([value[i] for i in range(len(value))], dtype)
    if dtype is None:
        raise Absent("dtype=object")
    return of_values([dtype.codec.accept(value)], dtype, ())


def array(
    object: Any,
    dtype: Any = None,
    *,
    copy: bool | None = True,
    order: str | None = "K",
    subok: bool = False,
    ndmin: int = 0,
) -> ndarray:
    dtype = None if dtype is None else dtypes.dtype(dtype)
    made = object if isinstance(object, ndarray) else _fresh(object, dtype)
    is_new = isinstance(object, (*_LEAVES, list, tuple, range))
    in_order = made._is_c if order == "C" else made._is_fortran if order == "F" else True
    if (copy and not is_new) or not in_order or (dtype and dtype != made.dtype):
        if copy is False:
            raise ValueError("Unable to avoid copy while creating an array as requested.")
        made = made.astype(dtype or made.dtype, order or "K")
    return made.reshape((1,) * (ndmin - made.ndim) + made.shape) if ndmin > made.ndim else made


def asarray(
    a: Any, dtype: Any = None, order: str | None = None, *, copy: bool | None = None
) -> ndarray:
    if type(a) is ndarray and (dtype is None or dtype is a.dtype) and not (order or copy):
        return a
    return array(a, dtype, copy=copy, order=order)


asanyarray = asarray


def ascontiguousarray(a: Any, dtype: Any = None) -> ndarray:
    return array(a, dtype, copy=None, order="C", ndmin=1)


def asfortranarray(a: Any, dtype: Any = None) -> ndarray:
    return array(a, dtype, copy=None, order="F", ndmin=1)


def copy(a: Any, order: str = "K") -> ndarray:
    return array(a, order=order)


def astype(x: Any, dtype: Any, *, copy: bool = True) -> Any:
    return x.astype(dtype, copy=copy)


def frombuffer(buffer: Any, dtype: Any = None, count: int = -1, offset: int = 0) -> ndarray:
    dtype = dtypes.dtype(dtype)
    size = (buffer if isinstance(buffer, ndarray) else memoryview(buffer)).nbytes - offset
    if count < 0 and size % dtype.itemsize:
        raise ValueError("buffer size must be a multiple of element size")
    if count * dtype.itemsize > size:
        raise ValueError("buffer is smaller than requested size")
    return ndarray(size // dtype.itemsize if count < 0 else count, dtype, buffer, offset)


def fromiter(iter: Iterable[Any], dtype: Any, count: int = -1) -> ndarray:
    return array(list(iter if count < 0 else islice(iter, count)), dtype)


def isscalar(element: Any) -> bool:
    return element is not None and isinstance(element, _LEAVES)


def iterable(y: Any) -> bool:
    try:
        iter(y)
    except TypeError:
        return False
    return True


def require(a: Any, dtype: Any = None, requirements: Any = None) -> ndarray:
    needs = {need[0].upper() for need in requirements or ()}
    made = asarray(a, dtype, "F" if "F" in needs else "C" if "C" in needs else None)
    return made if all(made.flags[need] for need in needs - {"E"}) else made.copy("K")
