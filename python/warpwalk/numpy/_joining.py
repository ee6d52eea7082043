"""Arrays made of others: joined, split, repeated, rolled and padded."""

from __future__ import annotations

from collections.abc import Callable
from itertools import accumulate, pairwise
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._layout import as_shape, axis_of, integers
from warpwalk.numpy._ndarray import ndarray
from warpwalk.numpy._reductions import deliver
from warpwalk.numpy._refusals import Absent
from warpwalk.numpy._shapes import along


def _check_fit(first: ndarray, other: ndarray, index: int, axis: int) -> None:
    if other.ndim != first.ndim:
        raise ValueError(
            "all the input arrays must have same number of dimensions, but the array at index 0 "
            f"has {first.ndim} dimension(s) and the array at index {index} has {other.ndim} "
            "dimension(s)"
        )
    for i, (a, b) in enumerate(zip(first.shape, other.shape, strict=True)):
        if a != b and i != axis:
            raise ValueError(
                "all the input array dimensions except for the concatenation axis must match "
                f"exactly, but along dimension {i}, the array at index 0 has size {a} and the "
                f"array at index {index} has size {b}"
            )


def concatenate(arrays: Any, axis: int | None = 0, out: Any = None, *, dtype: Any = None) -> Any:
    parts = [np.ravel(part) if axis is None else asarray(part) for part in arrays]
    if not parts:
        raise ValueError("need at least one array to concatenate")
    if not parts[0].ndim:
        raise ValueError("zero-dimensional arrays cannot be concatenated")
    axis = axis_of(axis or 0, parts[0].ndim)
    for index, part in enumerate(parts):
        _check_fit(parts[0], part, index, axis)
    starts = [0, *accumulate(part.shape[axis] for part in parts)]
    shape = (*parts[0].shape[:axis], starts[-1], *parts[0].shape[axis + 1 :])
    order = "F" if all(part._is_fortran and not part._is_c for part in parts) else "C"
    made = ndarray(shape, dtype or np.result_type(*parts), order=order)
    for part, bounds in zip(parts, pairwise(starts), strict=True):
        made[along(axis, slice(*bounds))] = part
    return deliver(made, out)


concat = concatenate


def stack(arrays: Any, axis: int = 0, out: Any = None, *, dtype: Any = None) -> Any:
    parts = [asarray(part) for part in arrays]
    if not parts:
        raise ValueError("need at least one array to stack")
    if len({part.shape for part in parts}) > 1:
        raise ValueError("all input arrays must have the same shape")
    return concatenate([np.expand_dims(part, axis) for part in parts], axis, out, dtype=dtype)


def vstack(tup: Any, *, dtype: Any = None) -> Any:
    return concatenate(map(np.atleast_2d, tup), dtype=dtype)


def hstack(tup: Any, *, dtype: Any = None) -> Any:
    parts = list(map(np.atleast_1d, tup))
    return concatenate(parts, 1 if parts and parts[0].ndim > 1 else 0, dtype=dtype)


def dstack(tup: Any) -> Any:
    return concatenate(map(np.atleast_3d, tup), 2)


def column_stack(tup: Any) -> Any:
    return concatenate([a if a.ndim > 1 else a.reshape(-1, 1) for a in map(asarray, tup)], 1)


def append(arr: Any, values: Any, axis: int | None = None) -> Any:
    return concatenate((arr, values), axis)


def array_split(ary: Any, indices_or_sections: Any, axis: int = 0) -> list[ndarray]:
    a = asarray(ary)
    axis = axis_of(axis, a.ndim)
    if np.ndim(indices_or_sections):
        cuts = [0, *indices_or_sections, a.shape[axis]]
    elif (sections := int(indices_or_sections)) > 0:
        each, extra = divmod(a.shape[axis], sections)
        cuts = [i * each + min(i, extra) for i in range(sections + 1)]
    else:
        raise ValueError("number sections must be larger than 0.")
    return [a[along(axis, slice(*bounds))] for bounds in pairwise(cuts)]


def split(ary: Any, indices_or_sections: Any, axis: int = 0) -> list[ndarray]:
    if not np.ndim(indices_or_sections) and np.shape(ary)[axis] % indices_or_sections:
        raise ValueError("array split does not result in an equal division")
    return array_split(ary, indices_or_sections, axis)


def vsplit(ary: Any, indices_or_sections: Any) -> list[ndarray]:
    return split(ary, indices_or_sections)


def hsplit(ary: Any, indices_or_sections: Any) -> list[ndarray]:
    return split(ary, indices_or_sections, 1 if np.ndim(ary) > 1 else 0)


def on_axis(a: Any, axis: int | None) -> tuple[ndarray, int]:
    """No axis means the flattened array's."""
    a = np.ravel(a) if axis is None else asarray(a)
    return a, axis_of(axis or 0, a.ndim)


