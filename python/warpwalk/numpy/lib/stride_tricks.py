"""Views whose elements overlap."""

from __future__ import annotations

from typing import Any

from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._layout import as_shape, axes_of, integers, reach
from warpwalk.numpy._ndarray import ndarray


def as_strided(
    x: Any, shape: Any = None, strides: Any = None, *, writeable: bool = True
) -> ndarray:
    x = asarray(x)
    shape = x.shape if shape is None else as_shape(shape)
    view: ndarray = x._view(shape, x.strides if strides is None else integers(strides))
    low, high = reach(view._offset, view.shape, view.strides, view.itemsize)
    if view.size and (low < 0 or high > len(x._data)):
        raise ValueError("strides is incompatible with shape of requested array and size of buffer")
    view.setflags(write=writeable and x.flags.writeable)
    return view


def sliding_window_view(
    x: Any, window_shape: Any, axis: Any = None, *, writeable: bool = False
) -> ndarray:
    x, window = asarray(x), as_shape(window_shape)
    axes, shape = axes_of(axis, x.ndim), list(x.shape)
    if len(window) != len(axes):
        raise ValueError(
            f"Must provide matching length window_shape and axis; got {len(window)} "
            f"window_shape elements and {len(axes)} axes elements."
        )
    for one, extent in zip(axes, window, strict=True):
        if extent > shape[one]:
            raise ValueError("window shape cannot be larger than input array shape")
        shape[one] -= extent - 1
    strides = (*x.strides, *(x.strides[one] for one in axes))
    return as_strided(x, (*shape, *window), strides, writeable=writeable)
