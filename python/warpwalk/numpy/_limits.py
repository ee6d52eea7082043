"""The ranges of the types, and the gaps between floats."""

from __future__ import annotations

import math
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy._digits import PRECISIONS
from warpwalk.numpy._promotion import common, inexact
from warpwalk.numpy._ufunc import operand, type_of

_MANTISSA_BITS = {2: 10, 4: 23, 8: 52}


class finfo:
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtypes.real_part(dtypes.dtype(type(dtype) if type(dtype) is float else dtype))
        if self.dtype.kind != "f":
            raise ValueError(f"data type {self.dtype!r} not compatible with finfo")
        scalar = self.dtype.type
        self.bits = 8 * self.dtype.itemsize
        self.nmant = _MANTISSA_BITS[self.dtype.itemsize]
        self.nexp = self.iexp = self.bits - self.nmant - 1
        self.maxexp = 1 << (self.nexp - 1)
        self.minexp = 2 - self.maxexp
        self.machep, self.negep = -self.nmant, -self.nmant - 1
        self.precision = PRECISIONS[self.dtype.itemsize]
        self.resolution = scalar(f"1e-{self.precision}")
        self.eps, self.epsneg = scalar(2.0**self.machep), scalar(2.0**self.negep)
        self.max = scalar(math.ldexp(2 - 2.0**self.machep, self.maxexp - 1))
        self.min = -self.max
        self.tiny = self.smallest_normal = scalar(2.0**self.minexp)
        self.smallest_subnormal = scalar(2.0 ** (self.minexp - self.nmant))

    def __repr__(self) -> str:
        return (
            f"finfo(resolution={self.resolution!s}, min={self.min!s}, max={self.max!s}, "
            f"dtype={self.dtype})"
        )


class iinfo:
    def __init__(self, int_type: Any) -> None:
        self.dtype = dtypes.dtype(type(int_type) if type(int_type) is int else int_type)
        if self.dtype.kind not in "iu":
            raise ValueError(f"Invalid integer data type {self.dtype.kind!r}.")
        self.bits = 8 * self.dtype.itemsize
        self.min, self.max = self.dtype.codec.min, self.dtype.codec.max

    def __repr__(self) -> str:
        return f"iinfo(min={self.min}, max={self.max}, dtype={self.dtype})"


def nextafter(x1: Any, x2: Any) -> Any:
    """Floats of one sign are in the order of their bits."""
    dtype = inexact(common(type_of(operand(x)) for x in (x1, x2)))
    x, y = np.asarray(x1, dtype), np.asarray(x2, dtype)
    bits = x.view(f"i{dtype.itemsize}")
    moved = np.where((y > x) == (x > 0), bits + 1, bits - 1).view(dtype)
    moved = np.where(x == 0, np.copysign(finfo(dtype).smallest_subnormal, y), moved)
    return np.select([x == y, (x != x) | (y != y)], [y, math.nan], moved)[()]


def spacing(x: Any) -> Any:
    x = np.asarray(x, inexact(np.asarray(x).dtype))
    return nextafter(x, np.where(x < 0, -math.inf, math.inf).astype(x.dtype)) - x
