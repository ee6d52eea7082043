"""Products of vectors, matrices and tensors. Sums are kept in doubles, and rounded once."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from operator import mul
from typing import Any

from warpwalk import numpy as np
from warpwalk.messages import Refusal, msg
from warpwalk.numpy import _fixed_point
from warpwalk.numpy import _layout as layout
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._memory import check_size
from warpwalk.numpy._ndarray import ndarray, of_values
from warpwalk.numpy._reductions import deliver

Vector = tuple[Any, ...]

LIMIT = 1100  # millions of multiplications: two matrices of 1024 by 1024 are within it
_SIGNATURE = "(n?,k),(k,m?)->(n?,m?)"
_LARGE = 64  # the side from which it pays to turn matrices into integers

sumprod: Callable[[Sequence[Any], Sequence[Any]], Any] = getattr(
    math, "sumprod", lambda a, b: sum(map(mul, a, b))
)


def _distinct_rows(matrix: ndarray) -> tuple[list[Vector], list[int]]:
    """And which of them each row is."""
    data, size = matrix.tobytes(), matrix.shape[1] * matrix.itemsize
    numbers: dict[bytes, int] = {}
    picks = [
        numbers.setdefault(data[i : i + size], len(numbers)) for i in range(0, len(data), size)
    ]
    return [tuple(matrix.dtype.codec.decode(row)) for row in numbers], picks


def _product(a: ndarray, b: ndarray) -> Any:
    """Of two matrices of one type."""
    (height, depth), width, dtype = a.shape, b.shape[1], a.dtype
    check_size(height * width * dtype.itemsize)
    if not a.size or not b.size:
        return ndarray((height, width), dtype)
    if height == width == 1:
        return of_values([sumprod(a._values(), b._values())], dtype, (1, 1))
    (rows, row_picks), (columns, column_picks) = _distinct_rows(a), _distinct_rows(b.T)
    millions = len(rows) * len(columns) * depth // 10**6
    if millions > LIMIT:
        raise Refusal(msg("numpy-too-long", millions=millions, limit=LIMIT), kind="limit")
    values = None
    if min(depth, len(rows), len(columns)) >= _LARGE and dtype.kind != "c":
        digits = np.finfo(dtype).nmant + 1 if dtype.kind == "f" else None
        values = _fixed_point.product(rows, columns, digits)
    values = values or [sumprod(row, column) for row in rows for column in columns]
    made = of_values(values, dtype, (len(rows), len(columns)))
    made = made if len(columns) == width else np.take(made, column_picks, 1)
    return made if len(rows) == height else made[row_picks]


def _alike(a: Any, b: Any) -> tuple[ndarray, ndarray]:
    a, b = asarray(a), asarray(b)
    dtype = a.dtype if a.dtype is b.dtype else np.result_type(a, b)
    return asarray(a, dtype), asarray(b, dtype)


def matmul(x1: Any, x2: Any, out: Any = None) -> Any:
    a, b = _alike(x1, x2)
    if not a.ndim or not b.ndim:
        raise ValueError(
            f"matmul: Input operand {int(a.ndim > 0)} does not have enough dimensions (has 0, "
            f"gufunc core with signature {_SIGNATURE} requires 1)"
        )
    left, right = a[None] if a.ndim == 1 else a, b[:, None] if b.ndim == 1 else b
    if left.shape[-1] != right.shape[-2]:
        raise ValueError(
            "matmul: Input operand 1 has a mismatch in its core dimension 0, with gufunc signature "
            f"{_SIGNATURE} (size {right.shape[-2]} is different from {left.shape[-1]})"
        )
    if batch := layout.broadcast([left.shape[:-2], right.shape[:-2]]):
        made = ndarray((*batch, left.shape[-2], right.shape[-1]), a.dtype)
        left, right = (np.broadcast_to(one, batch + one.shape[-2:]) for one in (left, right))
        for i in np.ndindex(batch):
            made[i] = _product(left[i], right[i])
    else:
        made = _product(left, right)
    return deliver(made.reshape(batch + a.shape[-2:-1] + b.shape[-1:] * (b.ndim > 1)), out)


def tensordot(a: Any, b: Any, axes: Any = 2) -> Any:
    a, b = _alike(a, b)
    pair = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
    of_a, of_b = layout.axes_of(pair[0], a.ndim), layout.axes_of(pair[1], b.ndim)
    summed = [a.shape[axis] for axis in of_a]
    if summed != [b.shape[axis] for axis in of_b]:
        raise ValueError("shape-mismatch for sum")
    a = np.moveaxis(a, of_a, range(-len(summed), 0))
    b = np.moveaxis(b, of_b, range(len(summed)))
    rows, columns, depth = (
        a.shape[: a.ndim - len(summed)],
        b.shape[len(summed) :],
        math.prod(summed),
    )
    made = _product(a.reshape(math.prod(rows), depth), b.reshape(depth, math.prod(columns)))
    return made.reshape(rows + columns)


def dot(a: Any, b: Any, out: Any = None) -> Any:
    a, b = _alike(a, b)
    if not a.ndim or not b.ndim:
        return np.multiply(a, b, out=out)
    axis = max(0, b.ndim - 2)
    if a.shape[-1] != b.shape[axis]:
        raise ValueError(
            f"shapes {layout.compact(a.shape)} and {layout.compact(b.shape)} not aligned: "
            f"{a.shape[-1]} (dim {a.ndim - 1}) != {b.shape[axis]} (dim {axis})"
        )
    if a.ndim == b.ndim == 1 and out is None:
        return a.dtype.type.box(a.dtype.codec.fit(sumprod(a._values(), b._values())))
    return matmul(a, b, out) if b.ndim < 3 else deliver(tensordot(a, b, (-1, axis)), out)


def inner(a: Any, b: Any) -> Any:
    return dot(a, np.swapaxes(b, -1, -2) if np.ndim(b) > 1 and np.ndim(a) else b)


def vdot(a: Any, b: Any) -> Any:
    a = np.ravel(a)
    return dot(a.conj() if a.dtype.kind == "c" else a, np.ravel(b))


def outer(a: Any, b: Any, out: Any = None) -> Any:
    return np.multiply(np.ravel(a)[:, None], np.ravel(b), out=out)


def kron(a: Any, b: Any) -> Any:
    ndim = max(np.ndim(a), np.ndim(b))
    a, b = np.array(a, ndmin=ndim), np.array(b, ndmin=ndim)
    made = np.expand_dims(a, range(1, 2 * ndim, 2)) * np.expand_dims(b, range(0, 2 * ndim, 2))
    return made.reshape(list(map(mul, a.shape, b.shape)))


def cross(a: Any, b: Any) -> Any:
    a, b = _alike(a, b)
    if a.shape[-1:] != (3,) or b.shape[-1:] != (3,):
        raise ValueError("incompatible dimensions for cross product\n(dimension must be 3)")
    following, preceding = [1, 2, 0], [2, 0, 1]
    return a[..., following] * b[..., preceding] - a[..., preceding] * b[..., following]


def trace(a: Any, offset: int = 0, axis1: int = 0, axis2: int = 1, dtype: Any = None) -> Any:
    return np.sum(np.diagonal(a, offset, axis1, axis2), -1, dtype)


class _Term:
    """An operand of `einsum`, with a different letter for each axis."""

    def __init__(self, array: ndarray, letters: str) -> None:
        while repeated := [letter for letter, n in Counter(letters).items() if n > 1]:
            first = letters.index(repeated[0])
            array = np.diagonal(array, 0, first, letters.index(repeated[0], first + 1))
            letters = letters.replace(repeated[0], "", 2) + repeated[0]
        self.array, self.letters = array, letters

    def extents(self, letters: str) -> layout.Shape:
        return tuple(self.array.shape[self.letters.index(letter)] for letter in letters)

    def arranged(self, letters: str) -> Any:
        """Summed over the axes of all other letters."""
        others = "".join(letter for letter in self.letters if letter not in letters)
        array = self.array.transpose([self.letters.index(one) for one in letters + others])
        summed = range(len(letters), array.ndim)
        return asarray(np.sum(array, summed, array.dtype)) if others else array

    def grouped(self, batch: str, *groups: str) -> Any:
        shape = (*self.extents(batch), *(math.prod(self.extents(group)) for group in groups))
        return self.arranged(batch + "".join(groups)).reshape(shape)

    def times(self, other: _Term, needed: str) -> _Term:
        shared = [letter for letter in self.letters if letter in other.letters]
        batch = "".join(letter for letter in shared if letter in needed)
        summed = "".join(letter for letter in shared if letter not in needed)
        rows, columns = (
            "".join(letter for letter in term.letters if letter in needed and letter not in shared)
            for term in (self, other)
        )
        a, b = self.grouped(batch, rows, summed), other.grouped(batch, summed, columns)
        made = matmul(a, b) if summed else a * b
        shape = made.shape[:-2] + self.extents(rows) + other.extents(columns)
        return _Term(made.reshape(shape), batch + rows + columns)


def einsum(subscripts: str, *operands: Any, out: Any = None, optimize: Any = False) -> Any:
    inputs, arrow, output = subscripts.replace(" ", "").partition("->")
    arrays = list(map(asarray, operands))
    if len(arrays) != inputs.count(",") + 1:
        how = "more" if len(arrays) > inputs.count(",") else "fewer"
        raise ValueError(
            f"{how} operands provided to einstein sum function than specified in the "
            "subscripts string"
        )
    dtype, terms, unnamed = np.result_type(*arrays), [], ""
    for i, (array, letters) in enumerate(zip(arrays, inputs.split(","), strict=True)):
        spare = "9876543210"[10 - max(0, array.ndim - len(letters) + 3) :] * ("..." in letters)
        letters, unnamed = letters.replace("...", spare), max(unnamed, spare, key=len)
        if len(letters) != array.ndim:
            raise ValueError(f"einstein sum subscripts do not match the dimensions of operand {i}")
        terms.append(_Term(asarray(array, dtype), letters))
    if not arrow:
        output = "..." + "".join(sorted(c for c in inputs if c.isalpha() and inputs.count(c) == 1))
    output = output.replace("...", unnamed)
    result = terms.pop(0)
    while terms:
        result = result.times(terms.pop(0), output + "".join(term.letters for term in terms))
    return deliver(result.arranged(output), out)
