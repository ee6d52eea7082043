"""Numerical helpers: rounding, clipping, differences, convolution and interpolation."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Callable
from operator import index
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._layout import axes_of, axis_of
from warpwalk.numpy._ndarray import of_values
from warpwalk.numpy._products import sumprod
from warpwalk.numpy._promotion import inexact
from warpwalk.numpy._reductions import deliver
from warpwalk.numpy._refusals import Absent
from warpwalk.numpy._shapes import along


def real(val: Any) -> Any:
    return (val if hasattr(val, "real") else asarray(val)).real


def imag(val: Any) -> Any:
    return (val if hasattr(val, "imag") else asarray(val)).imag


def iscomplexobj(x: Any) -> bool:
    return asarray(x).dtype.kind == "c"


def isrealobj(x: Any) -> bool:
    return not iscomplexobj(x)


def isreal(x: Any) -> Any:
    return imag(x) == 0


def iscomplex(x: Any) -> Any:
    return imag(x) != 0


def isposinf(x: Any) -> Any:
    return np.equal(x, math.inf)


def isneginf(x: Any) -> Any:
    return np.equal(x, -math.inf)


def binary_repr(num: Any, width: int | None = None) -> str:
    """With a width, a negative number is in two's complement."""
    num = index(num)
    needed = (~num).bit_length() + 1 if num < 0 else num.bit_length()
    if width is not None and width < needed:
        raise ValueError(f"Insufficient bit width={width} provided for binwidth={needed}")
    return f"{num:b}" if width is None else f"{num % (1 << width):0{width}b}"


def angle(z: Any, deg: bool = False) -> Any:
    radians = np.arctan2(imag(z), real(z))
    return radians * (180 / math.pi) if deg else radians


def round(a: Any, decimals: int = 0, out: Any = None) -> Any:
    a, scale = asarray(a), 10.0 ** abs(decimals)
    if a.dtype.kind in "iu" and decimals >= 0:
        made = a.copy()
    elif a.dtype.kind == "c":
        made = a.copy()
        made.real, made.imag = round(a.real, decimals), round(a.imag, decimals)
    elif decimals < 0:
        made = asarray(np.rint(a / scale) * scale, a.dtype)
    else:
        made = np.rint(a * scale) / scale if decimals else np.rint(a)
    return deliver(asarray(made), out)


around = round


def clip(
    a: Any,
    a_min: Any = None,
    a_max: Any = None,
    out: Any = None,
    *,
    min: Any = None,
    max: Any = None,
) -> Any:
    made = np.array(a)
    low, high = a_min if min is None else min, a_max if max is None else max
    limits = made.dtype.codec if made.dtype.kind in "iu" else None
    if low is not None and not (limits and type(low) is int and low < limits.min):
        made = np.maximum(made, low)
    if high is not None and not (limits and type(high) is int and high > limits.max):
        made = np.minimum(made, high)
    return deliver(asarray(made), out)


def nan_to_num(
    x: Any, copy: bool = True, nan: float = 0.0, posinf: Any = None, neginf: Any = None
) -> Any:
    made = np.array(x, copy=copy or None)
    if made.dtype.kind in "fc":
        most = np.finfo(made.dtype).max
        for part in (made.real, made.imag) if made.dtype.kind == "c" else (made,):
            part[part == math.inf] = most if posinf is None else posinf
            part[part == -math.inf] = -most if neginf is None else neginf
            part[np.isnan(part)] = nan
    return deliver(made, None)


def float_power(x1: Any, x2: Any) -> Any:
    return np.power(x1, x2, dtype=np.result_type(asarray(x1), asarray(x2), float))


def modf(x: Any) -> tuple[Any, Any]:
    x = asarray(x, inexact(asarray(x).dtype))
    return np.copysign(np.where(np.isinf(x), 0, x) % np.copysign(1, x), x), np.trunc(x)


def frexp(x: Any) -> tuple[Any, Any]:
    x = asarray(x)
    pairs = list(map(math.frexp, x._values()))
    fractions = of_values([pair[0] for pair in pairs], inexact(x.dtype), x.shape)
    exponents = of_values([pair[1] for pair in pairs], dtypes.INT32, x.shape)
    return deliver(fractions, None), deliver(exponents, None)


def ldexp(x1: Any, x2: Any) -> Any:
    return (x1 * np.exp2(asarray(x2, float))).astype(inexact(asarray(x1).dtype))


def sinc(x: Any) -> Any:
    y = math.pi * asarray(x)
    y = np.where(y, y, np.finfo(y.dtype).eps)
    return np.sin(y) / y


def _window(level: float, swing: float) -> Callable[[int], Any]:
    def make(M: int) -> Any:
        if M < 2:
            return np.ones(max(M, 0))
        return level + swing * np.cos(math.pi * np.arange(1 - M, M, 2) / (M - 1))

    return make


hanning = _window(0.5, 0.5)
hamming = _window(0.54, 0.46)


