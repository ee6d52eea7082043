"""Shapes, strides and axes: arithmetic that touches no element."""

from __future__ import annotations

import math
from collections.abc import Sequence
from operator import index
from typing import Any

from warpwalk.numpy.exceptions import AxisError

Shape = tuple[int, ...]


def integers(value: Any) -> Shape:
    """Of one integer, or of a sequence of them."""
    if isinstance(value, tuple | list | range) or getattr(value, "shape", ()) != ():
        return tuple(map(index, value))
    return (index(value),)


def as_shape(value: Any) -> Shape:
    if isinstance(value, float):
        raise TypeError(f"expected a sequence of integers or a single integer, got '{value!r}'")
    shape = integers(value)
    if any(extent < 0 for extent in shape):
        raise ValueError("negative dimensions are not allowed")
    return shape


def compact(shape: Shape) -> str:
    """As NumPy's errors write a shape."""
    return str(shape).replace(" ", "")


def axis_of(axis: Any, ndim: int) -> int:
    if not -ndim <= index(axis) < ndim:
        raise AxisError(f"axis {axis} is out of bounds for array of dimension {ndim}")
    return index(axis) % ndim


def axes_of(axis: Any, ndim: int) -> Shape:
    if axis is None:
        return tuple(range(ndim))
    axes = tuple(axis_of(one, ndim) for one in integers(axis))
    if len(set(axes)) < len(axes):
        raise ValueError("duplicate value in 'axis'")
    return axes


def row_major(shape: Shape, itemsize: int) -> Shape:
    strides = []
    for extent in reversed(shape):
        strides.append(itemsize)
        itemsize *= extent or 1
    return tuple(reversed(strides))


def is_row_major(shape: Shape, strides: Shape, itemsize: int) -> bool:
    for extent, stride in zip(reversed(shape), reversed(strides), strict=True):
        if extent != 1 and stride != itemsize:
            return 0 in shape
        itemsize *= extent
    return True


def memory_order(strides: Shape) -> list[int]:
    """The axes, from the one with the longest steps."""
    return sorted(range(len(strides)), key=lambda axis: -abs(strides[axis]))


def inverse(permutation: Sequence[int]) -> list[int]:
    return sorted(range(len(permutation)), key=permutation.__getitem__)


def broadcast(shapes: Sequence[Shape]) -> Shape:
    result = [1] * max(map(len, shapes), default=0)
    for shape in shapes:
        for axis, extent in enumerate(shape, len(result) - len(shape)):
            if result[axis] == 1:
                result[axis] = extent
            elif extent not in (1, result[axis]):
                listed = "".join(f"{compact(one)} " for one in shapes)
                raise ValueError(f"operands could not be broadcast together with shapes {listed}")
    return tuple(result)


def stretched(shape: Shape, strides: Shape, target: Shape) -> Shape | None:
    """The strides that broadcast an array to a shape, if any do."""
    extra = len(target) - len(shape)
    if extra < 0 or any(a not in (1, b) for a, b in zip(shape, target[extra:], strict=True)):
        return None
    return (0,) * extra + tuple(0 if n == 1 else s for n, s in zip(shape, strides, strict=True))


def completed(shape: Shape, size: int) -> Shape:
    """With its unknown extent worked out."""
    unknown = sum(extent < 0 for extent in shape)
    if unknown > 1:
        raise ValueError("can only specify one unknown dimension")
    known = math.prod(extent for extent in shape if extent >= 0)
    if (not known or size % known) if unknown else known != size:
        shown = compact(shape[1:] if shape and shape[0] < 0 else shape).replace("-1", "newaxis")
        shown = shown.replace(",)", ")") if len(shape) > 1 else shown
        raise ValueError(f"cannot reshape array of size {size} into shape {shown}")
    return tuple(size // known if extent < 0 else extent for extent in shape)


def reshaped(shape: Shape, strides: Shape, target: Shape, itemsize: int) -> Shape | None:
    """The strides that give the same elements another shape, if any do."""
    if is_row_major(shape, strides, itemsize):
        return row_major(target, itemsize)
    runs = merged(shape, strides)
    result = []
    left, step = 1, runs[-1][1]
    for extent in reversed(target):
        if left == 1 and extent != 1:
            left, step = runs.pop()
        if left % extent:
            return None
        result.append(step)
        left, step = left // extent, step * extent
    return tuple(reversed(result))


def merged(shape: Shape, *strides: Shape) -> list[Shape]:
    """The extent and strides of each axis, once those that continue each other are joined."""
    axes: list[Shape] = []
    for extent, *steps in zip(shape, *strides, strict=True):
        if axes and list(axes[-1][1:]) == [extent * step for step in steps]:
            axes[-1] = (axes[-1][0] * extent, *steps)
        elif extent != 1:
            axes.append((extent, *steps))
    return axes


def offsets(start: int, axes: Sequence[Sequence[int]]) -> list[int]:
    """Of every element, for axes given as (extent, stride)."""
    result = [start]
    for extent, stride in axes:
        steps = range(0, extent * stride, stride) if stride else [0] * extent
        result = [offset + step for offset in result for step in steps]
    return result


def reach(start: int, shape: Shape, strides: Shape, itemsize: int) -> tuple[int, int]:
    """The offset of an array's first byte in memory, and of the one after its last."""
    spans = [(extent - 1) * stride for extent, stride in zip(shape, strides, strict=True)]
    low = start + sum(min(0, span) for span in spans)
    return low, low + sum(map(abs, spans)) + itemsize
