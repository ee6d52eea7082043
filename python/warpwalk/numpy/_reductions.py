"""Folding an array along its axes: `sum`, `max`, `argmax`, `cumsum` and their kin."""

from __future__ import annotations

import builtins
import functools
import itertools
import math
from array import array
from collections.abc import Callable, Iterator, Sequence
from operator import add, indexOf
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy import _layout as layout
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._layout import Shape
from warpwalk.numpy._ndarray import ndarray, of_values
from warpwalk.numpy._summation import float_sums
from warpwalk.numpy._ufunc import Kernel, ufunc

Fold = Callable[[Sequence[Any]], Any]


def rows(a: ndarray, axes: Shape) -> Iterator[Sequence[Any]]:
    """The values along some axes, for each place along the others."""
    kept = [axis for axis in range(a.ndim) if axis not in axes]
    if not kept:
        return iter([a._values()])
    values, length = a.transpose(kept + sorted(axes))._values(), _count(a, axes)
    return (values[i * length : (i + 1) * length] for i in range(_count(a, kept)))


def _count(a: ndarray, axes: Sequence[int]) -> int:
    return math.prod(a.shape[axis] for axis in axes)


def reduced_shape(a: ndarray, axes: Shape, keepdims: bool) -> Shape:
    return tuple(1 if i in axes else n for i, n in enumerate(a.shape) if keepdims or i not in axes)


def deliver(made: Any, out: Any) -> Any:
    if out is None:
        return made if made.ndim else made[()]
    out[...] = made
    return out


def _working_type(function: ufunc, a: ndarray, dtype: Any, out: Any) -> dtypes.dtype:
    if dtype is not None:
        return dtypes.dtype(dtype)
    if out is not None:
        return dtypes.dtype(np.result_type(out, a))
    if function.__name__ in ("add", "multiply") and a.dtype.kind in "biu":
        return dtypes.UINT64 if a.dtype.kind == "u" else dtypes.INT64
    return function.resolve((a.dtype, a.dtype)).result


def _step(function: ufunc, dtype: dtypes.dtype) -> Kernel:
    loop, fit = function.resolve((dtype, dtype)), dtype.codec.fit
    if function.__name__ not in ("add", "multiply"):
        return lambda x, y: fit(loop.rescue((x, y), "reduce"))
    kernel = loop.kernel
    if dtype is dtypes.FLOAT64 or (function.__name__ == "add" and dtype.kind in "biu"):
        return kernel
    return lambda x, y: fit(kernel(x, y))


def _extreme(pick: Fold, dtype: dtypes.dtype) -> Fold:
    def with_nan(row: Sequence[Any]) -> Any:
        suspect = math.isnan(builtins.sum(row))
        return math.nan if suspect and builtins.any(map(math.isnan, row)) else pick(row)

    return with_nan if dtype.kind == "f" else pick


def _fold(function: ufunc, dtype: dtypes.dtype) -> Fold:
    match function.__name__:
        case "add":
            return builtins.sum
        case "logical_and":
            return builtins.all
        case "logical_or":
            return builtins.any
        case "maximum" if dtype.kind != "c":
            return _extreme(builtins.max, dtype)
        case "minimum" if dtype.kind != "c":
            return _extreme(builtins.min, dtype)
    return functools.partial(functools.reduce, _step(function, dtype))


