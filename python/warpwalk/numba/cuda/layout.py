"""Where an array's elements lie in its buffer."""

from __future__ import annotations

import math
import operator
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from warpwalk.messages import msg
from warpwalk.script.failure import worded

Shape = tuple[int, ...]


def as_shape(shape: Any) -> Shape:
    sides = shape if isinstance(shape, tuple | list) else (shape,)
    if not all(hasattr(side, "__index__") for side in sides):
        raise worded(TypeError, msg("script-shape-not-whole", shape=repr(shape)))
    return tuple(map(operator.index, sides))


@dataclass(frozen=True)
class Layout:
    shape: Shape
    strides: Shape  # in bytes, like the offset
    itemsize: int
    offset: int = 0

    @staticmethod
    def dense(shape: Shape, itemsize: int, order: str = "C", offset: int = 0) -> Layout:
        if order not in ("C", "F"):
            raise ValueError("order must be 'C' or 'F'")
        inner = (shape[axis + 1 :] if order == "C" else shape[:axis] for axis in range(len(shape)))
        strides = tuple(itemsize * math.prod(sides) for sides in inner)
        return Layout(shape, strides, itemsize, offset)

    @staticmethod
    def of(array: Any) -> Layout:
        return Layout(tuple(array.shape), tuple(array.strides), array.dtype.itemsize)

    @cached_property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.itemsize

    def is_dense(self, order: str) -> bool:
        dense = Layout.dense(self.shape, self.itemsize, order).strides
        axes = zip(self.shape, self.strides, dense, strict=True)
        return not self.size or all(side == 1 or own == wanted for side, own, wanted in axes)

    @cached_property
    def order(self) -> str | None:
        """ "C" or "F", or None if there are gaps between the elements."""
        return next((order for order in "CF" if self.is_dense(order)), None)

    def extent(self) -> tuple[int, int]:
        """The first byte that an element takes, and the one after the last."""
        if not self.size:
            return self.offset, self.offset
        reaches = [(side - 1) * step for side, step in zip(self.shape, self.strides, strict=True)]
        begin = self.offset + sum(reach for reach in reaches if reach < 0)
        return begin, begin + sum(map(abs, reaches)) + self.itemsize

    def select(self, key: Any) -> Layout:
        """Indexes with integers and slices."""
        indices = key if isinstance(key, tuple) else (key,)
        if len(indices) > len(self.shape):
            raise IndexError(f"too many indices: the array has {len(self.shape)} dimensions")
        shape, strides, offset = [], [], self.offset
        for axis, (side, stride) in enumerate(zip(self.shape, self.strides, strict=True)):
            index = indices[axis] if axis < len(indices) else slice(None)
            if isinstance(index, slice):
                taken = range(side)[index]
                shape.append(len(taken))
                strides.append(stride * taken.step)
                offset += stride * taken.start if taken else 0
            elif getattr(index, "ndim", 0) or not hasattr(index, "__index__"):
                raise worded(TypeError, msg("script-device-index", type=type(index).__name__))
            elif -side <= index < side:
                offset += stride * (operator.index(index) % side)
            else:
                raise IndexError(f"index {index} is out of bounds for axis {axis} with size {side}")
        return Layout(tuple(shape), tuple(strides), self.itemsize, offset)

    def permuted(self, axes: Sequence[int]) -> Layout:
        """Axes of length 1 may be left out."""
        shape, strides = (tuple(old[axis] for axis in axes) for old in (self.shape, self.strides))
        return replace(self, shape=shape, strides=strides)

    def reshaped(self, shape: Shape, order: str) -> Layout:
        known = math.prod(side for side in shape if side != -1)
        if shape.count(-1) == 1 and known > 0:
            shape = tuple(self.size // known if side == -1 else side for side in shape)
        if math.prod(shape) != self.size or any(side < 0 for side in shape):
            raise ValueError(f"cannot reshape array of size {self.size} into shape {shape}")
        if shape == self.shape:
            return self
        if self.order is None:
            raise worded(NotImplementedError, msg("script-needs-copy"))
        order = self.order if order == "A" else order
        return Layout.dense(shape, self.itemsize, order, self.offset)

    def broadcast(self, shape: Shape) -> Layout:
        missing = len(shape) - len(self.shape)
        pairs = list(zip(reversed(self.shape), reversed(shape), strict=False))
        if missing < 0 or any(own not in (1, wanted) for own, wanted in pairs):
            raise ValueError(f"could not broadcast from shape {self.shape} into shape {shape}")
        axes = zip(self.shape, shape[missing:], self.strides, strict=True)
        strides = (stride if own == wanted else 0 for own, wanted, stride in axes)
        return replace(self, shape=shape, strides=(0,) * missing + tuple(strides))

    def retyped(self, itemsize: int) -> Layout:
        if itemsize == self.itemsize:
            return self
        if not self.shape or not self.is_dense("C") or self.shape[-1] * self.itemsize % itemsize:
            raise worded(ValueError, msg("script-view-size", size=itemsize))
        shape = (*self.shape[:-1], self.shape[-1] * self.itemsize // itemsize)
        return Layout.dense(shape, itemsize, "C", self.offset)
