"""Arithmetic on floats and integers."""

import math

from warpwalk.numba.types import int32

_LONGEST_SQUARING = 1 << 16
_LEAST_INT64 = -(1 << 63)


def _remainder(x: float, y: float) -> float:
    """As the device finds it, which is exact only while the quotient is."""
    return x if math.isinf(y) else x - type(x)(math.trunc(x / y)) * y


def modulo(x: float, y: float) -> float:
    """It has the sign of the divisor."""
    rest = _remainder(x, y)
    if rest == 0:
        return math.copysign(rest, y)
    return rest + y if (rest < 0) != (y < 0) else rest


def floor_divide(x: float, y: float) -> float:
    """The whole number that goes with `modulo`, which `floor(x / y)` is not always."""
    if y == 0:
        return x / y
    rest = _remainder(x, y)
    quotient = (x - rest) / y
    if rest != 0 and (rest < 0) != (y < 0):
        quotient -= type(x)(1)
    if quotient == 0:
        return math.copysign(quotient, x / y)
    whole = type(x)(math.floor(quotient))
    return whole + type(x)(1) if quotient - whole > 0.5 else whole


def _by_squaring(base: float, count: int) -> float:
    result = type(base)(1)
    while count:
        if count & 1:
            result *= base
        count >>= 1
        if count:
            base *= base
    return result


def power(base: float, exponent: int) -> float:
    if abs(exponent) > _LONGEST_SQUARING:
        return type(base)(math.pow(base, float(exponent)))
    result = _by_squaring(base, abs(exponent))
    return type(base)(1) / result if exponent < 0 else result


def integer_power(base: int, exponent: int) -> float:
    if exponent >= 0 or base == 1 or base == -1:
        return _by_squaring(base, abs(exponent))
    return type(base)(_LEAST_INT64 if base == 0 else 0)


def round_to(x: float, digits: int) -> float:
    scale = 10.0 ** abs(digits)
    scaled = x * scale if digits >= 0 else x / scale
    if not math.isfinite(scaled):
        return x
    whole = round(scaled)
    return whole / scale if digits >= 0 else whole * scale


def split_fraction(x: float) -> tuple[float, float]:
    whole = type(x)(math.trunc(x))
    return math.copysign(type(x)(0) if math.isinf(x) else x - whole, x), whole


def split_exponent(x: float) -> tuple[float, int]:
    if x == 0 or not math.isfinite(x):
        return x, int32(0)
    exponent = math.floor(math.log2(abs(x)))  # which is one too many if it has been rounded up
    if abs(math.ldexp(x, int32(-exponent))) >= 1:
        exponent += 1
    return math.ldexp(x, int32(-exponent)), int32(exponent)


def unless_nan(result: float, a: float, b: float) -> float:
    return a if a != a else b if b != b else result


def saturate(x: float) -> float:
    return min(max(x, type(x)(0)), type(x)(1))


def normal_cdf(x: float) -> float:
    return math.erfc(x / -math.sqrt(2.0)) / 2


def high_product(a: int, b: int) -> int:
    return (a * b) >> 32
