"""Means, spreads, quantiles and histograms, each in NumPy's own order of operations."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable
from itertools import repeat
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy._conversion import asarray
from warpwalk.numpy._layout import axes_of
from warpwalk.numpy._ndarray import ndarray, of_values
from warpwalk.numpy._reductions import deliver, reduced_shape
from warpwalk.numpy._refusals import Absent
from warpwalk.numpy._warnings import warn


def _count(a: ndarray, axis: Any) -> int:
    return math.prod(a.shape[one] for one in axes_of(axis, a.ndim))


def _share(total: Any, count: Any) -> Any:
    return (total / np.float64(count)).astype(total.dtype)


def mean(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, keepdims: bool = False
) -> Any:
    a = asarray(a)
    if not _count(a, axis):
        warn("Mean of empty slice")
    result = dtypes.dtype(dtype or (float if a.dtype.kind in "biu" else a.dtype))
    work = dtypes.FLOAT32 if result is dtypes.FLOAT16 and not dtype else result
    total = np.sum(a, axis, work, keepdims=keepdims)
    quotient = result.type(total / np.float64(_count(a, axis)))
    return deliver(quotient, out)


def var(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    out: Any = None,
    ddof: float = 0,
    keepdims: bool = False,
) -> Any:
    a = asarray(a)
    dtype = dtype or (float if a.dtype.kind in "biu" else None)
    count = _count(a, axis)
    if ddof >= count:
        warn("Degrees of freedom <= 0 for slice")
    x = a - _share(np.sum(a, axis, dtype, keepdims=True), count)
    squares = x.real * x.real + x.imag * x.imag if x.dtype.kind == "c" else x * x
    total = np.sum(squares, axis, dtype, keepdims=keepdims)
    return deliver(asarray(_share(total, max(count - ddof, 0))), out)


def std(
    a: Any, axis: Any = None, dtype: Any = None, out: Any = None, *rest: Any, **options: Any
) -> Any:
    return deliver(asarray(np.sqrt(var(a, axis, dtype, None, *rest, **options))), out)


def average(a: Any, axis: Any = None, weights: Any = None, *, keepdims: bool = False) -> Any:
    a = asarray(a)
    if weights is None:
        return mean(a, axis, keepdims=keepdims)
    weights = asarray(weights)
    dtype = np.result_type(a, weights, *([float] if a.dtype.kind in "biu" else []))
    if weights.shape != a.shape:
        if axis is None:
            raise TypeError("Axis must be specified when shapes of a and weights differ.")
        weights = weights.reshape([n if i == axis % a.ndim else 1 for i, n in enumerate(a.shape)])
    scale = np.sum(weights, axis, dtype, keepdims=keepdims)
    if np.any(scale == 0):
        raise ZeroDivisionError("Weights sum to zero, can't be normalized")
    return np.sum(np.multiply(a, weights, dtype=dtype), axis, keepdims=keepdims) / scale


def _ranked(a: ndarray, axis: Any, keepdims: bool) -> Any:
    """Sorted along a first axis that stands for all the given ones. A NaN spoils its whole run."""
    axes = axes_of(axis, a.ndim)
    gathered = np.moveaxis(a, axes, range(len(axes)))
    ranked = np.sort(gathered.reshape(_count(a, axis), *reduced_shape(a, axes, keepdims)), 0)
    spoilt = np.isnan(ranked[-1:])
    return np.where(spoilt, math.nan, ranked) if spoilt.any() else ranked


def median(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    ranked = _ranked(asarray(a), axis, keepdims)
    return mean(ranked[(len(ranked) - 1) // 2 : len(ranked) // 2 + 1], 0)


def quantile(
    a: Any, q: Any, axis: Any = None, *, method: str = "linear", keepdims: bool = False
) -> Any:
    if method != "linear":
        raise Absent(f"numpy.quantile(method={method!r})")
    ranked = _ranked(asarray(a), axis, keepdims)

    def at(fraction: Any) -> Any:
        if not 0 <= fraction <= 1:
            raise ValueError("Quantiles must be in the range [0, 1]")
        place = (len(ranked) - 1) * fraction
        low, t = ranked[int(place)], place - int(place)
        high = ranked[min(int(place) + 1, len(ranked) - 1)]
        return high - (high - low) * (1 - t) if t >= 0.5 else low + (high - low) * t

    return asarray([at(fraction) for fraction in asarray(q)]) if np.ndim(q) else at(q)


def percentile(a: Any, q: Any, *arguments: Any, **options: Any) -> Any:
    if np.min(q) < 0 or np.max(q) > 100:
        raise ValueError("Percentiles must be in the range [0, 100]")
    return quantile(a, (asarray(q) if np.ndim(q) else q) / 100, *arguments, **options)


def _ignoring_nan(name: str, stand_in: float) -> Callable[..., Any]:
    def fold(a: Any, *arguments: Any, **options: Any) -> Any:
        a = asarray(a)
        filled = np.where(np.isnan(a), stand_in, a) if a.dtype.kind in "fc" else a
        return getattr(np, name)(filled, *arguments, **options)

    return fold


nansum = _ignoring_nan("sum", 0)
nanprod = _ignoring_nan("prod", 1)
nancumsum = _ignoring_nan("cumsum", 0)
nanargmax = _ignoring_nan("argmax", -math.inf)
nanargmin = _ignoring_nan("argmin", math.inf)


def nanmax(a: Any, axis: Any = None, **options: Any) -> Any:
    return np.fmax.reduce(a, axis, **options)


def nanmin(a: Any, axis: Any = None, **options: Any) -> Any:
    return np.fmin.reduce(a, axis, **options)


def nanmean(a: Any, axis: Any = None, *, keepdims: bool = False) -> Any:
    a = asarray(a)
    total = nansum(a, axis, float if a.dtype.kind in "biu" else None, keepdims=keepdims)
    return _share(total, np.sum(~np.isnan(a), axis, keepdims=keepdims))


def nanvar(a: Any, axis: Any = None, *, ddof: float = 0, keepdims: bool = False) -> Any:
    x = asarray(a) - nanmean(a, axis, keepdims=True)
    count = np.sum(~np.isnan(a), axis, keepdims=keepdims)
    return _share(nansum(x * x, axis, keepdims=keepdims), count - ddof)


def nanstd(a: Any, axis: Any = None, **options: Any) -> Any:
    return np.sqrt(nanvar(a, axis, **options))


def cov(m: Any, y: Any = None, rowvar: bool = True, bias: bool = False, ddof: Any = None) -> Any:
    parts = [asarray(part, float) for part in (m, y) if part is not None]
    x = np.vstack([part if rowvar else part.T for part in parts])
    x = x - mean(x, 1, keepdims=True)
    return np.squeeze(x @ x.T * (1 / (x.shape[1] - (int(not bias) if ddof is None else ddof))))


def corrcoef(x: Any, y: Any = None, rowvar: bool = True) -> Any:
    covariance = cov(x, y, rowvar)
    if not covariance.ndim:
        return covariance / covariance
    spread = np.sqrt(np.diag(covariance))
    return np.clip(covariance / spread[:, None] / spread, -1, 1)


def bincount(x: Any, weights: Any = None, minlength: int = 0) -> Any:
    x = asarray(x)
    if x.ndim != 1:
        raise ValueError(
            f"object {'too deep' if x.ndim else 'of too small depth'} for desired array"
        )
    if x.size and x.dtype.kind not in "biu":
        raise TypeError(
            f"Cannot cast array data from {x.dtype!r} to dtype('int64') "
            "according to the rule 'safe'"
        )
    counts = Counter(x._values())
    if min(counts, default=0) < 0:
        raise ValueError("'list' argument must have no negative elements")
    made = np.zeros(max(minlength, max(counts, default=-1) + 1), int if weights is None else float)
    if weights is None:
        made[list(map(int, counts))] = list(counts.values())
    elif np.shape(weights) != x.shape:
        raise ValueError("The weights and list don't have the same length.")
    else:
        np.add.at(made, x.astype(int), weights)
    return made


def histogram_bin_edges(a: Any, bins: Any = 10, range: Any = None) -> Any:
    a = asarray(a)
    if isinstance(bins, str):
        raise Absent(f"numpy.histogram(bins={bins!r})")
    if np.ndim(bins):
        edges = asarray(bins)
        if np.any(edges[:-1] > edges[1:]):
            raise ValueError("`bins` must increase monotonically, when an array")
        return edges
    if bins < 1:
        raise ValueError("`bins` must be positive, when an integer")
    low, high = range if range is not None else (np.min(a), np.max(a)) if a.size else (0, 1)
    if low > high:
        raise ValueError("max must be larger than min in range parameter.")
    if not (math.isfinite(low) and math.isfinite(high)):
        origin = "autodetected" if range is None else "supplied"
        raise ValueError(f"{origin} range of [{low}, {high}] is not finite")
    if low == high:
        low, high = low - 0.5, high + 0.5
    dtype = np.result_type(low, high, a)
    return np.linspace(low, high, bins + 1, dtype=dtype if dtype.kind == "f" else float)


def histogram(
    a: Any, bins: Any = 10, range: Any = None, density: Any = None, weights: Any = None
) -> tuple[Any, Any]:
    a = np.ravel(a)
    edges = histogram_bin_edges(a, bins, range)
    if weights is None:
        limits = edges.tolist()
        limits[-1] = math.nextafter(limits[-1], math.inf)  # The last bin is closed.
        found = Counter(map(bisect_right, repeat(limits), a._values()))
        counts: Any = of_values([found[i] for i, _ in enumerate(limits[1:], 1)], dtypes.INT64)
    else:
        weights, inside = np.ravel(weights), (a >= edges[0]) & (a <= edges[-1])
        places = np.searchsorted(edges[1:-1], a[inside], "right")
        counts = bincount(places, weights[inside], len(edges) - 1).astype(weights.dtype)
    return counts / np.diff(edges).astype(float) / counts.sum() if density else counts, edges
