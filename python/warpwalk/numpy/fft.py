"""Discrete Fourier transforms, which agree with NumPy's to within rounding."""

from __future__ import annotations

import cmath
import math
from collections.abc import Callable, Sequence
from operator import add, mul, sub
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy._layout import axes_of
from warpwalk.numpy._refusals import missing


def __getattr__(name: str) -> Any:
    raise missing("numpy.fft", name, "hfft ihfft irfftn rfftn")


def _turn(k: int, n: int) -> complex:
    """The k-th of the n-th roots of one, clockwise. Those on the axes are exact."""
    quarters, rest = divmod(4 * k, n)
    return cmath.rect(1, -math.pi / 2 * rest / n) * (1, -1j, -1, 1j)[quarters % 4]


def _radix_two(x: Sequence[complex], roots: list[complex]) -> list[complex]:
    if len(x) <= 2:
        return [x[0] + x[1], x[0] - x[1]] if len(x) == 2 else list(x)
    even, odd = _radix_two(x[::2], roots[::2]), _radix_two(x[1::2], roots[::2])
    odd = list(map(mul, odd, roots))
    return [*map(add, even, odd), *map(sub, even, odd)]


def _transform(n: int) -> Callable[[Sequence[complex]], list[complex]]:
    """Any length but a power of two becomes a convolution, by Bluestein's method."""
    if n & (n - 1) == 0:
        roots = [_turn(k, n) for k in range(n // 2)]
        return lambda x: _radix_two(x, roots)
    size = 1 << (2 * n - 1).bit_length()
    padded, chirp = _transform(size), [_turn(k * k, 2 * n) for k in range(n)]
    taps = [z.conjugate() for z in chirp]
    response = padded([*taps, *[0j] * (size - 2 * n + 1), *taps[:0:-1]])

    def transform(x: Sequence[complex]) -> list[complex]:
        spectrum = padded([*map(mul, x, chirp), *[0j] * (size - n)])
        backwards = padded(list(map(mul, spectrum, response)))
        return [backwards[-k] * chirp[k] / size for k in range(n)]

    return transform


def _cut(a: Any, n: int | None, axis: int) -> Any:
    """With that axis last, and cut or padded to the length."""
    a = np.moveaxis(a, axis, -1)
    n = a.shape[-1] if n is None else n
    if n < 1:
        raise ValueError(f"Invalid number of FFT data points ({n}) specified.")
    made = np.zeros((*a.shape[:-1], n), np.result_type(a, 1j))
    made[..., : a.shape[-1]] = a[..., :n]
    return made


def fft(a: Any, n: int | None = None, axis: int = -1, norm: str | None = None) -> Any:
    a = _cut(a, n, axis)
    n = a.shape[-1]
    made = np.array(list(map(_transform(n), a.reshape(-1, n).tolist())), a.dtype).reshape(a.shape)
    made = (
        made / (n if norm == "forward" else math.sqrt(n)) if norm in ("forward", "ortho") else made
    )
    return np.moveaxis(made, -1, axis)


def ifft(a: Any, n: int | None = None, axis: int = -1, norm: str | None = None) -> Any:
    opposite = {"forward": None, "ortho": "ortho"}.get(norm or "", "forward")
    made = fft(a, n, axis, opposite)
    return np.roll(np.flip(made, axis), 1, axis)


def rfft(a: Any, n: int | None = None, axis: int = -1, norm: str | None = None) -> Any:
    made = fft(a, n, axis, norm)
    return np.take(made, range(made.shape[axis] // 2 + 1), axis)


def irfft(a: Any, n: int | None = None, axis: int = -1, norm: str | None = None) -> Any:
    n = 2 * (np.shape(a)[axis] - 1) if n is None else n
    half = _cut(a, n // 2 + 1, axis)
    whole = np.concatenate((half, half[..., (n - 1) // 2 : 0 : -1].conj()), -1)
    return np.moveaxis(ifft(whole, norm=norm).real.copy(), -1, axis)


def _over_axes(transform: Callable[..., Any], default: Any) -> Callable[..., Any]:
    def over(a: Any, s: Any = None, axes: Any = default, norm: str | None = None) -> Any:
        for i, axis in enumerate(axes_of(axes, np.ndim(a))):
            a = transform(a, s[i] if s else None, axis, norm)
        return a

    return over


fft2, ifft2 = _over_axes(fft, (-2, -1)), _over_axes(ifft, (-2, -1))
fftn, ifftn = _over_axes(fft, None), _over_axes(ifft, None)


def rfft2(a: Any, s: Any = None) -> Any:
    rows, columns = s or (None, None)
    return fft(rfft(a, columns), rows, -2)


def irfft2(a: Any, s: Any = None) -> Any:
    rows, columns = s or (None, None)
    return irfft(ifft(a, rows, -2), columns)


def fftshift(x: Any, axes: Any = None) -> Any:
    axes = axes_of(axes, np.ndim(x))
    return np.roll(x, [np.shape(x)[axis] // 2 for axis in axes], axes)


def ifftshift(x: Any, axes: Any = None) -> Any:
    axes = axes_of(axes, np.ndim(x))
    return np.roll(x, [-(np.shape(x)[axis] // 2) for axis in axes], axes)


def fftfreq(n: int, d: float = 1.0) -> Any:
    return ifftshift(np.arange(n) - n // 2) * (1.0 / (n * d))


def rfftfreq(n: int, d: float = 1.0) -> Any:
    return np.arange(n // 2 + 1) * (1.0 / (n * d))
