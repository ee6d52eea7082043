"""New arrays: filled, counted, and grids."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy import _layout as layout
from warpwalk.numpy import _memory as memory
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._lanes import progression
from warpwalk.numpy._ndarray import ndarray, of_values, wrap


def zeros(shape: Any, dtype: Any = None, order: str = "C") -> Any:
    return ndarray(shape, dtype, order=order)


empty = zeros


def full(shape: Any, fill_value: Any, dtype: Any = None, order: str = "C") -> Any:
    value = asarray(fill_value, dtype)
    made = zeros(shape, value.dtype, order)
    made[...] = value
    return made


def ones(shape: Any, dtype: Any = None, order: str = "C") -> Any:
    return full(shape, 1, dtypes.dtype(dtype), order)


def zeros_like(
    a: Any, dtype: Any = None, order: str = "K", subok: bool = True, shape: Any = None
) -> Any:
    a = asarray(a)
    made = zeros(a.shape if shape is None else shape, a.dtype if dtype is None else dtype)
    if made.ndim == a.ndim and made.size:
        axes = a._axes_in(order)
        strides = layout.row_major(tuple(made.shape[axis] for axis in axes), made.itemsize)
        made.strides = tuple(strides[axis] for axis in layout.inverse(axes))
    return made


empty_like = zeros_like


def full_like(a: Any, fill_value: Any, *arguments: Any, **options: Any) -> Any:
    made = zeros_like(a, *arguments, **options)
    made[...] = fill_value
    return made


def ones_like(a: Any, *arguments: Any, **options: Any) -> Any:
    return full_like(a, 1, *arguments, **options)


def arange(start: Any = None, stop: Any = None, step: Any = None, dtype: Any = None) -> ndarray:
    if stop is None:
        if start is None:
            raise TypeError("arange() requires stop to be specified.")
        start, stop = 0, start
    bounds = [asarray(x) for x in (start or 0 * stop, stop, 1 if step is None else step)]
    dtype = np.result_type(int, *bounds) if dtype is None else dtypes.dtype(dtype)
    start, stop, step = (bound.item() for bound in bounds)
    count = max(0, math.ceil((stop - start) / step))
    memory.check_size(count * dtype.itemsize)
    if count < 2:
        return asarray([start][:count], dtype)
    # NumPy steps by the difference of the first two elements, in their own type.
    first = dtype.codec.accept(start)
    delta = dtype.codec.accept(start + step) - first
    if dtype.kind in "iu" and delta:
        if 0 <= first < first + (count - 1) * delta <= dtype.codec.max:
            return wrap(progression(first, delta, count, dtype.codec), dtype, (count,))
        return of_values(range(first, first + count * delta, delta), dtype)
    work = dtypes.FLOAT32 if dtype is dtypes.FLOAT16 else dtype
    made = _counting(count, work)
    if delta != 1:
        made = np.multiply(made, delta)
    if first:
        made = np.add(made, first)
    made = made.astype(dtype, copy=False)
    made[:2] = first, start + step
    return made


def _counting(count: int, dtype: dtypes.dtype) -> ndarray:
    """From one power of two to the next, the bits of whole floats rise in even steps."""
    if count <= memory.CHUNK or dtype.kind != "f" or count > 1 << 24:
        return of_values(range(count), dtype)
    bits, start = dtypes.sized("u", dtype.itemsize).codec, memory.CHUNK
    data = bytearray(dtype.codec.encode(range(start)))
    while start < count:
        first, second = bits.decode(dtype.codec.encode((start, start + 1)))
        data += progression(first, second - first, min(start, count - start), bits)
        start *= 2
    return wrap(data, dtype, (count,))


def linspace(
    start: Any,
    stop: Any,
    num: int = 50,
    endpoint: bool = True,
    retstep: bool = False,
    dtype: Any = None,
) -> Any:
    [num] = layout.integers(num)
    if num < 0:
        raise ValueError(f"Number of samples, {num}, must be non-negative.")
    ends = [end if np.isscalar(end) else asarray(end) for end in (start, stop)]
    work = np.result_type(*ends, 1.0)
    start, stop = (asarray(end, work) for end in ends)
    intervals = num - 1 if endpoint else num
    delta = stop - start
    step = delta / intervals if intervals > 0 else math.nan
    counts = arange(num, dtype=work).reshape(num, *[1] * delta.ndim)
    made = counts * (step if intervals > 0 else delta)
    if start.any():
        made += start
    if endpoint and num > 1:
        made[-1] = stop
    if dtype is not None:
        made = (np.floor(made) if dtypes.dtype(dtype).kind in "iu" else made).astype(dtype)
    return (made, step) if retstep else made


def logspace(
    start: Any, stop: Any, num: int = 50, endpoint: bool = True, base: Any = 10.0, dtype: Any = None
) -> Any:
    return asarray(np.power(base, linspace(start, stop, num, endpoint)), dtype)


def geomspace(
    start: Any, stop: Any, num: int = 50, endpoint: bool = True, dtype: Any = None
) -> Any:
    sign = np.sign(start)
    made = sign * logspace(np.log10(start / sign), np.log10(stop / sign), num, endpoint)
    made[:1] = start
    if endpoint and num > 1:
        made[-1] = stop
    return asarray(made, dtype)


def eye(N: int, M: int | None = None, k: int = 0, dtype: Any = None, order: str = "C") -> Any:
    made = zeros((N, N if M is None else M), dtype, order)
    np.fill_diagonal(made[max(0, -k) :, max(0, k) :], 1)
    return made


def identity(n: int, dtype: Any = None) -> Any:
    return eye(n, dtype=dtype)


def tri(N: int, M: int | None = None, k: int = 0, dtype: Any = None) -> Any:
    made = zeros((N, N if M is None else M), dtype)
    for i, row in enumerate(made):
        row[: max(0, i + k + 1)] = 1
    return made


def meshgrid(*axes: Any, copy: bool = True, sparse: bool = False, indexing: str = "xy") -> Any:
    if indexing not in ("xy", "ij"):
        raise ValueError("Valid values for `indexing` are 'xy' and 'ij'.")
    places = list(range(len(axes)))
    if indexing == "xy":
        places[:2] = places[1::-1]
    grids = [
        asarray(values).reshape([-1 if axis == place else 1 for axis in range(len(axes))])
        for values, place in zip(axes, places, strict=True)
    ]
    grids = grids if sparse else np.broadcast_arrays(*grids)
    return tuple(grid.copy() if copy else grid for grid in grids)


def ix_(*axes: Any) -> Any:
    arrays = [a.nonzero()[0] if a.dtype.kind == "b" else a for a in map(np.asarray, axes)]
    return meshgrid(*arrays, sparse=True, indexing="ij")


def indices(dimensions: Any, dtype: Any = int, sparse: bool = False) -> Any:
    grids = meshgrid(*(arange(n, dtype=dtype) for n in dimensions), sparse=sparse, indexing="ij")
    return grids if sparse else asarray(grids)


def fromfunction(
    function: Callable[..., Any], shape: Any, *, dtype: Any = float, **options: Any
) -> Any:
    return function(*indices(shape, dtype), **options)


def _counted(span: slice) -> Any:
    """An imaginary step is a number of points."""
    if isinstance(span.step, complex):
        return linspace(span.start or 0, span.stop, int(abs(span.step)))
    return arange(span.start or 0, span.stop, span.step)


class _Subscripted:
    def __init__(self, function: Callable[[Any], Any]) -> None:
        self._function = function

    def __getitem__(self, key: Any) -> Any:
        return self._function(key)


def _grid(key: Any, sparse: bool) -> Any:
    if isinstance(key, slice):
        return _counted(key)
    axes = [_counted(span) for span in key]
    dtype = np.result_type(*axes)
    grids = meshgrid(*(axis.astype(dtype) for axis in axes), sparse=sparse, indexing="ij")
    return grids if sparse else asarray(grids)


def _pieces(key: Any) -> list[Any]:
    items = key if isinstance(key, tuple) else (key,)
    return [_counted(item) if isinstance(item, slice) else item for item in items]


mgrid = _Subscripted(lambda key: _grid(key, sparse=False))
ogrid = _Subscripted(lambda key: _grid(key, sparse=True))
r_ = _Subscripted(lambda key: np.concatenate([np.atleast_1d(piece) for piece in _pieces(key)]))
c_ = _Subscripted(lambda key: np.column_stack(_pieces(key)))
s_ = _Subscripted(lambda key: key)
