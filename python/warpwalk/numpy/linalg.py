"""Norms, and Gaussian elimination."""

from __future__ import annotations

import math
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy._layout import axes_of
from warpwalk.numpy._refusals import Absent, missing

_ABSENT = """cholesky cond cross diagonal eig eigh eigvals eigvalsh lstsq matmul matrix_norm
    matrix_rank matrix_transpose multi_dot outer pinv qr slogdet svd svdvals tensordot tensorinv
    tensorsolve trace vecdot vector_norm"""


class LinAlgError(ValueError):
    __module__ = "numpy.linalg"


def __getattr__(name: str) -> Any:
    raise missing("numpy.linalg", name, _ABSENT)


def _inexact(a: Any) -> Any:
    a = np.asarray(a)
    return a if a.dtype.kind in "fc" else a.astype(float)


def norm(x: Any, ord: Any = None, axis: Any = None, keepdims: bool = False) -> Any:
    x = _inexact(x)
    axes = axes_of(axis, x.ndim)
    over = {"axis": axes, "keepdims": keepdims}
    if ord in (None, "fro") or (ord == 2 and len(axes) == 1):
        if axis is None and not keepdims:
            return np.sqrt(np.vdot(x, x).real)
        return np.sqrt(np.sum((x.conj() * x).real if x.dtype.kind == "c" else x * x, **over))
    extreme = np.max if isinstance(ord, str) or ord > 0 else np.min
    if len(axes) == 2 and ord in (1, -1, math.inf, -math.inf):
        return extreme(np.sum(abs(x), axes[abs(ord) != 1], keepdims=True), **over)
    if len(axes) != 1:
        raise Absent(f"numpy.linalg.norm(matrix, ord={ord!r})")
    if abs(ord) == math.inf:
        return extreme(abs(x), **over)
    if ord == 0:
        return np.sum(x != 0, dtype=x.real.dtype, **over)
    return np.sum(abs(x) ** ord, **over) ** (1 / ord)


def _square(a: Any) -> Any:
    a = np.asarray(a)
    if a.ndim < 2:
        raise LinAlgError(
            f"{a.ndim}-dimensional array given. Array must be at least two-dimensional"
        )
    if a.shape[-1] != a.shape[-2]:
        raise LinAlgError("Last 2 dimensions of the array must be square")
    if a.ndim > 2:
        raise Absent("numpy.linalg(stack_of_matrices)")
    return a


def _eliminate(rows: list[list[Any]]) -> Any:
    """Makes them upper triangular, and gives the determinant, or None if there is no pivot."""
    determinant = 1.0
    for i in range(len(rows)):
        sizes = [abs(row[i]) for row in rows[i:]]
        best = i + sizes.index(max(sizes))
        rows[i], rows[best] = rows[best], rows[i]
        pivot = rows[i]
        if not pivot[i]:
            return None
        determinant *= pivot[i] if best == i else -pivot[i]
        for row in rows[i + 1 :]:
            factor = row[i] * (1 / pivot[i])
            row[i:] = [x - factor * y for x, y in zip(row[i:], pivot[i:], strict=True)]
    return determinant


def det(a: Any) -> Any:
    a = _inexact(_square(a))
    return a.dtype.type(_eliminate(a.tolist()) or 0)


def solve(a: Any, b: Any) -> Any:
    a, b = _inexact(_square(a)), _inexact(b)
    rows, n = np.column_stack((a, b)).tolist(), len(a)
    if _eliminate(rows) is None:
        raise LinAlgError("Singular matrix")
    for i in reversed(range(n)):
        rows[i][n:] = known = [x / rows[i][i] for x in rows[i][n:]]
        for row in rows[:i]:
            row[n:] = [x - row[i] * y for x, y in zip(row[n:], known, strict=True)]
    return np.array([row[n:] for row in rows], np.result_type(a, b)).reshape(b.shape)


def inv(a: Any) -> Any:
    a = _inexact(_square(a))
    return solve(a, np.eye(len(a), dtype=a.dtype))


def matrix_power(a: Any, n: int) -> Any:
    a = _square(a) if n >= 0 else inv(a)
    made = np.eye(len(a), dtype=a.dtype)
    for bit in f"{abs(n):b}":
        made = made @ made @ a if bit == "1" else made @ made
    return made
