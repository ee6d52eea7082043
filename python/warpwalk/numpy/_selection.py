"""Choosing elements by a condition, or by their indices."""

from __future__ import annotations

import itertools
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy import _layout as layout
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._joining import on_axis
from warpwalk.numpy._ndarray import ndarray, of_values, wrap
from warpwalk.numpy._promotion import common
from warpwalk.numpy._reductions import deliver
from warpwalk.numpy._shapes import along
from warpwalk.numpy._ufunc import operand, type_of

_FULL_IF_TRUE = bytes([0] + [255] * 255)


def flatnonzero(a: Any) -> ndarray:
    truths = asarray(a, bool)._bytes()
    return of_values(list(itertools.compress(range(len(truths)), truths)), dtypes.INT64)


def nonzero(a: Any) -> tuple[ndarray, ...]:
    a = asarray(a)
    if not a.ndim:
        raise ValueError(
            "Calling nonzero on 0d arrays is not allowed. "
            "Use np.atleast_1d(scalar).nonzero() instead."
        )
    return (flatnonzero(a),) if a.ndim == 1 else tuple(np.unravel_index(flatnonzero(a), a.shape))


def argwhere(a: Any) -> Any:
    return np.stack(nonzero(a), 1)


def where(condition: Any, *choices: Any) -> Any:
    """Blends the two arrays' bytes under a mask, all three being big integers."""
    if not choices:
        return nonzero(condition)
    if len(choices) != 2:
        raise ValueError("either both or neither of x and y should be given")
    operands = list(map(operand, choices))
    dtype = common(map(type_of, operands))
    truths, *pair = np.broadcast_arrays(
        asarray(condition, bool), *(asarray(asarray(one), dtype) for one in operands)
    )
    flags = truths.tobytes().translate(_FULL_IF_TRUE)
    mask = bytearray(pair[0].nbytes)
    for byte in range(dtype.itemsize):
        mask[byte :: dtype.itemsize] = flags
    yes, no = (int.from_bytes(one._bytes(), "little") for one in pair)
    blend = no ^ ((yes ^ no) & int.from_bytes(mask, "little"))
    return wrap(bytearray(blend.to_bytes(len(mask), "little")), dtype, truths.shape)


def select(condlist: Any, choicelist: Any, default: Any = 0) -> Any:
    made = default
    for condition, choice in reversed(list(zip(condlist, choicelist, strict=True))):
        made = where(condition, choice, made)
    return made


def choose(a: Any, choices: Any) -> Any:
    a = asarray(a)
    if np.any((a < 0) | (a >= len(choices))):
        raise ValueError("invalid entry in choice array")
    return select([a == i for i in range(len(choices))], choices, choices[0])


def take(
    a: Any, indices: Any, axis: int | None = None, out: Any = None, mode: str = "raise"
) -> Any:
    a, axis = on_axis(a, axis)
    indices, extent = asarray(indices, int), a.shape[axis]
    if mode != "raise":
        indices = indices % extent if mode == "wrap" else np.clip(indices, 0, extent - 1)
    return deliver(asarray(a[along(axis, indices)], order="C"), out)


def put(a: ndarray, ind: Any, v: Any) -> None:
    a.flat[np.ravel(ind)] = v


def putmask(a: ndarray, mask: Any, values: Any) -> None:
    a[...] = where(mask, np.resize(asarray(values, a.dtype), a.shape), a)


def compress(condition: Any, a: Any, axis: int | None = None) -> Any:
    return take(a, flatnonzero(condition), axis)


def extract(condition: Any, arr: Any) -> Any:
    return compress(condition, arr)


def _along_axis(a: ndarray, indices: Any, axis: int) -> tuple[Any, ...]:
    key = list(np.indices(a.shape, sparse=True))
    key[layout.axis_of(axis, a.ndim)] = indices
    return tuple(key)


def take_along_axis(arr: Any, indices: Any, axis: int | None = -1) -> Any:
    a, axis = on_axis(arr, axis)
    return a[_along_axis(a, indices, axis)]


def put_along_axis(arr: ndarray, indices: Any, values: Any, axis: int) -> None:
    arr[_along_axis(arr, indices, axis)] = values
