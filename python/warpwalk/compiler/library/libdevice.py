"""`cuda.libdevice` and `cuda.fp16`, whose functions each take one set of types."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from warpwalk.compiler import ir
from warpwalk.compiler.arithmetic import binary
from warpwalk.compiler.casts import cast, reinterpret, scalar
from warpwalk.compiler.library import maths, numbers
from warpwalk.compiler.library.tables import FUNCTIONS, Build
from warpwalk.compiler.routines import reals
from warpwalk.compiler.values import Scalar, Value, constant, tuple_of
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.types import float16, float32, float64, int32, int64, uint32, uint64

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


def _add(
    name: str,
    build: Build,
    *wanted: types.Sized,
    result: types.Sized | None = None,
    group: str = "libdevice",
) -> None:
    def typed(frame: Frame, *operands: Value) -> Value:
        if len(operands) != len(wanted):
            usage = f"{frame.called}({', '.join(type.name for type in wanted)})"
            frame.refuse(msg("numba-wrong-arguments", name=frame.called, usage=usage))
        value = build(frame, *(cast(frame, *pair) for pair in zip(operands, wanted, strict=True)))
        return cast(frame, value, result) if result else value

    FUNCTIONS[f"cuda.{group}.{name}"] = typed


def _native(name: str, result: types.Sized | None = None) -> Build:
    return lambda frame, *operands: frame.native(name, operands, result or operands[0].type)


def _bits_as(type: types.Sized) -> Build:
    return lambda frame, x: frame.move(reinterpret(x, type), ir.Register())


def _sine_and_cosine(sine: str, cosine: str) -> Build:
    return lambda frame, x: tuple_of(frame.native(name, [x], x.type) for name in (sine, cosine))


def _routine(routine: Callable[..., Any]) -> Build:
    return lambda frame, *operands: frame.call(routine, *operands)


def _to_integer(rounding: str, type: types.Sized) -> Build:
    return lambda frame, x: cast(frame, frame.native(rounding, [x], x.type), type)


def _unfused(op: str) -> Build:
    def build(frame: Frame, a: Scalar, b: Scalar) -> Value:
        made = frame.emit(op, ir.machine_type(a.type), a, b)
        made.exact = True
        return frame.result_of(made, a.type)

    return build


# By their number of operands.
_NATIVES = {
    1: """acos acosh asin asinh atan atanh cbrt ceil cos cosh cospi erf erfc exp exp10 exp2 expm1
        fabs floor lgamma log log10 log1p log2 nearbyint rint round rsqrt sin sinh sinpi sqrt tan
        tanh tgamma trunc""",
    2: "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder",
    3: "fma",
}
_ROUNDINGS = {"rn": "rint", "rz": "trunc", "ru": "ceil", "rd": "floor"}

# Numba declares the unsigned results as signed.
_INTEGERS = {
    "int": (int32, int32),
    "uint": (uint32, int32),
    "ll": (int64, int64),
    "ull": (uint64, int64),
}


def _add_maths(real: types.Sized, f: str) -> None:
    """The versions for floats end in "f"."""
    for count, names in _NATIVES.items():
        for name in names.split():
            _add(name + f, _native(name), *[real] * count)
    for name, own in (("ldexp", "ldexp"), ("scalbn", "ldexp"), ("powi", "pow")):
        _add(name + f, FUNCTIONS[f"math.{own}"], real, int32)
    for name in ("frexp", "modf"):
        _add(name + f, FUNCTIONS[f"math.{name}"], real)
    for name in ("isnan", "isinf"):
        _add(name + (f or "d"), FUNCTIONS[f"math.{name}"], real, result=int32)
    for name in ("rint", "round"):
        _add(f"ll{name}{f}", _native(name), real, result=int64)
    _add("finitef" if f else "isfinited", FUNCTIONS["math.isfinite"], real, result=int32)
    _add(f"sincos{f}", _sine_and_cosine("sin", "cos"), real)
    _add(f"sincospi{f}", _sine_and_cosine("sinpi", "cospi"), real)
    _add(f"normcdf{f}", _routine(reals.normal_cdf), real, result=real)


def _add_rounded(real: types.Sized, c_name: str, fma: str) -> None:
    """Such as `fadd_rz` and `double2int_rn`, which say how they round."""
    letter = c_name[0]
    for mode, rounding in _ROUNDINGS.items():
        for name, (held, result) in _INTEGERS.items():
            _add(f"{c_name}2{name}_{mode}", _to_integer(rounding, held), real, result=result)
        operations = [(letter + op.lower(), _unfused(op), 2) for op in ("Add", "Sub", "Mul", "Div")]
        operations += [(f"{letter}sqrt", _native("sqrt"), 1), (fma, _native("fma"), 3)]
        for name, to_nearest, count in operations:
            build = to_nearest if mode == "rn" else _native(f"__{name}_{mode}")
            _add(f"{name}_{mode}", build, *[real] * count)


def _add_fast() -> None:
    for name in ("exp", "exp10", "log", "log10", "log2", "tan"):
        _add(f"fast_{name}f", _native(name), float32)
    for name in ("sin", "cos"):
        _add(f"fast_{name}f", _native(f"__{name}"), float32)
    _add("fast_sincosf", _sine_and_cosine("__sin", "__cos"), float32)
    _add("fast_powf", _native("pow"), float32, float32)
    _add("fast_fdividef", _unfused("Div"), float32, float32)
    _add("frsqrt_rn", _native("rsqrt"), float32)
    _add("saturatef", _routine(reals.saturate), float32)


def _add_integers(signed: types.Sized, unsigned: types.Sized, ll: str) -> None:
    for name in ("popc", "clz", "ffs"):
        _add(name + ll, _native(f"__{name}{ll}", int32), signed)
    _add(f"brev{ll}", _native(f"__brev{ll}"), signed)
    _add(f"{ll}abs", numbers.absolute, signed)
    for name in ("min", "max"):
        _add(ll + name, FUNCTIONS[name], signed, signed)
        _add(f"u{ll}{name}", FUNCTIONS[name], unsigned, unsigned, result=signed)


def _add_bits() -> None:
    _add("byte_perm", _native("__byte_perm"), int32, int32, int32)
    _add("umul64hi", _native("__umul64hi"), int64, int64)
    _add("mulhi", _routine(reals.high_product), int32, int32, result=int32)
    _add("umulhi", _routine(reals.high_product), uint32, uint32, result=int32)
    _add("float_as_int", _bits_as(int32), float32)
    _add("int_as_float", _bits_as(float32), int32)
    _add("double_as_longlong", _bits_as(int64), float64)
    _add("longlong_as_double", _bits_as(float64), int64)


def _half_fma(frame: Frame, *operands: Value) -> Value:
    return frame.native("fma", [scalar(frame, each, float64) for each in operands], float64)


def _half_reciprocal(frame: Frame, x: Value) -> Value:
    return binary(frame, "/", constant(1, float16), x)


_HALF_MATHS = "ceil cos exp exp10 exp2 floor log log10 log2 rint rsqrt sin sqrt tanh trunc"


def _add_halves() -> None:
    add = partial(_add, group="fp16")
    for name in _HALF_MATHS.split():
        add(f"h{name}", maths.of_one(name), float16)
    for name in ("add", "sub", "mul", "eq", "ne", "ge", "gt", "le", "lt"):
        add(f"h{name}", FUNCTIONS[f"operator.{name}"], float16, float16)
    for name, own in (("div", "operator.truediv"), ("max", "max"), ("min", "min")):
        add(f"h{name}", FUNCTIONS[own], float16, float16)
    add("hneg", FUNCTIONS["operator.neg"], float16)
    add("habs", numbers.absolute, float16)
    add("hrcp", _half_reciprocal, float16)
    add("hfma", _half_fma, float16, float16, float16, result=float16)


_add_maths(float32, "f")
_add_maths(float64, "")
_add_rounded(float32, "float", "fmaf")
_add_rounded(float64, "double", "fma")
_add_integers(int32, uint32, "")
_add_integers(int64, uint64, "ll")
_add_fast()
_add_bits()
_add_halves()
