"""`min`, `abs`, `round` and their kin, the attributes of numbers, and the `operator` module."""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING

from warpwalk.compiler import layout
from warpwalk.compiler.arithmetic import binary, choose, unary
from warpwalk.compiler.casts import cast, scalar
from warpwalk.compiler.comparisons import compare
from warpwalk.compiler.flow import common_type
from warpwalk.compiler.library.tables import FUNCTIONS, Build, attribute, function
from warpwalk.compiler.promotion import (
    COMPLEXES,
    REALS,
    SIGNED,
    UNSIGNED,
    Overloads,
    alike,
    is_number,
)
from warpwalk.compiler.routines import arrays, reals
from warpwalk.compiler.subscripts import get_item
from warpwalk.compiler.values import (
    Array,
    Compound,
    Scalar,
    Value,
    items_of,
    tuple_of,
)
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.types import (
    float32,
    int64,
    uint64,
)

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


def extreme(frame: Frame, smallest: bool, a: Value, b: Value) -> Value:
    """Of two floats, a NaN loses. Otherwise the first stays unless the second beats it."""
    type = common_type([a, b])
    if not isinstance(type, types.Sized) or not isinstance(a, Scalar) or not isinstance(b, Scalar):
        frame.refuse(
            msg("numba-no-overload", operation=frame.called, types=f"{a.type.name}, {b.type.name}")
        )
    x, y = scalar(frame, a, type), scalar(frame, b, type)
    if isinstance(type, types.Integer):
        return (layout.smaller if smallest else layout.larger)(frame, x, y)
    if a.type in REALS and b.type in REALS:
        return frame.native("fmin" if smallest else "fmax", [x, y], type)
    return layout.select(frame, compare(frame, "<" if smallest else ">", y, x), y, x)


def _min_or_max(smallest: bool) -> Build:
    def build(frame: Frame, first: Value, *others: Value) -> Value:
        items = (first, *others) if others else items_of(first)
        if items:
            return reduce(lambda a, b: extreme(frame, smallest, a, b), items)
        if not isinstance(first, Array) or first.type.ndim != 1:
            frame.refuse(msg("numba-no-overload", operation=frame.called, types=first.type.name))
        return frame.call(arrays.least if smallest else arrays.greatest, first)

    return build


FUNCTIONS.update(min=_min_or_max(True), max=_min_or_max(False))

_MAGNITUDES = Overloads(
    *alike((*SIGNED, *UNSIGNED, *REALS), 1),
    *((type.underlying_float, type) for type in COMPLEXES),
)


@function("abs", "operator.abs")
def absolute(frame: Frame, x: Value) -> Value:
    if x.type == types.float16:
        return cast(frame, absolute(frame, cast(frame, x, float32)), x.type)
    result, type = choose(frame, frame.called, _MAGNITUDES, x)
    parts = cast(frame, x, type).leaves()
    if not isinstance(type, types.Integer):
        return frame.native("hypot" if len(parts) == 2 else "fabs", parts, result)
    if not type.signed:
        return parts[0]
    wide = scalar(frame, parts[0], int64)
    return cast(frame, layout.larger(frame, wide, unary(frame, "-", wide).leaves()[0]), result)


_ROUNDINGS = Overloads(*alike(REALS, 1))


@function("round")
def _round(frame: Frame, number: Value, ndigits: Value | None = None) -> Value:
    type, _ = choose(frame, "round", _ROUNDINGS, number)
    value = scalar(frame, number, type)
    if ndigits is None:
        return cast(frame, frame.native("rint", [value], type), int64)
    return cast(frame, frame.call(reals.round_to, value, scalar(frame, ndigits, int64)), type)


_DIVMODS = Overloads(*alike((int64, uint64, *REALS), 2))


@function("divmod")
def _divmod(frame: Frame, x: Value, y: Value) -> Value:
    type, *_ = choose(frame, "divmod", _DIVMODS, x, y)
    x, y = cast(frame, x, type), cast(frame, y, type)
    return tuple_of(binary(frame, sign, x, y) for sign in ("//", "%"))


@attribute("number.real")
def real_part(frame: Frame, number: Value) -> Value:
    if not is_number(number.type):
        frame.refuse(msg("numba-no-overload", operation=frame.called, types=number.type.name))
    return number.leaves()[0]


@attribute("number.imag")
def imaginary_part(frame: Frame, number: Value) -> Value:
    zero = cast(frame, layout.ZERO, real_part(frame, number).type)
    return number.items[1] if isinstance(number, Compound) else zero


@function("number.conjugate")
def conjugate(frame: Frame, number: Value) -> Value:
    if not isinstance(number.type, types.Complex):
        return real_part(frame, number)
    real, imaginary = number.leaves()
    return Compound(number.type, [real, unary(frame, "-", imaginary)])


FUNCTIONS["number.item"] = lambda frame, number: number

# The operator module

_BINARY = {
    "add": "+",
    "sub": "-",
    "mul": "*",
    "truediv": "/",
    "floordiv": "//",
    "mod": "%",
    "pow": "**",
    "lshift": "<<",
    "rshift": ">>",
    "and_": "&",
    "or_": "|",
    "xor": "^",
}
_COMPARISONS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!="}
_UNARY = {"neg": "-", "pos": "+", "invert": "~", "not_": "not"}


def binary_operator(sign: str) -> Build:
    apply = compare if sign in _COMPARISONS.values() else binary
    return lambda frame, a, b: apply(frame, sign, a, b)


def unary_operator(sign: str) -> Build:
    return lambda frame, a: unary(frame, sign, a)


for _name, _sign in _BINARY.items():
    FUNCTIONS[f"operator.{_name}"] = FUNCTIONS[f"operator.i{_name.rstrip('_')}"] = binary_operator(
        _sign
    )
FUNCTIONS.update((f"operator.{name}", binary_operator(sign)) for name, sign in _COMPARISONS.items())
FUNCTIONS.update((f"operator.{name}", unary_operator(sign)) for name, sign in _UNARY.items())
FUNCTIONS["operator.getitem"] = lambda frame, a, b: get_item(frame, a, b)
FUNCTIONS["pow"] = binary_operator("**")
