"""`@stencil`: a function of an element's neighbours, applied all over an array on the host."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable
from typing import Any

import numpy as np

from warpwalk.numba import widening
from warpwalk.numba.cpu import HostFunction


def stencil(func_or_mode: Any = "constant", **options: Any) -> Any:
    if callable(func_or_mode):
        return Stencil(func_or_mode, **options)
    if func_or_mode != "constant":
        raise ValueError(f"Unsupported mode style {func_or_mode}")
    return functools.partial(Stencil, **options)


class Outside(Exception):
    """A neighbour that the array does not have."""


class Window:
    """The element that is being computed, and how far the function has reached from any."""

    def __init__(self, shape: tuple[int, ...], neighborhood: Any) -> None:
        self.shape = shape
        self.centre = (0,) * len(shape)
        self.reach = [(0, 0)] * len(shape)
        for axis, (low, high) in enumerate(neighborhood or ()):
            self.reach[axis] = min(low, 0), max(high, 0)

    def absolute(self, axis: int, offset: Any) -> Any:
        if isinstance(offset, slice):
            last = self.absolute(axis, offset.stop - 1)
            return slice(self.absolute(axis, offset.start), last + 1, offset.step)
        low, high = self.reach[axis]
        self.reach[axis] = min(low, offset), max(high, offset)
        if not 0 <= self.centre[axis] + offset < self.shape[axis]:
            raise Outside
        return self.centre[axis] + offset

    def interior(self) -> list[range]:
        sides = zip(self.shape, self.reach, strict=True)
        return [range(-low, side - high) for side, (low, high) in sides]


class Neighbours:
    """An array whose indices count from the window's centre."""

    def __init__(self, array: Any, window: Window) -> None:
        self._array = array
        self._window = window

    def __getitem__(self, key: Any) -> Any:
        offsets = enumerate(key if isinstance(key, tuple) else (key,))
        return self._array[tuple(itertools.starmap(self._window.absolute, offsets))]


class Stencil(HostFunction):
    def __init__(
        self,
        py_func: Callable[..., Any],
        *,
        neighborhood: Any = None,
        cval: Any = 0,
        standard_indexing: Any = (),
    ) -> None:
        super().__init__(py_func)
        self.neighborhood = neighborhood
        self._border = cval
        self._standard = standard_indexing

    def __call__(self, *values: Any, out: Any = None) -> Any:
        window = Window(values[0].shape, self.neighborhood)
        found = widening.quietly(self._elements, window, values)
        if out is None:
            dtype = np.asarray(next(iter(found.values()), self._border)).dtype
            out = np.full(window.shape, self._border, dtype)
        for index in itertools.product(*window.interior()):
            out[index] = found[index]
        return out

    def _elements(self, window: Window, values: tuple[Any, ...]) -> dict[tuple[int, ...], Any]:
        given = [
            Neighbours(value, window)
            if isinstance(value, np.ndarray) and name not in self._standard
            else value
            for name, value in zip(self.py_func.__code__.co_varnames, values, strict=False)
        ]
        found = {}
        for index in itertools.product(*window.interior()):
            window.centre = index
            try:
                found[index] = self.on_host(*given)
            except Outside:
                continue
        return found