def reduce(
    function: ufunc,
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    keepdims: bool = False,
    initial: Any = None,
    where: Any = True,
) -> Any:
    a = asarray(a)
    axes = layout.axes_of(axis if a.ndim else None, a.ndim)
    work = _working_type(function, a, dtype, out)
    shape = reduced_shape(a, axes, keepdims)
    neutral = initial if function.identity is None else function.identity
    if neutral is None and (where is not True or not _count(a, axes)):
        raise ValueError(
            f"zero-size array to reduction operation {function.__name__} which has no identity"
        )
    if where is not True:
        a = np.where(where, a, asarray(neutral).astype(a.dtype))
    if not a.size:
        made = np.full(shape, asarray(neutral or 0), work)
    elif function.__name__ == "add" and work.kind in "fc":
        made = float_sums(a, axes, work).reshape(shape)
    else:
        widens = a.dtype.kind in "biu" and np.can_cast(a.dtype, work)
        source = a if widens else a.astype(work, copy=False)
        made = of_values(list(map(_fold(function, work), rows(source, axes))), work, shape)
    if a.ndim - len(axes) > 1 and not a._is_c:  # The axes that are left keep their order in memory.
        ordered = np.empty_like(a, work, shape=reduced_shape(a, axes, True)).reshape(shape)
        made = deliver(made, ordered)
    return deliver(made if initial is None else asarray(function(work.type(initial), made)), out)


def _running(function: ufunc, dtype: dtypes.dtype) -> Fold:
    step = _step(function, dtype)

    def in_floats(row: Sequence[float]) -> Sequence[float]:
        """The array reads back each total as it grows, and so has rounded it."""
        totals = array("f", row[:1])
        totals.extend(map(add, row[1:], totals))
        return totals

    if function.__name__ == "add" and dtype is dtypes.FLOAT32:
        return in_floats
    return lambda row: itertools.accumulate(row, step)


def accumulate(
    function: ufunc, a: Any, axis: Any = None, dtype: Any = None, out: Any = None
) -> Any:
    a = asarray(a) if axis is not None else np.ravel(a)
    axis = layout.axis_of(axis or 0, a.ndim)
    work = _working_type(function, a, dtype, out)
    source = np.moveaxis(a, axis, -1).astype(work, copy=False)
    totals = map(_running(function, work), rows(source, (a.ndim - 1,)))
    made = of_values(list(itertools.chain.from_iterable(totals)), work, source.shape)
    return deliver(np.moveaxis(made, -1, axis).copy(), out)


def sum(a: Any, *arguments: Any, **options: Any) -> Any:
    if isinstance(a, Iterator):
        raise TypeError(
            "Calling np.sum(generator) is deprecated."
            "Use np.sum(np.fromiter(generator)) or the python sum builtin instead."
        )
    return reduce(np.add, a, *arguments, **options)


def prod(a: Any, *arguments: Any, **options: Any) -> Any:
    return reduce(np.multiply, a, *arguments, **options)


def _untyped(name: str) -> Callable[..., Any]:
    def fold(a: Any, axis: Any = None, *arguments: Any, **options: Any) -> Any:
        return reduce(getattr(np, name), a, axis, None, *arguments, **options)

    return fold


max = amax = _untyped("maximum")
min = amin = _untyped("minimum")
all = _untyped("logical_and")
any = _untyped("logical_or")


def ptp(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return max(a, axis, keepdims=keepdims) - min(a, axis, keepdims=keepdims)


def count_nonzero(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    return sum(asarray(a, bool), axis, keepdims=keepdims)


def cumsum(a: Any, axis: int | None = None, dtype: Any = None, out: Any = None) -> Any:
    return accumulate(np.add, a, axis, dtype, out)


def cumprod(a: Any, axis: int | None = None, dtype: Any = None, out: Any = None) -> Any:
    return accumulate(np.multiply, a, axis, dtype, out)


def _position_of(pick: Fold) -> Callable[..., Any]:
    def find(a: Any, axis: int | None = None, out: Any = None, *, keepdims: bool = False) -> Any:
        a = asarray(a)
        axes, extreme = layout.axes_of(axis, a.ndim), _extreme(pick, a.dtype)
        if not _count(a, axes):
            raise ValueError(f"attempt to get arg{pick.__name__} of an empty sequence")

        def position(row: Sequence[Any]) -> int:
            best = extreme(row)
            return indexOf(row, best) if best == best else indexOf(map(math.isnan, row), True)

        found = list(map(position, rows(a, axes)))
        return deliver(of_values(found, dtypes.INT64, reduced_shape(a, axes, keepdims)), out)

    return find


argmax = _position_of(builtins.max)
argmin = _position_of(builtins.min)