def delete(arr: Any, obj: Any, axis: int | None = None) -> Any:
    a, axis = on_axis(arr, axis)
    kept = np.ones(a.shape[axis], bool)
    kept[obj] = False
    return a[along(axis, kept)]


def insert(arr: Any, obj: Any, values: Any, axis: int | None = None) -> Any:
    a, axis = on_axis(arr, axis)
    extent = a.shape[axis]
    places = integers(range(extent)[obj] if isinstance(obj, slice) else obj)
    new = np.array(values, a.dtype, ndmin=a.ndim)
    if len(places) == 1:
        new = new if np.ndim(obj) else np.moveaxis(new, 0, axis)
        places *= new.shape[axis]
    new = np.broadcast_to(new, (*a.shape[:axis], len(places), *a.shape[axis + 1 :]))
    for place in places:
        if not -extent <= place <= extent:
            raise IndexError(f"index {place} is out of bounds for axis {axis} with size {extent}")
    ranks = [*range(extent), *(place + extent * (place < 0) - 0.5 for place in places)]
    return np.take(concatenate((a, new), axis), np.argsort(ranks), axis)


def tile(A: Any, reps: Any) -> Any:
    counts = as_shape(reps)
    a = np.array(A, copy=None, ndmin=len(counts))
    pairs = list(zip((1,) * (a.ndim - len(counts)) + counts, a.shape, strict=True))
    spaced = a.reshape([n for extent in a.shape for n in (1, extent)])
    spread = np.broadcast_to(spaced, [n for pair in pairs for n in pair])
    return spread.copy().reshape([count * extent for count, extent in pairs])


def repeat(a: Any, repeats: Any, axis: int | None = None) -> Any:
    a, axis = on_axis(a, axis)
    counts = as_shape(repeats)
    before, extent, after = a.shape[:axis], a.shape[axis], a.shape[axis + 1 :]
    if len(counts) == 1:
        spread = np.broadcast_to(np.expand_dims(a, axis + 1), (*before, extent, *counts, *after))
        return spread.copy().reshape(*before, extent * counts[0], *after)
    if len(counts) != extent:
        raise ValueError(
            f"operands could not be broadcast together with shape ({extent},) ({len(counts)},)"
        )
    return np.take(a, [i for i, count in enumerate(counts) for _ in range(count)], axis)


def resize(a: Any, new_shape: Any) -> Any:
    flat = np.ravel(a)
    made = ndarray(new_shape, flat.dtype)
    if flat.size:
        made[...] = tile(flat, -(-made.size // flat.size))[: made.size].reshape(made.shape)
    return made


def roll(a: Any, shift: Any, axis: Any = None) -> Any:
    a = asarray(a)
    if axis is None:
        return roll(a.reshape(-1), shift, 0).reshape(a.shape)
    for steps, one in zip(*np.broadcast_arrays(integers(shift), integers(axis)), strict=True):
        one = axis_of(one, a.ndim)
        head, tail = array_split(a, [-int(steps) % (a.shape[one] or 1)], one)
        a = concatenate((tail, head), one)
    return a


def _mirrored(i: int, period: int, last: int) -> int:
    return min(i % period, last - i % period) if period else 0


_PAD_SOURCES: dict[str, Callable[[int, int], int]] = {
    "edge": lambda i, n: min(max(i, 0), n - 1),
    "wrap": lambda i, n: i % n,
    "reflect": lambda i, n: _mirrored(i, 2 * n - 2, 2 * n - 2),
    "symmetric": lambda i, n: _mirrored(i, 2 * n, 2 * n - 1),
}


def pad(array: Any, pad_width: Any, mode: str = "constant", constant_values: Any = 0) -> Any:
    a = asarray(array)
    if mode != "constant" and mode not in _PAD_SOURCES:
        raise Absent(f"numpy.pad(mode={mode!r})")
    if asarray(pad_width).dtype.kind not in "iu":
        raise TypeError("`pad_width` must be of integral type.")
    widths = np.broadcast_to(pad_width, (a.ndim, 2)).tolist()
    fills = np.broadcast_to(constant_values, (a.ndim, 2))
    for axis, (before, after) in enumerate(widths):
        if min(before, after) < 0:
            raise ValueError("index can't contain negative values")
        n = a.shape[axis]
        margins = []
        for span, fill in zip((range(-before, 0), range(n, n + after)), fills[axis], strict=True):
            if mode == "constant":
                shape = (*a.shape[:axis], len(span), *a.shape[axis + 1 :])
                margins.append(np.full(shape, fill, a.dtype))
            else:
                margins.append(np.take(a, [_PAD_SOURCES[mode](i, n) for i in span], axis))
        a = concatenate((margins[0], a, margins[1]), axis)
    return a
