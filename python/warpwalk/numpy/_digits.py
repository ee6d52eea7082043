"""The decimal digits of a float: the fewest that tell it from its neighbours in its own type."""

from __future__ import annotations

import math
from typing import Any

from warpwalk.numpy._dtypes import FLOAT64, dtype, real_part

PRECISIONS = {2: 3, 4: 6, 8: 15}  # the decimal digits that a float of so many bytes always keeps


def shortest(value: float, of: dtype) -> float:
    """The double whose `repr` has those digits."""
    if of is FLOAT64 or not math.isfinite(value):
        return value
    for places in range(9):
        mantissa, exponent = f"{abs(value):.{places}e}".split("e")
        nearest = int(mantissa.replace(".", ""))
        # Above a power of two the floats lie twice as far apart, so the next decimal may do.
        for digits in nearest, nearest + 1:
            candidate = math.copysign(float(f"{digits}e{int(exponent) - places}"), value)
            if of.codec.fit(candidate) == value:
                return candidate
    return value


def _significant(value: float, of: dtype) -> tuple[str, int]:
    """Its digits with no zeros around them, and the power of ten of the first."""
    mantissa, _, exponent = repr(abs(shortest(value, of))).partition("e")
    whole, _, fraction = mantissa.partition(".")
    digits = (whole + fraction).lstrip("0")
    power = int(exponent or 0) + len(digits) - len(fraction) - 1
    return (digits.rstrip("0"), power) if digits else ("0", 0)


def _sign(value: float) -> str:
    return "-" if math.copysign(1, value) < 0 else ""


def positional(value: float, of: dtype, precision: int | None = None) -> tuple[str, str]:
    """What stands before the point, and after it."""
    digits, power = _significant(value, of)
    places = max(0, len(digits) - power - 1)
    if not places or (precision is not None and places > precision):
        whole, _, fraction = f"{value:.{precision if places else 0}f}".partition(".")
        return whole, fraction.rstrip("0")
    digits = digits.rjust(places + 1, "0")
    return _sign(value) + digits[:-places], digits[-places:]


def scientific(value: float, of: dtype, precision: int | None = None) -> tuple[str, str, int]:
    """What stands before the point and after it, and the exponent."""
    digits, power = _significant(value, of)
    if precision is not None and len(digits) - 1 > precision:
        whole, fraction, power = scientific_exactly(value, precision)
        return whole, fraction.rstrip("0"), power
    return _sign(value) + digits[0], digits[1:], power


def scientific_exactly(value: float, precision: int) -> tuple[str, str, int]:
    mantissa, exponent = f"{value:.{precision}e}".split("e")
    whole, _, fraction = mantissa.partition(".")
    return whole, fraction, int(exponent)


def _float_text(value: float, of: dtype, least_fraction: str) -> str:
    if not math.isfinite(value):
        return repr(value)
    limit = 1e16 if of is FLOAT64 else 10.0 ** PRECISIONS[of.itemsize]
    if value == 0 or 1e-4 <= abs(value) < limit:
        whole, fraction = positional(value, of)
        return f"{whole}.{fraction or least_fraction}".rstrip(".")
    whole, fraction, exponent = scientific(value, of)
    return f"{whole}.{fraction}".rstrip(".") + f"e{exponent:+03}"


def scalar_text(value: Any, of: dtype) -> str:
    if of.kind == "f":
        return _float_text(value, of, "0")
    if of.kind == "c":
        real, imag = (_float_text(part, real_part(of), "") for part in (value.real, value.imag))
        return f"{imag}j" if real == "0" else f"({real}{'' if imag[0] == '-' else '+'}{imag}j)"
    if of.fields:
        fields = [field for field, _ in of.fields.values()]
        return f"({', '.join(map(scalar_text, value, fields))}{',' * (len(fields) == 1)})"
    if isinstance(value, list):
        parts = (scalar_text(item, of if isinstance(item, list) else of.base) for item in value)
        return f"[{', '.join(parts)}]"
    return str(value)
