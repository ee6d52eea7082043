"""`cuda.libdevice` and `cuda.fp16`, whose functions each take one set of types."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warpwalk.compiler import ir
from warpwalk.compiler.casts import cast, reinterpret, scalar
from warpwalk.compiler.library import builtins, maths
from warpwalk.compiler.library.tables import FUNCTIONS, Build
from warpwalk.compiler.routines import reals
from warpwalk.compiler.values import Value, constant, tuple_of
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.types import float16, float32, float64, int32, int64, uint32, uint64

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


def _add(name: str, build: Build, *wanted: types.Sized, result: types.Sized | None = None) -> None:
    def typed(frame: Frame, *operands: Value) -> Value:
        if len(operands) != len(wanted):
            usage = f"{frame.called}({', '.join(type.name for type in wanted)})"
            frame.refuse(msg("numba-wrong-arguments", name=frame.called, usage=usage))
        value = build(frame, *(cast(frame, *pair) for pair in zip(operands, wanted, strict=True)))
        return cast(frame, value, result) if result else value

    FUNCTIONS[f"cuda.{name}"] = typed


def _native(name: str, result: types.Sized | None = None) -> Build:
    return lambda frame, *operands: frame.native(name, operands, result or operands[0].type)


def _bits_as(type: types.Sized) -> Build:
    return lambda frame, x: frame.move(reinterpret(x, type), ir.Register())


def _sine_and_cosine(sine: str, cosine: str) -> Build:
    return lambda frame, x: tuple_of(frame.native(name, [x], x.type) for name in (sine, cosine))


_NATIVES = {
    1: """acos acosh asin asinh atan atanh cbrt ceil cos cosh cospi erf erfc exp exp10 exp2 expm1
        fabs floor lgamma log log10 log1p log2 nearbyint rint round rsqrt sin sinh sinpi sqrt tan
        tanh tgamma trunc""",
    2: "atan2 copysign fdim fmax fmin fmod hypot nextafter pow remainder",
    3: "fma",
}

# Each has a version for doubles, and one for floats whose name ends in "f".
for _real, _end in ((float64, ""), (float32, "f")):
    for _count, _names in _NATIVES.items():
        for _name in _names.split():
            _add(f"libdevice.{_name}{_end}", _native(_name), *[_real] * _count)
    for _name, _own in (("ldexp", "ldexp"), ("scalbn", "ldexp"), ("powi", "pow")):
        _add(f"libdevice.{_name}{_end}", FUNCTIONS[f"math.{_own}"], _real, int32)
    for _name in ("frexp", "modf"):
        _add(f"libdevice.{_name}{_end}", FUNCTIONS[f"math.{_name}"], _real)
    for _name in ("isnan", "isinf"):
        _add(f"libdevice.{_name}{_end or 'd'}", FUNCTIONS[f"math.{_name}"], _real, result=int32)
    for _name in ("rint", "round"):
        _add(f"libdevice.ll{_name}{_end}", _native(_name), _real, result=int64)
    _add(f"libdevice.sincos{_end}", _sine_and_cosine("sin", "cos"), _real)
    _add(f"libdevice.sincospi{_end}", _sine_and_cosine("sinpi", "cospi"), _real)
    _add(
        f"libdevice.normcdf{_end}",
        lambda frame, x: frame.call(reals.normal_cdf, x),
        _real,
        result=_real,
    )

for _name in ("exp", "exp10", "log", "log10", "log2", "tan"):
    _add(f"libdevice.fast_{_name}f", _native(_name), float32)
for _name in ("sin", "cos"):
    _add(f"libdevice.fast_{_name}f", _native(f"__{_name}"), float32)
_add("libdevice.fast_sincosf", _sine_and_cosine("__sin", "__cos"), float32)
_add("libdevice.fast_powf", _native("pow"), float32, float32)
_add("libdevice.fast_fdividef", builtins.binary_operator("/"), float32, float32)
_add("libdevice.frsqrt_rn", _native("rsqrt"), float32)
_add("libdevice.saturatef", lambda frame, x: frame.call(reals.saturate, x), float32)
_add("libdevice.finitef", FUNCTIONS["math.isfinite"], float32, result=int32)
_add("libdevice.isfinited", FUNCTIONS["math.isfinite"], float64, result=int32)

for _signed, _unsigned, _ll in ((int32, uint32, ""), (int64, uint64, "ll")):
    for _name in ("popc", "clz", "ffs"):
        _add(f"libdevice.{_name}{_ll}", _native(f"__{_name}{_ll}", int32), _signed)
    _add(f"libdevice.brev{_ll}", _native(f"__brev{_ll}"), _signed)
    _add(f"libdevice.{_ll}abs", builtins.absolute, _signed)
    for _name in ("min", "max"):
        _add(f"libdevice.{_ll}{_name}", FUNCTIONS[_name], _signed, _signed)
        _add(f"libdevice.u{_ll}{_name}", FUNCTIONS[_name], _unsigned, _unsigned, result=_signed)
_add("libdevice.byte_perm", _native("__byte_perm"), int32, int32, int32)
_add("libdevice.umul64hi", _native("__umul64hi"), int64, int64)
_add(
    "libdevice.mulhi",
    lambda frame, a, b: frame.call(reals.high_product, a, b),
    int32,
    int32,
    result=int32,
)
_add(
    "libdevice.umulhi",
    lambda frame, a, b: frame.call(reals.high_product, a, b),
    uint32,
    uint32,
    result=int32,
)
_add("libdevice.float_as_int", _bits_as(int32), float32)
_add("libdevice.int_as_float", _bits_as(float32), int32)
_add("libdevice.double_as_longlong", _bits_as(int64), float64)
_add("libdevice.longlong_as_double", _bits_as(float64), int64)

_WHOLE = {
    "int": (int32, int32),
    "uint": (uint32, int32),
    "ll": (int64, int64),
    "ull": (uint64, int64),
}


def _to_integer(rounding: str, type: types.Sized) -> Build:
    return lambda frame, x: cast(frame, frame.native(rounding, [x], x.type), type)


def _unfused(sign: str) -> Build:
    """The move keeps a product from being fused with what it is added to."""
    operate = builtins.binary_operator(sign)
    return lambda frame, a, b: frame.move(operate(frame, a, b).leaves()[0], ir.Register())


for _real, _letter, _word in ((float32, "f", "float"), (float64, "d", "double")):
    for _mode, _rounding in {"rn": "rint", "rz": "trunc", "ru": "ceil", "rd": "floor"}.items():
        for _name, (_held, _result) in _WHOLE.items():
            _add(
                f"libdevice.{_word}2{_name}_{_mode}",
                _to_integer(_rounding, _held),
                _real,
                result=_result,
            )
        for _name, _sign in {"add": "+", "sub": "-", "mul": "*", "div": "/"}.items():
            _path = f"{_letter}{_name}_{_mode}"
            _add(
                f"libdevice.{_path}",
                _unfused(_sign) if _mode == "rn" else _native(f"__{_path}"),
                _real,
                _real,
            )
        _path = f"{_letter}sqrt_{_mode}"
        _add(f"libdevice.{_path}", _native("sqrt" if _mode == "rn" else f"__{_path}"), _real)
        _path = f"fma{'f' * (_real == float32)}_{_mode}"
        _add(
            f"libdevice.{_path}",
            _native("fma" if _mode == "rn" else f"__{_path}"),
            _real,
            _real,
            _real,
        )


def _half_fma(frame: Frame, a: Value, b: Value, c: Value) -> Value:
    return frame.native("fma", [scalar(frame, each, float64) for each in (a, b, c)], float64)


for _name in [
    "ceil",
    "cos",
    "exp",
    "exp10",
    "exp2",
    "floor",
    "log",
    "log10",
    "log2",
    "rint",
    "rsqrt",
    "sin",
    "sqrt",
    "tanh",
    "trunc",
]:
    _add(f"fp16.h{_name}", maths.of_one(_name), float16)
for _name in ("add", "sub", "mul", "eq", "ne", "ge", "gt", "le", "lt"):
    _add(f"fp16.h{_name}", FUNCTIONS[f"operator.{_name}"], float16, float16)
for _name, _own in (("div", "operator.truediv"), ("max", "max"), ("min", "min")):
    _add(f"fp16.h{_name}", FUNCTIONS[_own], float16, float16)
_add("fp16.hneg", FUNCTIONS["operator.neg"], float16)
_add("fp16.habs", builtins.absolute, float16)
_add(
    "fp16.hrcp",
    lambda frame, x: FUNCTIONS["operator.truediv"](frame, constant(1, float16), x),
    float16,
)
_add("fp16.hfma", _half_fma, float16, float16, float16, result=float16)
