"""Sorting, searching and sets. Every sort is stable, and puts NaN last."""

from __future__ import annotations

import math
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import chain, repeat
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._dtypes import BOOL, INT64, dtype
from warpwalk.numpy._joining import on_axis
from warpwalk.numpy._ndarray import ndarray, of_values
from warpwalk.numpy._reductions import rows


def _key(a: ndarray) -> Callable[[Any], Any] | None:
    """What orders its values, if Python's own order will not do."""
    if a.dtype.kind == "c":
        return lambda z: (z.real, z.imag)
    if a.dtype.kind == "f" and math.isnan(sum(a._values())):
        return lambda x: (False, x) if x == x else (True, 0)
    return None


def _order(row: Sequence[Any], key: Callable[[Any], Any] | None) -> list[int]:
    return sorted(range(len(row)), key=list(map(key, row) if key else row).__getitem__)


def _by_rows(a: ndarray, axis: int, function: Callable[[Any], Any], result: dtype) -> ndarray:
    values = list(chain.from_iterable(map(function, rows(a, (axis,)))))
    made = of_values(values, result, (*a.shape[:axis], *a.shape[axis + 1 :], a.shape[axis]))
    return asarray(np.moveaxis(made, -1, axis), order="C")


def sort(a: Any, axis: int | None = -1, kind: Any = None, order: Any = None, **_: Any) -> Any:
    a, axis = on_axis(a, axis)
    if order is not None:
        return np.take_along_axis(a, argsort(a, axis, order=order), axis)
    key = _key(a)
    return _by_rows(a, axis, lambda row: sorted(row, key=key), a.dtype)


def argsort(a: Any, axis: int | None = -1, kind: Any = None, order: Any = None, **_: Any) -> Any:
    a, axis = on_axis(a, axis)
    if order is not None:
        first = [order] if isinstance(order, str) else list(order)
        a = a[first + [name for name in a.dtype.names or () if name not in first]]
    key = _key(a)
    return _by_rows(a, axis, lambda row: _order(row, key), INT64)


def partition(a: Any, kth: Any, axis: int | None = -1) -> Any:
    """A sorted array is partitioned at every place."""
    return sort(a, axis)


def argpartition(a: Any, kth: Any, axis: int | None = -1) -> Any:
    return argsort(a, axis)


def lexsort(keys: Any) -> Any:
    order = argsort(keys[0])
    for key in keys[1:]:
        order = order[argsort(asarray(key)[order])]
    return order


def searchsorted(a: Any, v: Any, side: str = "left", sorter: Any = None) -> Any:
    a, v = asarray(a) if sorter is None else asarray(a)[sorter], asarray(v)
    search = {"left": bisect_left, "right": bisect_right}.get(side)
    if search is None:
        raise ValueError(f"search side must be one of 'left' or 'right' (got {side!r} instead)")
    key = _key(a) or _key(v)
    table, wanted = (list(map(key, one._values()) if key else one._values()) for one in (a, v))
    made = of_values(list(map(search, repeat(table), wanted)), INT64, v.shape)
    return made if made.ndim else made[()]


def digitize(x: Any, bins: Any, right: bool = False) -> Any:
    bins, side = asarray(bins), "left" if right else "right"
    if bins.size and bins[0] > bins[-1]:
        return len(bins) - searchsorted(bins[::-1], x, side)
    return searchsorted(bins, x, side)


def unique(
    ar: Any,
    return_index: bool = False,
    return_inverse: bool = False,
    return_counts: bool = False,
    axis: int | None = None,
) -> Any:
    a = asarray(ar)
    values: list[Any]
    if axis is not None:
        values, key = list(map(tuple, rows(a, tuple({*range(a.ndim)} - {axis % a.ndim})))), None
    else:
        values, key = list(a._values()), _key(a)
        values = [x if x == x else math.nan for x in values] if key else values  # All NaNs are one.
    counts = Counter(values)
    distinct = sorted(counts, key=key)

    def each(table: dict[Any, int], keys: list[Any]) -> ndarray:
        return of_values(list(map(table.__getitem__, keys)), INT64)

    def firsts() -> ndarray:
        return each(
            dict(zip(reversed(values), reversed(range(len(values))), strict=True)), distinct
        )

    results = [of_values(distinct, a.dtype) if axis is None else np.take(a, firsts(), axis)]
    if return_index:
        results.append(firsts())
    if return_inverse:
        inverse = each({value: i for i, value in enumerate(distinct)}, values)
        results.append(inverse.reshape(a.shape) if axis is None else inverse)
    if return_counts:
        results.append(each(counts, distinct))
    return tuple(results) if len(results) > 1 else results[0]


def isin(
    element: Any, test_elements: Any, assume_unique: bool = False, invert: bool = False
) -> Any:
    a, members = asarray(element), set(asarray(test_elements)._values())
    return of_values([(x in members) != invert for x in a._values()], BOOL, a.shape)


def union1d(ar1: Any, ar2: Any) -> Any:
    return unique(np.concatenate((ar1, ar2), None))


def intersect1d(ar1: Any, ar2: Any, assume_unique: bool = False) -> Any:
    both = union1d(ar1, ar2)
    return both[isin(both, ar1) & isin(both, ar2)]


def setdiff1d(ar1: Any, ar2: Any, assume_unique: bool = False) -> Any:
    first = np.ravel(ar1) if assume_unique else unique(ar1)
    return first[isin(first, ar2, invert=True)]
