"""Sums of floats, with the additions in NumPy's order, so that they round as its own do.

NumPy halves a run of elements until the pieces, the leaves, have at most 128. It adds up a leaf in
eight interleaved lanes. Here all leaves take each step together, so one call rounds them all.
"""

from __future__ import annotations

import math
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from operator import add
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy import _layout as layout
from warpwalk.numpy._codecs import FloatCodec
from warpwalk.numpy._ndarray import ndarray, of_values

_STEPS = 16  # of a lane, in a whole leaf
_BUFFER = 8192  # NumPy sums so many at a time, if it must first convert or gather them
_BATCH = 512  # leaves


class _Pairwise:
    def __init__(self, codec: FloatCodec, lanes: int) -> None:
        self._codec = codec
        self._lanes = lanes

    def _half(self, count: int) -> int:
        """The length of the first part, or 0 for a leaf."""
        return count // 2 - count // 2 % self._lanes if count > _STEPS * self._lanes else 0

    def _leaves(self, count: int) -> list[int]:
        half = self._half(count)
        return self._leaves(half) + self._leaves(count - half) if half else [count]

    def _join(self, count: int, leaves: Iterator[float]) -> float:
        half = self._half(count)
        if not half:
            return next(leaves)
        return self._codec.fit(self._join(half, leaves) + self._join(count - half, leaves))

    def _add(self, a: Any, b: Any) -> Sequence[float]:
        return self._codec.rounded(list(map(add, a, b)))

    def _sum_leaves(self, leaves: list[bytes], length: int) -> Sequence[float]:
        """They all have this length."""
        values, count = array(self._codec.code, b"".join(leaves)), len(leaves)
        columns = [values[i::length] for i in range(length)]
        lanes, body = self._lanes, length - length % self._lanes
        totals: Sequence[float] = [0.0] * count
        if body:
            totals = list(chain.from_iterable(columns[:lanes]))
            for first in range(lanes, body, lanes):
                totals = self._add(totals, chain.from_iterable(columns[first : first + lanes]))
            parts = [totals[i * count : (i + 1) * count] for i in range(lanes)]
            while len(parts) > 1:
                parts = list(map(self._add, parts[::2], parts[1::2]))
            totals = parts[0]
        for column in columns[body:]:
            totals = self._add(totals, column)
        return totals

    def sum_short(self, values: Sequence[float]) -> float:
        """Of a single leaf, with less to set up."""
        lanes, fit = self._lanes, self._codec.fit
        body, total = len(values) - len(values) % lanes, 0.0
        if body:
            totals = values[:lanes]
            for first in range(lanes, body, lanes):
                totals = self._add(totals, values[first : first + lanes])
            while len(totals) > 1:
                totals = self._add(totals[::2], totals[1::2])
            total += totals[0]
        for value in values[body:]:
            total = fit(total + value)
        return total

    def sums(self, data: bytes, counts: list[int]) -> list[float]:
        """Of consecutive runs with these lengths."""
        size = self._codec.size
        cuts = {count: [size * n for n in self._leaves(count)] for count in set(counts)}
        ends = list(accumulate(chain.from_iterable(map(cuts.__getitem__, counts))))
        leaves = [data[start:end] for start, end in zip([0, *ends], ends, strict=False)]
        totals = dict.fromkeys(leaves, 0.0)
        for length in set(map(len, totals)):
            alike = [leaf for leaf in totals if len(leaf) == length]
            for first in range(0, len(alike), _BATCH):
                batch = alike[first : first + _BATCH]
                totals.update(zip(batch, self._sum_leaves(batch, length // size), strict=True))
        found = map(totals.__getitem__, leaves)
        return list(found) if len(leaves) == len(counts) else [self._join(n, found) for n in counts]


def float_sums(a: ndarray, axes: layout.Shape, dtype: dtypes.dtype) -> Any:
    """One for each place along the other axes, row by row."""
    if dtype is a.dtype and dtype.char in "fd" and len(axes) == a.ndim and a.size <= 8 * _STEPS:
        values = (a if a.ndim == 1 else a.transpose(layout.memory_order(a.strides)))._values()
        return of_values([_Pairwise(dtype.codec, 8).sum_short(values)], dtype, ())
    if dtype.kind != "c":
        return _sums(a, axes, dtype, lanes=8)
    a = a.astype(dtype, copy=False)
    real = _sums(a.real, axes, dtypes.real_part(dtype), lanes=4)
    made = real.astype(dtype)
    made.imag = _sums(a.imag, axes, real.dtype, lanes=4)
    return made


def _sums(a: ndarray, axes: layout.Shape, dtype: dtypes.dtype, lanes: int) -> ndarray:
    """Only the axes that are innermost in memory are summed pairwise. The others go in turn."""
    order = [axis for axis in layout.memory_order(a.strides) if a.shape[axis] > 1]
    inner: list[int] = []
    while order and order[-1] in axes:
        inner.insert(0, order.pop())
    kept = [axis for axis in range(a.ndim) if axis not in axes]
    outer = [axis for axis in layout.memory_order(a.strides) if axis in axes and axis not in inner]
    run = math.prod(a.shape[axis] for axis in inner)
    width = math.prod(a.shape[axis] for axis in kept)
    ordered = a.transpose(outer + kept + inner).astype(dtype, copy=False)
    pieces = [run]
    runs = layout.merged(*(tuple(of[axis] for axis in inner) for of in (a.shape, a.strides)))
    if run > _BUFFER and (dtype != a.dtype or len(runs) > 1):
        row = runs[-1][0] if len(runs) > 1 else 1
        piece = max(row, _BUFFER - _BUFFER % row)
        pieces = [min(piece, run - start) for start in range(0, run, piece)]
    if run > 1:
        work = dtypes.FLOAT32 if dtype is dtypes.FLOAT16 else dtype
        data = ordered.astype(work, copy=False).tobytes()
        values: Sequence[float] = _Pairwise(work.codec, lanes).sums(data, pieces * (a.size // run))
        if len(pieces) > 1:
            values = np.swapaxes(of_values(values, work).reshape(-1, width, len(pieces)), 1, 2)
            values = np.asarray(values)._values()
    else:
        values = ordered._values()
    totals: Sequence[float] = [0.0] * width
    for start in range(0, len(values), width):
        totals = dtype.codec.rounded(list(map(add, totals, values[start : start + width])))
    return of_values(totals, dtype)
