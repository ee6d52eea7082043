"""Python's operators, with Numba's types. An operator goes by its sign, such as "//"."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from warpwalk.compiler import ir, layout
from warpwalk.compiler.casts import cast, scalar, truth
from warpwalk.compiler.promotion import (
    COMPLEXES,
    INTEGER_CASES,
    REALS,
    SIGNED,
    UNSIGNED,
    Overloads,
    alike,
    is_number,
)
from warpwalk.compiler.routines import complexes, reals
from warpwalk.compiler.values import Array, Compound, Scalar, Value, constant, items_of, tuple_of
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.types import boolean, float16, float32, float64, int32, int64, uint64

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

_FLOATING = alike((*REALS, *COMPLEXES, float16), 2)
_SUMS = Overloads(*INTEGER_CASES, *_FLOATING)
_DIVISIONS = Overloads(*INTEGER_CASES, *alike(REALS, 2))
_BITWISE = Overloads(*alike([boolean], 2), *INTEGER_CASES, unsafe=False)
_SHIFTS = Overloads(
    *((int64, type, count) for type in SIGNED for count in (uint64, int64)),
    *((uint64, type, count) for type in UNSIGNED for count in (uint64, int64)),
    unsafe=False,
)
_POWERS = Overloads(
    *INTEGER_CASES,
    *((type, type, exponent) for type in REALS for exponent in (int32, int64, uint64)),
    *alike((*REALS, *COMPLEXES), 2),
)
_QUOTIENTS = Overloads(*((float64, *case[1:]) for case in INTEGER_CASES), *_FLOATING)

# The overloads, the instruction, and what Python does with two constants.
BINARY: dict[str, tuple[Overloads, str, Callable[[Any, Any], Any]]] = {
    "+": (_SUMS, "Add", operator.add),
    "-": (_SUMS, "Sub", operator.sub),
    "*": (_SUMS, "Mul", operator.mul),
    "/": (_QUOTIENTS, "Div", operator.truediv),
    "//": (_DIVISIONS, "Div", operator.floordiv),
    "%": (_DIVISIONS, "Rem", operator.mod),
    "**": (_POWERS, "", operator.pow),
    "&": (_BITWISE, "And", operator.and_),
    "|": (_BITWISE, "Or", operator.or_),
    "^": (_BITWISE, "Xor", operator.xor),
    "<<": (_SHIFTS, "Shl", operator.lshift),
    ">>": (_SHIFTS, "Shr", operator.rshift),
}

_WIDENED = [*((uint64, type) for type in UNSIGNED), *((int64, type) for type in SIGNED)]
_SIGNS = Overloads(*_WIDENED, *alike((*REALS, *COMPLEXES, float16), 1), (int64, boolean))
_UNARY = {"+": _SIGNS, "-": _SIGNS, "~": Overloads((boolean, boolean), *_WIDENED, unsafe=False)}

_LONGEST_UNROLLED_POWER = 1 << 16


def choose(frame: Frame, sign: str, overloads: Overloads, *given: Value) -> tuple[types.Sized, ...]:
    """The case of an operator or a function that Numba takes for these operands."""
    case = overloads.choose(*(value.type for value in given))
    if case is not None:
        return case
    if any(isinstance(value, Array) for value in given):
        frame.refuse(msg("numba-whole-array", operation=sign))
    listed = ", ".join(value.type.name for value in given)
    if {isinstance(value.type, types.Tuple) for value in given} == {True, False}:
        frame.refuse(msg("numba-tuple-for-number", operation=sign, types=listed))
    if overloads in (_BITWISE, _SHIFTS) and all(is_number(value.type) for value in given):
        frame.refuse(msg("numba-bits-of-float", operation=sign, types=listed))
    return frame.refuse(msg("numba-no-overload", operation=sign, types=listed))


def binary(frame: Frame, sign: str, a: Value, b: Value) -> Value:
    first, second = items_of(a), items_of(b)
    if sign == "+" and first is not None and second is not None:
        return tuple_of(first + second)
    result, _, exponent = choose(frame, sign, BINARY[sign][0], a, b)
    if result == float64:
        _note_doubles(frame, a, b)
    if sign == "**":
        return _power(frame, cast(frame, a, result), b, exponent)
    if result == float16:
        singles = (scalar(frame, cast(frame, each, result), float32) for each in (a, b))
        return cast(frame, _on_scalars(frame, sign, *singles), result)
    x, y = cast(frame, a, result), cast(frame, b, result)
    if isinstance(x, Scalar) and isinstance(y, Scalar):
        return _on_scalars(frame, sign, x, y)
    return _on_complexes(frame, sign, x, y)


def _note_doubles(frame: Frame, a: Value, b: Value) -> None:
    single, other = (a, b) if a.type == float32 else (b, a)
    if single.type != float32 or not isinstance(other, Scalar) or other.span is None:
        return
    form = frame.routine.expressions.get(other.span, {}).get("form")
    if other.type == float64 and form in ("Element", "Cast"):
        return  # it is a double by the learner's own choice
    if other.type != float64:
        cause = "integer"
    else:
        cause = "literal" if other.is_constant else "variable" if form == "Name" else "double"
    operand = frame.text_of(other.span)
    message = msg("numba-double-precision", cause=cause, operand=operand, type=other.type.name)
    frame.note("double-precision", message)


def _on_scalars(frame: Frame, sign: str, a: Scalar, b: Scalar) -> Value:
    _, op, fold = BINARY[sign]
    if a.is_constant and b.is_constant and _is_defined(op, b):
        return constant(fold(a.known, b.known), a.type)
    floored = sign in ("//", "%")
    if floored and isinstance(a.type, types.Float):
        return frame.call(reals.floor_divide if sign == "//" else reals.modulo, a, b)
    result = frame.compute(op, a, b, flags=ir.FLOORED if floored and a.type == int64 else None)
    result.natural = a.natural and b.natural and sign != "-"
    return result


def _is_defined(op: str, b: Scalar) -> bool:
    """What is not is left to the simulator, which reports it if it is ever reached."""
    if op in ("Shl", "Shr"):
        return b.known in range(64)
    return op not in ("Div", "Rem") or b.known != 0


def _on_complexes(frame: Frame, sign: str, x: Value, y: Value) -> Value:
    if sign == "/":
        return frame.call(complexes.divide, x, y)
    (a, b), (c, d) = x.leaves(), y.leaves()
    if sign != "*":
        return Compound(x.type, [_on_scalars(frame, sign, a, c), _on_scalars(frame, sign, b, d)])
    ac, bd, ad, bc = (frame.compute("Mul", *pair) for pair in ((a, c), (b, d), (a, d), (b, c)))
    return Compound(x.type, [frame.compute("Sub", ac, bd), frame.compute("Add", ad, bc)])


def _power(frame: Frame, base: Value, exponent: Value, exponent_type: types.Sized) -> Value:
    known = exponent.known if isinstance(exponent, Scalar) else None
    exponent = cast(frame, exponent, exponent_type)
    if not isinstance(base, Scalar) or not isinstance(exponent, Scalar):
        return frame.call(complexes.power, base, exponent)
    if isinstance(exponent_type, types.Float):
        return frame.native("pow", [base, exponent], base.type)
    if known is not None and 0 <= known <= _LONGEST_UNROLLED_POWER:
        return _by_squaring(frame, base, int(known))
    if isinstance(base.type, types.Float):
        return frame.call(reals.power, base, exponent)
    return frame.call(reals.integer_power, base, exponent)


def _by_squaring(frame: Frame, base: Value, exponent: int) -> Value:
    result = None
    while exponent:
        if exponent & 1:
            result = base if result is None else binary(frame, "*", result, base)
        exponent >>= 1
        if exponent:
            base = binary(frame, "*", base, base)
    return result or cast(frame, layout.ONE, base.type)


def unary(frame: Frame, sign: str, value: Value) -> Value:
    if sign == "not":
        return negation(frame, truth(frame, value))
    result, operand = choose(frame, sign, _UNARY[sign], value)
    if sign == "~":
        bits = scalar(frame, value, operand)
        if operand == boolean:
            return negation(frame, bits)
        # An unsigned number is inverted in its own width, and widened afterwards.
        ones = constant(-1, operand)
        return binary(frame, "^", cast(frame, bits, result), cast(frame, ones, result))
    value = cast(frame, value, result)
    if sign == "+":
        return value
    if result == float16:
        return cast(frame, unary(frame, sign, cast(frame, value, float32)), result)
    negative = value.rebuilt(_negative(frame, leaf) for leaf in value.leaves())
    if isinstance(operand, types.Integer):  # it wraps in its own width, and is widened afterwards
        return cast(frame, cast(frame, negative, operand), result)
    return negative


def _negative(frame: Frame, value: Scalar) -> Scalar:
    if value.is_constant and value.known is not None:
        return constant(-value.known, value.type)
    return frame.compute("Neg", value)


def negation(frame: Frame, value: Scalar) -> Scalar:
    if value.is_constant:
        return constant(not value.known, boolean)
    return frame.compare("Eq", value, constant(0, value.type))