def polyval(p: Any, x: Any) -> Any:
    x = asarray(x)
    made = np.zeros_like(x)
    for coefficient in asarray(p):
        made = made * x + coefficient
    return made


def _part(a: Any, axis: int, start: int | None, stop: int | None) -> Any:
    return a[along(axis, slice(start, stop))]


def diff(a: Any, n: int = 1, axis: int = -1, prepend: Any = None, append: Any = None) -> Any:
    a = asarray(a)
    axis = axis_of(axis, a.ndim)
    if prepend is not None or append is not None:
        edge = (*a.shape[:axis], 1, *a.shape[axis + 1 :])
        parts = [part for part in (prepend, a, append) if part is not None]
        a = np.concatenate([p if np.ndim(p) else np.broadcast_to(p, edge) for p in parts], axis)
    difference = np.not_equal if a.dtype.kind == "b" else np.subtract
    for _ in range(n):
        a = difference(_part(a, axis, 1, None), _part(a, axis, None, -1))
    return a


def gradient(f: Any, *spacings: Any, axis: Any = None) -> Any:
    f = asarray(f)
    f, axes = f if f.dtype.kind in "fc" else f.astype(float), axes_of(axis, f.ndim)
    if any(map(np.ndim, spacings)):
        raise Absent("numpy.gradient(f, coordinates)")
    slopes = []
    steps = spacings if len(spacings) > 1 else (spacings or (1.0,)) * len(axes)
    for one, step in zip(axes, steps, strict=True):
        first, last = (diff(_part(f, one, *ends), 1, one) / step for ends in ((0, 2), (-2, None)))
        middle = (_part(f, one, 2, None) - _part(f, one, None, -2)) / (2.0 * step)
        slopes.append(np.concatenate((first, middle, last), one, dtype=f.dtype))
    return slopes[0] if len(slopes) == 1 else tuple(slopes)


def trapezoid(y: Any, x: Any = None, dx: Any = 1.0, axis: int = -1) -> Any:
    y = np.moveaxis(y, axis, -1)
    widths = dx if x is None else diff(np.moveaxis(x, axis, -1) if np.ndim(x) > 1 else x)
    return np.sum(widths * (y[..., 1:] + y[..., :-1]) / 2.0, -1)


def convolve(a: Any, v: Any, mode: str = "full") -> Any:
    a, v = np.atleast_1d(a, v)
    if a.ndim > 1 or v.ndim > 1:
        raise ValueError("object too deep for desired array")
    if not a.size or not v.size:
        raise ValueError(f"{'v' if a.size else 'a'} cannot be empty")
    dtype = np.result_type(a, v)
    taps, signal = (one.astype(dtype).tolist() for one in sorted((v, a), key=len))
    n, m = len(signal), len(taps)
    spans = {"full": (0, n + m - 1), "same": ((m - 1) // 2, n), "valid": (m - 1, n - m + 1)}
    if mode not in spans:
        raise ValueError(f"mode must be one of 'valid', 'same', or 'full' (got {mode!r})")
    first, count = spans[mode]
    taps, padded = taps[::-1], [0] * (m - 1) + signal + [0] * (m - 1)
    return of_values([sumprod(taps, padded[i : i + m]) for i in range(first, first + count)], dtype)


def correlate(a: Any, v: Any, mode: str = "valid") -> Any:
    a, v = asarray(a), asarray(v)
    v = np.conj(v) if iscomplexobj(v) else v
    if len(a) < len(v):
        return convolve(v, a[::-1], mode)[::-1].copy()
    return convolve(a, v[::-1], mode)


def interp(x: Any, xp: Any, fp: Any, left: Any = None, right: Any = None) -> Any:
    x, xs, ys = asarray(x, float), asarray(xp, float).tolist(), asarray(fp, float).tolist()
    if len(xs) != len(ys):
        raise ValueError("fp and xp are not of the same length.")

    def at(point: float) -> Any:
        i = bisect_right(xs, point) - 1
        if i < 0:
            return ys[0] if left is None else left
        if point > xs[-1]:
            return ys[-1] if right is None else right
        if i == len(xs) - 1:
            return ys[i] if point == point else point
        return (ys[i + 1] - ys[i]) / (xs[i + 1] - xs[i]) * (point - xs[i]) + ys[i]

    return deliver(of_values(list(map(at, x._values())), x.dtype, x.shape), None)


class vectorize:
    def __init__(self, pyfunc: Callable[..., Any], otypes: Any = None) -> None:
        self.pyfunc = pyfunc
        self.otypes = otypes

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        arrays = np.broadcast_arrays(*arguments)
        columns = zip(*(array._values() for array in arrays), strict=True)
        results = [self.pyfunc(*values, **options) for values in columns]
        dtype = self.otypes[0] if self.otypes else asarray(results[:1]).dtype
        made = asarray(results, dtype)
        if made.ndim > 1:
            return tuple(column.reshape(arrays[0].shape).copy() for column in made.T)
        return made.reshape(arrays[0].shape)
