"""Complex division, powers and `cmath`. Each result has its argument's precision."""

import math


def _like(z: complex, real: float, imag: float) -> complex:
    return type(z)(complex(real, imag))


def divide(a: complex, b: complex) -> complex:
    """Smith's method, which does not square the divisor."""
    if abs(b.real) >= abs(b.imag):
        slope = b.imag / b.real
        size = b.real + b.imag * slope
        return complex((a.real + a.imag * slope) / size, (a.imag - a.real * slope) / size)
    slope = b.real / b.imag
    size = b.real * slope + b.imag
    return complex((a.real * slope + a.imag) / size, (a.imag * slope - a.real) / size)


def power(base: complex, exponent: complex) -> complex:
    if not exponent or not base:
        return _like(base, 0.0 if exponent else 1.0, 0.0)
    radius, angle = polar(base)
    length, turned = math.pow(radius, exponent.real), angle * exponent.real
    if exponent.imag:
        length /= math.exp(angle * exponent.imag)
        turned += exponent.imag * math.log(radius)
    return rect(length, turned)


def phase(z: complex) -> float:
    return math.atan2(z.imag, z.real)


def polar(z: complex) -> tuple[float, float]:
    return abs(z), phase(z)


def rect(radius: float, angle: float) -> complex:
    return complex(radius * math.cos(angle), radius * math.sin(angle) if angle else angle)


def isnan(z: complex) -> bool:
    return math.isnan(z.real) | math.isnan(z.imag)


def isinf(z: complex) -> bool:
    return math.isinf(z.real) | math.isinf(z.imag)


def isfinite(z: complex) -> bool:
    return math.isfinite(z.real) & math.isfinite(z.imag)


def exp(z: complex) -> complex:
    return rect(math.exp(z.real), z.imag)


def log(z: complex) -> complex:
    return complex(math.log(abs(z)), phase(z))


def log10(z: complex) -> complex:
    natural = log(z)
    return _like(z, natural.real / math.log(10.0), natural.imag / math.log(10.0))


def sqrt(z: complex) -> complex:
    if not z:
        return _like(z, 0.0, z.imag)
    larger = math.sqrt((abs(z.real) + abs(z)) / 2)
    smaller = abs(z.imag) / (2 * larger)
    if z.real >= 0:
        return _like(z, larger, math.copysign(smaller, z.imag))
    return _like(z, smaller, math.copysign(larger, z.imag))


def _left(z: complex) -> complex:
    """Times i."""
    return complex(-z.imag, z.real)


def _right(z: complex) -> complex:
    return complex(z.imag, -z.real)


def sinh(z: complex) -> complex:
    return complex(math.sinh(z.real) * math.cos(z.imag), math.cosh(z.real) * math.sin(z.imag))


def cosh(z: complex) -> complex:
    return complex(math.cosh(z.real) * math.cos(z.imag), math.sinh(z.real) * math.sin(z.imag))


def tanh(z: complex) -> complex:
    real, imag = math.tanh(z.real), math.tan(z.imag)
    return _like(z, real, imag) / _like(z, 1.0, real * imag)


def sin(z: complex) -> complex:
    return _right(sinh(_left(z)))


def cos(z: complex) -> complex:
    return cosh(_left(z))


def tan(z: complex) -> complex:
    return _right(tanh(_left(z)))


# The inverses are Kahan's formulas, which put the branch cuts where C does.


def asin(z: complex) -> complex:
    below, above = sqrt(complex(1 - z.real, -z.imag)), sqrt(complex(1 + z.real, z.imag))
    real = math.atan2(z.real, (below * above).real)
    return _like(z, real, math.asinh((below.conjugate() * above).imag))


def acos(z: complex) -> complex:
    below, above = sqrt(complex(1 - z.real, -z.imag)), sqrt(complex(1 + z.real, z.imag))
    real = 2 * math.atan2(below.real, above.real)
    return _like(z, real, math.asinh((above.conjugate() * below).imag))


def acosh(z: complex) -> complex:
    below, above = sqrt(complex(z.real - 1, z.imag)), sqrt(complex(z.real + 1, z.imag))
    real = math.asinh((below.conjugate() * above).real)
    return _like(z, real, 2 * math.atan2(below.imag, above.real))


def asinh(z: complex) -> complex:
    return _right(asin(_left(z)))


def atanh(z: complex) -> complex:
    twice = log(complex(1 + z.real, z.imag)) - log(complex(1 - z.real, -z.imag))
    return _like(z, twice.real / 2, twice.imag / 2)


def atan(z: complex) -> complex:
    return _right(atanh(_left(z)))
