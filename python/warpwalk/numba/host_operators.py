"""Python's operators on the host, with the types and the overflows that Numba gives them."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable
from typing import Any

import numpy as np

SIGN = 2**63
SIGNED = {np.int8, np.int16, np.int32}
UNSIGNED = {np.uint8, np.uint16, np.uint32}
FITS_FLOAT32 = {bool, np.bool_, np.int8, np.int16, np.uint8, np.uint16, np.float32, np.complex64}
WHOLE = int, np.integer
REAL = int, float
# The types for which NumPy's rules are not Numba's.
DISPUTED = SIGNED | UNSIGNED | {np.bool_, np.uint64, np.float32, np.ndarray}

Cast = Callable[[Any], Any]


def wrapped(value: int) -> int:
    """As an `int64`."""
    return (value + SIGN) % (2 * SIGN) - SIGN


def _as_signed(value: Any) -> Any:
    return np.int64(wrapped(int(value)))


def _wider(own: type, other: type, name: str) -> Cast | None:
    """What a number becomes beside another."""
    if not issubclass(other, int | float | complex | np.generic):
        return None
    if own is np.float32:
        whole = issubclass(other, WHOLE)
        return None if other in FITS_FLOAT32 or (name == "pow" and whole) else np.float64
    if own is np.uint64:
        signed = other is int or issubclass(other, np.signedinteger)
        return _as_signed if signed and name in ("add", "sub", "mul", "and", "or", "xor") else None
    if own is np.bool_:
        return None if name in ("and", "or", "xor") or other is np.float32 else np.int64
    if own not in SIGNED | UNSIGNED or other is np.float32:
        return None
    return np.uint64 if own in UNSIGNED and issubclass(other, np.unsignedinteger) else np.int64


def _casts(left: type, right: type, name: str) -> tuple[Cast | None, Cast | None]:
    if name.endswith("shift") and issubclass(right, np.integer):  # The count has no say.
        return _wider(left, left, name), int
    return _wider(left, right, name), _wider(right, left, "truediv" if name == "pow" else name)


def _beside(array: Any, value: Any) -> Any:
    """NumPy would give a Python number the array's own type."""
    if type(value) is float:
        return np.float64(value)
    if type(value) is int and array.dtype.type in SIGNED | UNSIGNED:
        return _as_signed(value)
    return value


def _power(base: Any, exponent: Any) -> Any:
    if isinstance(base, WHOLE) and isinstance(exponent, WHOLE):
        if exponent < 0:
            return int(float(base) ** int(exponent))
    elif isinstance(base, REAL) and isinstance(exponent, REAL):
        try:
            return math.pow(base, exponent)
        except (ValueError, OverflowError):
            return float(np.power(float(base), float(exponent)))
    return base**exponent


def _power_in_place(base: Any, exponent: Any) -> Any:
    if isinstance(base, np.ndarray):
        return np.power(base, exponent, out=base)
    return _power(base, exponent)


def binary(name: str, *, in_place: bool) -> Callable[[Any, Any], Any]:
    """By its name in the module `operator`."""
    operate = getattr(operator, f"__i{name}__" if in_place else f"__{name}__")
    if name == "pow":
        operate = _power_in_place if in_place else _power
    casts: dict[tuple[type, type], tuple[Cast | None, Cast | None]] = {}

    def widened(a: Any, b: Any) -> Any:
        if type(a) not in DISPUTED and type(b) not in DISPUTED:
            result = operate(a, b)
            return wrapped(result) if type(result) is int and not -SIGN <= result < SIGN else result
        if type(a) is np.ndarray:
            return operate(a, b if in_place else _beside(a, b))
        if type(b) is np.ndarray:
            return operate(_beside(b, a), b)
        if type(b) is int and b >= SIGN:  # Such a literal is a `uint64`.
            b = np.uint64(b)
        elif type(a) is int and a >= SIGN:
            a = np.uint64(a)
        pair = type(a), type(b)
        if pair not in casts:
            casts[pair] = _casts(*pair, name)
        first, second = casts[pair]
        return operate(first(a) if first else a, second(b) if second else b)

    return widened
