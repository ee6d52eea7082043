"""NumPy's functions of numbers. With an array for the result, they take arrays too."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from warpwalk.compiler import ir
from warpwalk.compiler.arithmetic import binary
from warpwalk.compiler.casts import cast, reinterpret, scalar
from warpwalk.compiler.flow import common_type
from warpwalk.compiler.library import maths, numbers
from warpwalk.compiler.library.allocation import element_type
from warpwalk.compiler.library.tables import FUNCTIONS, Build, function
from warpwalk.compiler.routines import reals
from warpwalk.compiler.subscripts import fill
from warpwalk.compiler.values import Array, Scalar, Static, Value
from warpwalk.messages import msg
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


def _ufunc(count: int, on_numbers: Build) -> Build:
    def build(frame: Frame, *operands: Value) -> Value:
        inputs, outputs = operands[:count], operands[count:]
        if len(outputs) == 1 and isinstance(out := outputs[0], Array):
            fill(frame, out, inputs, partial(on_numbers, frame))
            return out
        if len(operands) != count:
            usage = f"{frame.called}({', '.join('xyz'[:count])})"
            frame.refuse(msg("numba-wrong-arguments", name=frame.called, usage=usage))
        if any(isinstance(each, Array) for each in inputs):
            frame.refuse(msg("numba-whole-array", operation=frame.called))
        return on_numbers(frame, *inputs)

    return build


def _real_or_complex(name: str) -> Build:
    def build(frame: Frame, x: Value) -> Value:
        is_complex = isinstance(x.type, types.Complex) and f"cmath.{name}" in FUNCTIONS
        return FUNCTIONS[f"{'c' * is_complex}math.{name}"](frame, x)

    return build


def _in_common_type(operation: Build) -> Build:
    """NumPy's integers do not widen."""

    def build(frame: Frame, *operands: Value) -> Value:
        result, common = operation(frame, *operands), common_type(operands)
        keeps = isinstance(result.type, types.Integer) and isinstance(common, types.Integer)
        return cast(frame, result, common) if keeps and isinstance(common, types.Type) else result

    return build


def _logical(sign: str) -> Build:
    return lambda frame, a, b: binary(frame, sign, *(FUNCTIONS["bool"](frame, x) for x in (a, b)))


def _extreme(smallest: bool, keeps_nan: bool) -> Build:
    def build(frame: Frame, a: Value, b: Value) -> Value:
        result = numbers.extreme(frame, smallest, a, b)
        if keeps_nan and isinstance(result.type, types.Float):
            return frame.call(
                reals.unless_nan, result, *(cast(frame, x, result.type) for x in (a, b))
            )
        return result

    return build


# Numba has these for the device, and not the others: `np.sin` but not `np.sqrt`.
_AS_IN_MATH = "cos cosh degrees isnan log log10 log2 radians sin sinh tan tanh"
_RENAMED = {"deg2rad": "radians", "rad2deg": "degrees"} | {
    f"arc{name}": f"a{name}" for name in ("sin", "cos", "tan", "sinh", "cosh", "tanh")
}
_OPERATORS = {
    "divide": "/",
    "bitwise_and": "&",
    "bitwise_or": "|",
    "bitwise_xor": "^",
    "left_shift": "<<",
    "right_shift": ">>",
    "equal": "==",
    "not_equal": "!=",
    "less": "<",
    "less_equal": "<=",
    "greater": ">",
    "greater_equal": ">=",
}
_OF_ONE: dict[str, Build] = {
    **{name: _real_or_complex(name) for name in _AS_IN_MATH.split()},
    **{name: _real_or_complex(own) for name, own in _RENAMED.items()},
    "conjugate": numbers.conjugate,
    "invert": _in_common_type(numbers.unary_operator("~")),
    "logical_not": numbers.unary_operator("not"),
    "real": numbers.real_part,
    "imag": numbers.imaginary_part,
}
_OF_TWO: dict[str, Build] = {
    **{name: _in_common_type(numbers.binary_operator(sign)) for name, sign in _OPERATORS.items()},
    "arctan2": maths.of_two("atan2"),
    "hypot": maths.of_two("hypot"),
    "logical_and": _logical("&"),
    "logical_or": _logical("|"),
    "logical_xor": _logical("^"),
    "minimum": _extreme(smallest=True, keeps_nan=True),
    "maximum": _extreme(smallest=False, keeps_nan=True),
    "fmin": _extreme(smallest=True, keeps_nan=False),
    "fmax": _extreme(smallest=False, keeps_nan=False),
}
FUNCTIONS.update((f"np.{name}", _ufunc(1, build)) for name, build in _OF_ONE.items())
FUNCTIONS.update((f"np.{name}", _ufunc(2, build)) for name, build in _OF_TWO.items())


@function("number.view")
def _same_bits(frame: Frame, number: Value, dtype: Value) -> Value:
    type = element_type(frame, dtype)
    if not isinstance(number, Scalar) or type.itemsize != number.type.itemsize:
        frame.refuse(msg("numba-no-cast", source=number.type.name, target=type.name))
    if type.itemsize >= 4:
        return frame.move(reinterpret(number, type), ir.Register())
    stored = types.uint16 if type == types.float16 else type
    bits = reinterpret(number, types.uint16) if number.type == types.float16 else number
    return reinterpret(scalar(frame, bits, stored), type)


@dataclass(frozen=True)
class Limits:
    """What `np.finfo` or `np.iinfo` gives."""

    facts: object

    def __getattr__(self, name: str) -> object:
        return getattr(self.facts, name)


@function("np.finfo", "np.iinfo")
def _limits(frame: Frame, dtype: Value) -> Value:
    type = element_type(frame, dtype)
    if not isinstance(type, types.Float if frame.called == "np.finfo" else types.Integer):
        frame.refuse(msg("numba-no-overload", operation=frame.called, types=type.name))
    return Static(Limits(getattr(np, frame.called.removeprefix("np."))(types.as_dtype(type))))


FUNCTIONS["np.dtype"] = lambda frame, dtype: Static(element_type(frame, dtype))
