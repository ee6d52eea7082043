"""Python's numbers as the device holds them."""

from __future__ import annotations

import math
import struct
from typing import Any

from warpwalk.numba import types

Real = bool | int | float

_FLOAT_FORMATS = {2: "<e", 4: "<f", 8: "<d"}


def coerce(value: Any, type: types.Sized) -> Real:
    """The nearest float, or an integer wrapped into range."""
    if isinstance(type, types.Integer):
        return (int(value) - type.minval) % (1 << type.bitwidth) + type.minval
    if isinstance(type, types.Boolean):
        return bool(value)
    format = _FLOAT_FORMATS[type.itemsize]
    try:
        return float(struct.unpack(format, struct.pack(format, float(value)))[0])
    except OverflowError:
        return math.copysign(math.inf, value)


def bits_of(value: Real, type: types.Sized) -> int:
    """A register holds a narrow integer extended to 32 bits."""
    if isinstance(type, types.Float):
        return int.from_bytes(struct.pack(_FLOAT_FORMATS[type.itemsize], value), "little")
    return int(value) % (1 << max(type.bitwidth, 32))
