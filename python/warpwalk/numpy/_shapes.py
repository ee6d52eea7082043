"""The same elements in another arrangement: views where possible."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _layout as layout
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._layout import Shape, axes_of, axis_of
from warpwalk.numpy._ndarray import ndarray


def shape(a: Any) -> Shape:
    return tuple((a if hasattr(a, "shape") else asarray(a)).shape)


def ndim(a: Any) -> int:
    return len(shape(a))


def size(a: Any, axis: int | None = None) -> int:
    return math.prod(shape(a)) if axis is None else shape(a)[axis]


def reshape(a: Any, shape: Any, order: str = "C") -> ndarray:
    return asarray(a).reshape(shape, order=order)


def ravel(a: Any, order: str = "C") -> ndarray:
    array = asarray(a)
    ordered = array.transpose(array._axes_in(order))
    return ordered.reshape(-1) if ordered._is_c else ordered.flatten()


def transpose(a: Any, axes: Any = None) -> ndarray:
    return asarray(a).transpose(axes)


permute_dims = transpose


def swapaxes(a: Any, axis1: int, axis2: int) -> ndarray:
    axes = list(range(ndim(a)))
    first, second = axis_of(axis1, len(axes)), axis_of(axis2, len(axes))
    axes[first], axes[second] = second, first
    return transpose(a, axes)


def moveaxis(a: Any, source: Any, destination: Any) -> Any:
    a = asarray(a)
    moved = dict(zip(axes_of(destination, a.ndim), axes_of(source, a.ndim), strict=True))
    others = (axis for axis in range(a.ndim) if axis not in moved.values())
    return a.transpose([moved[i] if i in moved else next(others) for i in range(a.ndim)])


def squeeze(a: Any, axis: Any = None) -> Any:
    a = asarray(a)
    axes = axes_of(axis, a.ndim)
    if axis is not None and any(a.shape[one] != 1 for one in axes):
        raise ValueError("cannot select an axis to squeeze out which has size not equal to one")
    return a.reshape([n for i, n in enumerate(a.shape) if n != 1 or i not in axes])


def expand_dims(a: Any, axis: Any) -> Any:
    a = asarray(a)
    count = a.ndim + len(layout.integers(axis))
    new, old = axes_of(axis, count), iter(a.shape)
    return a.reshape([1 if i in new else next(old) for i in range(count)])


def _at_least(*shapes: Callable[..., Shape]) -> Callable[..., Any]:
    """`shapes` make the new shape from the extents of one with no axes, one axis..."""

    def widen(*arrays: Any) -> Any:
        made = [
            a.reshape(shapes[a.ndim](*a.shape)) if a.ndim < len(shapes) else a
            for a in map(asarray, arrays)
        ]
        return made[0] if len(made) == 1 else tuple(made)

    return widen


atleast_1d = _at_least(lambda: (1,))
atleast_2d = _at_least(lambda: (1, 1), lambda n: (1, n))
atleast_3d = _at_least(lambda: (1, 1, 1), lambda n: (1, n, 1), lambda m, n: (m, n, 1))


def broadcast_shapes(*shapes: Any) -> Shape:
    return layout.broadcast([layout.as_shape(one) for one in shapes])


def broadcast_to(array: Any, shape: Any) -> ndarray:
    a, shape = asarray(array), layout.as_shape(shape)
    strides = layout.stretched(a.shape, a.strides, shape)
    if strides is None:
        raise ValueError(
            "operands could not be broadcast together with remapped shapes [original->remapped]: "
            f"{layout.compact(a.shape)}  and requested shape {layout.compact(shape)}"
        )
    view = a._view(shape, strides)
    view.setflags(write=False)
    return view


def broadcast_arrays(*arrays: Any) -> tuple[ndarray, ...]:
    parts = [asarray(one) for one in arrays]
    whole = layout.broadcast([part.shape for part in parts])
    return tuple(part if part.shape == whole else broadcast_to(part, whole) for part in parts)


def along(axis: int, key: Any) -> tuple[Any, ...]:
    """The subscript that applies a key to one axis."""
    return (*[slice(None)] * axis, key)


def flip(m: Any, axis: Any = None) -> Any:
    m = asarray(m)
    axes = axes_of(axis, m.ndim)
    return m[tuple(slice(None, None, -1 if i in axes else 1) for i in range(m.ndim))]


def flipud(m: Any) -> Any:
    return flip(m, 0)


def fliplr(m: Any) -> Any:
    return flip(m, 1)


def rot90(m: Any, k: int = 1, axes: tuple[int, int] = (0, 1)) -> ndarray:
    turned = asarray(m)
    for _ in range(k % 4):
        turned = swapaxes(flip(turned, axes[1]), *axes)
    return turned


def _diagonal(a: ndarray, offset: int, axis1: int, axis2: int) -> ndarray:
    if a.ndim < 2:
        raise ValueError("diag requires an array of at least two dimensions")
    a = moveaxis(a, (axis1, axis2), (-2, -1))[..., max(0, -offset) :, max(0, offset) :]
    return a._view((*a.shape[:-2], min(a.shape[-2:])), (*a.strides[:-2], sum(a.strides[-2:])))


def diagonal(a: Any, offset: int = 0, axis1: int = 0, axis2: int = 1) -> ndarray:
    view = _diagonal(asarray(a), offset, axis1, axis2)
    view.setflags(write=False)
    return view


def fill_diagonal(a: ndarray, val: Any) -> None:
    a._view((min(a.shape),), (sum(a.strides),)).flat = val


def diag(v: Any, k: int = 0) -> Any:
    v = asarray(v)
    if v.ndim == 2:
        return diagonal(v, k)
    if v.ndim != 1:
        raise ValueError("Input must be 1- or 2-d.")
    made = np.zeros((v.size + abs(k),) * 2, v.dtype)
    _diagonal(made, k, 0, 1)[...] = v
    return made


def tril(m: Any, k: int = 0) -> Any:
    m = asarray(m)
    return np.where(np.tri(*m.shape[-2:], k=k, dtype=bool), m, m.dtype.type(0))


def triu(m: Any, k: int = 0) -> Any:
    m = asarray(m)
    return np.where(np.tri(*m.shape[-2:], k=k - 1, dtype=bool), m.dtype.type(0), m)


def tril_indices(n: int, k: int = 0, m: int | None = None) -> Any:
    return np.nonzero(np.tri(n, m, k, bool))


def triu_indices(n: int, k: int = 0, m: int | None = None) -> Any:
    return np.nonzero(~np.tri(n, m, k - 1, bool))


def diag_indices(n: int, ndim: int = 2) -> Any:
    return (np.arange(n),) * ndim


def ndindex(*shape: Any) -> Iterator[Shape]:
    return product(*map(range, layout.as_shape(shape[0] if len(shape) == 1 else shape)))


def ndenumerate(arr: Any) -> Iterator[tuple[Shape, Any]]:
    return zip(ndindex(shape(arr)), ravel(arr), strict=True)


def nditer(op: Any, *, op_flags: Any = None) -> Iterator[Any]:
    """Each element as an array of no axes, in the order of memory."""
    several = isinstance(op, list | tuple)
    arrays = broadcast_arrays(*op) if several else (asarray(op),)
    axes = arrays[0]._axes_in("K")
    arrays = tuple(array.transpose(axes) for array in arrays)
    for place in ndindex(arrays[0].shape):
        found = tuple(array[(*place, ...)] for array in arrays)
        yield found if len(found) > 1 else found[0]


def unravel_index(indices: Any, shape: Any) -> tuple[Any, ...]:
    rest, shape = asarray(indices)[()], layout.as_shape(shape)
    for bound in (rest.min(), rest.max()) if rest.size else ():
        if not 0 <= bound < math.prod(shape):
            raise ValueError(
                f"index {bound} is out of bounds for array with size {math.prod(shape)}"
            )
    steps = layout.row_major(shape, 1)
    return tuple(rest // step % extent for step, extent in zip(steps, shape, strict=True))


def ravel_multi_index(multi_index: Any, dims: Any) -> Any:
    flat: Any = 0
    for index, extent in zip(map(np.int64, multi_index), dims, strict=True):
        if np.any((index < 0) | (index >= extent)):
            raise ValueError("invalid entry in coordinates array")
        flat = flat * extent + index
    return flat


def apply_along_axis(
    func1d: Callable[..., Any], axis: int, arr: Any, *arguments: Any, **options: Any
) -> Any:
    rows = moveaxis(arr, axis, -1)
    results = asarray([func1d(rows[i], *arguments, **options) for i in ndindex(rows.shape[:-1])])
    added, axis = range(results.ndim - 1), axis_of(axis, rows.ndim)
    results = results.reshape(rows.shape[:-1] + results.shape[1:])
    return moveaxis(results, [rows.ndim - 1 + i for i in added], [axis + i for i in added])


def copyto(dst: ndarray, src: Any, casting: str = "same_kind", where: Any = True) -> None:
    if type(src) not in (int, float):
        src = asarray(src).astype(dst.dtype, casting=casting, copy=False)
    dst[...] = src if where is True else np.where(where, src, dst)
