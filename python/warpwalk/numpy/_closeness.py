"""Whether two arrays are equal, or nearly: how a script checks its kernel."""

from __future__ import annotations

import math
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._lanes import within_steps
from warpwalk.numpy._memory import chunks
from warpwalk.numpy._ndarray import ndarray
from warpwalk.numpy._ufunc import operand
from warpwalk.numpy._warnings import errstate


def _has_tops(a: ndarray, tops: bytes) -> bool:
    """A float's top byte has its sign and most of its exponent."""
    size = a.real.itemsize
    found = a.tobytes()[size - 1 :: size]
    return any(top in found for top in tops)


def _plainly_finite(a: ndarray) -> bool:
    if a.dtype.kind not in "fc":
        return a.dtype.kind != "V"
    return not _has_tops(a, b"\x7c\x7d\x7e\x7f\xfc\xfd\xfe\xff" if a.itemsize == 2 else b"\x7f\xff")


def plainly_equal(a: Any, b: Any) -> bool:
    """True only of arrays that are equal, and quick to say so of most."""
    if not (isinstance(a, ndarray) and isinstance(b, ndarray)) or a.dtype != b.dtype:
        return False
    return a.shape == b.shape and a.tobytes() == b.tobytes() and _plainly_finite(a)


def _steps_allowed(a: ndarray, b: ndarray, rtol: float, atol: float) -> int:
    """Floats that are up to two to this power apart are close. It is negative if none are sure."""
    if a.dtype != b.dtype or a.dtype.kind != "f":
        return -1
    limits = np.finfo(a.dtype)
    steps = min(rtol, 0.25) / float(limits.eps) / 2.01  # The gap doubles at a power of two.
    if _has_tops(b, b"\x00\x80"):  # Near zero the gaps stop shrinking.
        steps = min(steps, atol / float(limits.smallest_normal))
    return math.frexp(steps)[1] - 1


def _plainly_close(a: ndarray, b: ndarray, rtol: float, atol: float) -> bool:
    """True only if every difference is well within its tolerance, whatever the rounding."""
    if a.shape != b.shape or {a.dtype.char, b.dtype.char} & set("eFD"):
        return False
    if not (_plainly_finite(a) and _plainly_finite(b)):
        return False
    power, size = _steps_allowed(a, b, rtol, atol), a.itemsize
    rtol, atol, a_bytes, b_bytes = 0.99 * rtol, 0.99 * atol, a._bytes(), b._bytes()
    for start, stop in chunks(a.size):
        xs, ys = (
            a_bytes[start * size : stop * size],
            b_bytes[start * b.itemsize : stop * b.itemsize],
        )
        if power < 0 or not within_steps(xs, ys, size, power):
            pairs = zip(a.dtype.codec.decode(xs), b.dtype.codec.decode(ys), strict=True)
            if [x for x, y in pairs if abs(x - y) > atol + rtol * abs(y)]:
                return False
    return True


def isclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: bool = False) -> Any:
    x, y = operand(a), operand(b)
    if asarray(y).dtype.kind in "biu":
        y = y * 1.0
    with errstate(invalid="ignore"):
        close = np.less_equal(abs(x - y), atol + rtol * abs(y))
    if not (_plainly_finite(asarray(x)) and _plainly_finite(asarray(y))):
        close = (close & np.isfinite(y)) | np.equal(x, y)
    return close | (np.isnan(x) & np.isnan(y)) if equal_nan else close


def allclose(a: Any, b: Any, rtol: Any = 1e-5, atol: Any = 1e-8, equal_nan: bool = False) -> bool:
    a, b = operand(a), operand(b)
    arrays = isinstance(a, ndarray) and isinstance(b, ndarray)
    plain = arrays and np.isscalar(rtol) and np.isscalar(atol)
    if plain and (plainly_equal(a, b) or _plainly_close(a, b, float(rtol), float(atol))):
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
