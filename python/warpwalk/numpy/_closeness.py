"""Whether two arrays are equal, or nearly: how a script checks its kernel."""

from __future__ import annotations

import math
from operator import sub
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._memory import chunks
from warpwalk.numpy._ndarray import ndarray
from warpwalk.numpy._ufunc import operand
from warpwalk.numpy._warnings import errstate

# The top byte of a float has all the exponent's bits set only in NaNs and in the largest numbers.
_TOPS = {2: b"\x7c\x7d\x7e\x7f\xfc\xfd\xfe\xff", 4: b"\x7f\xff", 8: b"\x7f\xff"}


def _plainly_finite(a: ndarray) -> bool:
    if a.dtype.kind not in "fc":
        return a.dtype.kind != "V"
    size = a.real.itemsize
    tops = a.tobytes()[size - 1 :: size]
    return not any(top in tops for top in _TOPS[size])


def plainly_equal(a: Any, b: Any) -> bool:
    """True only of arrays that are equal, and quick to say so of most."""
    if not (isinstance(a, ndarray) and isinstance(b, ndarray)) or a.dtype != b.dtype:
        return False
    return a.shape == b.shape and a.tobytes() == b.tobytes() and _plainly_finite(a)


def _plainly_close(a: ndarray, b: ndarray, rtol: float, atol: float) -> bool:
    """True only if every difference is well within its tolerance, whatever the rounding."""
    if not (a.shape == b.shape and _plainly_finite(a) and _plainly_finite(b)):
        return False
    if {a.dtype.char, b.dtype.char} & set("eFD"):
        return False
    xs, ys = a._values(), b._values()
    for start, stop in chunks(a.size):
        x, y = list(xs[start:stop]), list(ys[start:stop])
        least = max(min(y), -max(y), 0)
        if math.dist(x, y) < 0.99 * (atol + rtol * least):
            continue
        if any(
            abs(d) > 0.99 * (atol + rtol * abs(v)) for d, v in zip(map(sub, x, y), y, strict=True)
        ):
            return False
    return True


def isclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: bool = False) -> Any:
    x, y = operand(a), operand(b)
    y = float(y) if type(y) is int else y
    if hasattr(y, "dtype") and y.dtype.kind in "biu":
        y = y.astype(float)
    with errstate(invalid="ignore"):
        close = np.less_equal(abs(x - y), atol + rtol * abs(y))
    if not (_plainly_finite(asarray(x)) and _plainly_finite(asarray(y))):
        close = (close & np.isfinite(y)) | np.equal(x, y)
    return close | (np.isnan(x) & np.isnan(y)) if equal_nan else close


def allclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: bool = False) -> bool:
    a, b = operand(a), operand(b)
    arrays = isinstance(a, ndarray) and isinstance(b, ndarray)
    if arrays and np.isscalar(rtol) and np.isscalar(atol):
        if plainly_equal(a, b) or _plainly_close(a, b, float(rtol), float(atol)):
            return True
    return bool(np.all(isclose(a, b, rtol, atol, equal_nan)))


def array_equal(a1: Any, a2: Any, equal_nan: bool = False) -> bool:
    a, b = asarray(a1), asarray(a2)
    if a.shape != b.shape:
        return False
    if plainly_equal(a, b):
        return True
    return bool(np.all((a == b) | (np.isnan(a) & np.isnan(b)) if equal_nan else a == b))


def array_equiv(a1: Any, a2: Any) -> bool:
    try:
        return array_equal(*np.broadcast_arrays(a1, a2))
    except ValueError:
        return False
