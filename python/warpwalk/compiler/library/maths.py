"""`math`, `cmath`, and the arithmetic of `numba.cuda` itself."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from warpwalk.compiler import layout
from warpwalk.compiler.arithmetic import choose
from warpwalk.compiler.casts import cast, reinterpret, scalar, truth
from warpwalk.compiler.library.tables import FUNCTIONS, Build, function
from warpwalk.compiler.promotion import COMPLEXES, REALS, SIGNED, UNSIGNED, Overloads, alike
from warpwalk.compiler.routines import complexes, reals
from warpwalk.compiler.values import Scalar, Value, constant
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.types import boolean, float16, float32, float64, int32, int64, uint32, uint64

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

_OF_ONE = Overloads((float64, int64), (float64, uint64), *alike(REALS, 1))
_OF_TWO = Overloads((float64, int64, int64), (float64, uint64, uint64), *alike(REALS, 2))
_OF_REALS = {count: Overloads(*alike(REALS, count)) for count in (1, 2, 3)}
_SCALINGS = Overloads(*((type, type, int32) for type in REALS))
_POWERS = Overloads(*alike(REALS, 2), *_SCALINGS.cases)
_OF_COMPLEX = Overloads(*alike(COMPLEXES, 1))

# The natives are named as in C. `floor` and `ceil` give floats on the device, unlike in Python.
_NATIVES = """
    acos acosh asin asinh atan atanh ceil cos cosh erf erfc exp exp2 expm1 fabs floor lgamma log
    log10 log1p log2 sin sinh sqrt tan tanh trunc
"""
_FAST = {"sin": "__sin", "cos": "__cos"}


def _reals(frame: Frame, overloads: Overloads, *given: Value) -> list[Scalar]:
    type, *_ = choose(frame, frame.called, overloads, *given)
    return [scalar(frame, each, type) for each in given]


def of_one(native: str) -> Build:
    def build(frame: Frame, x: Value) -> Value:
        (value,) = _reals(frame, _OF_ONE, x)
        is_fast = frame.callee.fastmath and value.type == float32
        result = frame.native(_FAST.get(native, native) if is_fast else native, [value], value.type)
        return cast(frame, result, float16) if x.type == float16 else result

    return build


def of_two(native: str, overloads: Overloads = _OF_TWO) -> Build:
    def build(frame: Frame, x: Value, y: Value) -> Value:
        values = _reals(frame, overloads, x, y)
        return frame.native(native, values, values[0].type)

    return build


def _routine(routine: Callable[..., Any], overloads: Overloads) -> Build:
    def build(frame: Frame, x: Value) -> Value:
        type, _ = choose(frame, frame.called, overloads, x)
        return frame.call(routine, cast(frame, x, type))

    return build


def _scaled(factor: float) -> Build:
    def build(frame: Frame, x: Value) -> Value:
        (value,) = _reals(frame, _OF_ONE, x)
        return frame.compute("Mul", value, constant(factor, value.type))

    return build


def _classify(relation: str) -> Build:
    """By the bits of its magnitude, against those of infinity."""

    def build(frame: Frame, x: Value) -> Value:
        (value,) = _reals(frame, _OF_ONE, x)
        word = uint64 if value.type == float64 else uint32
        magnitude = frame.compute("And", reinterpret(value, word), constant(word.maxval >> 1, word))
        return frame.compare(relation, magnitude, reinterpret(constant(math.inf, value.type), word))

    return build


FUNCTIONS.update((f"math.{name}", of_one(name)) for name in _NATIVES.split())
FUNCTIONS.update((f"math.{name}", of_two(name)) for name in ("atan2", "hypot"))
for _name in ("copysign", "fmod", "nextafter", "remainder"):
    FUNCTIONS[f"math.{_name}"] = of_two(_name, _OF_REALS[2])
FUNCTIONS.update(
    {
        "math.gamma": of_one("tgamma"),
        "math.degrees": _scaled(180 / math.pi),
        "math.radians": _scaled(math.pi / 180),
        "math.isnan": _classify("Gt"),
        "math.isinf": _classify("Eq"),
        "math.isfinite": _classify("Lt"),
        "math.modf": _routine(reals.split_fraction, _OF_REALS[1]),
        "math.frexp": _routine(reals.split_exponent, _OF_REALS[1]),
        "cuda.cbrt": of_one("cbrt"),
    }
)


@function("math.pow")
def _pow(frame: Frame, x: Value, y: Value) -> Value:
    type, _, exponent = choose(frame, frame.called, _POWERS, x, y)
    base, power = scalar(frame, x, type), scalar(frame, y, exponent)
    if exponent == int32:
        return frame.call(reals.power, base, power)
    return frame.native("pow", [base, power], type)


@function("math.ldexp")
def _ldexp(frame: Frame, x: Value, i: Value) -> Value:
    type, *_ = choose(frame, frame.called, _SCALINGS, x, i)
    return frame.native("ldexp", [scalar(frame, x, type), scalar(frame, i, int32)], type)


_COMPLEX_FUNCTIONS = """
    acos acosh asin asinh atan atanh cos cosh exp isfinite isinf isnan log log10 phase polar sin
    sinh sqrt tan tanh
"""
for _name in _COMPLEX_FUNCTIONS.split():
    FUNCTIONS[f"cmath.{_name}"] = _routine(getattr(complexes, _name), _OF_COMPLEX)


@function("cmath.rect")
def _rect(frame: Frame, r: Value, phi: Value) -> Value:
    return frame.call(complexes.rect, *_reals(frame, _OF_REALS[2], r, phi))


@function("cuda.fma")
def _fma(frame: Frame, a: Value, b: Value, c: Value) -> Value:
    values = _reals(frame, _OF_REALS[3], a, b, c)
    return frame.native("fma", values, values[0].type)


@function("cuda.selp")
def _select(frame: Frame, predicate: Value, a: Value, b: Value) -> Value:
    if not isinstance(a, Scalar) or not isinstance(b, Scalar) or a.type != b.type:
        frame.refuse(
            msg("numba-no-overload", operation=frame.called, types=f"{a.type.name}, {b.type.name}")
        )
    return layout.select(frame, scalar(frame, truth(frame, predicate), boolean), a, b)


_INTEGERS = Overloads(*alike((*SIGNED, *UNSIGNED), 1))
_WORDS = Overloads(*alike((uint32, uint64), 1))


def _on_bits(native: str, overloads: Overloads, result: types.Sized | None = None) -> Build:
    def build(frame: Frame, x: Value) -> Value:
        type, _ = choose(frame, frame.called, overloads, x)
        word = uint64 if type.itemsize == 8 else uint32
        bits = scalar(frame, scalar(frame, x, types.from_dtype(f"u{type.itemsize}")), word)
        name = native + "ll" * (word == uint64)
        found = frame.native(name, [bits], word if native == "__brev" else int32)
        if native == "__clz" and type.itemsize < 4:
            found = frame.compute("Sub", found, constant(32 - type.bitwidth, int32))
        return cast(frame, found, result or type)

    return build


FUNCTIONS.update(
    {
        "cuda.popc": _on_bits("__popc", _INTEGERS),
        "cuda.clz": _on_bits("__clz", _INTEGERS),
        "cuda.ffs": _on_bits("__ffs", _INTEGERS, uint32),
        "cuda.brev": _on_bits("__brev", _WORDS),
        "number.bit_count": _on_bits("__popc", _INTEGERS),
    }
)
