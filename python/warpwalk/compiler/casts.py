"""Conversions between types, and checks that a value is of the kind that is needed."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from warpwalk.compiler import ir
from warpwalk.compiler.layout import strides_of
from warpwalk.compiler.promotion import conversion_cost, is_number
from warpwalk.compiler.values import (
    Array,
    Compound,
    Construct,
    Scalar,
    Static,
    Value,
    blank,
    constant,
    items_of,
    payload,
)
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.errors import RequireLiteralValue

if TYPE_CHECKING:
    from warpwalk.compiler.builder import Builder

_HALF_FRACTION_BITS = constant(10, types.int32)
_TO_NEAREST = constant(ord("n"), types.int8)


def cast(code: Builder, value: Value, type: types.Type) -> Value:
    if value.type == type:
        return value
    if payload(type) != type and items_of(value, "optional") is None:
        return _wrap(code, value, type)
    if payload(type) == type and (held := items_of(value, "optional")):
        return cast(code, held[1].at(value.span), type)
    if isinstance(value, Compound) and isinstance(type, Construct):
        return _cast_items(code, value, type, type.types)
    if conversion_cost(value.type, type) is None:
        code.refuse(msg("numba-no-cast", source=value.type.name, target=type.name), value.span)
    if isinstance(type, types.Complex):
        parts = value if isinstance(value, Compound) else Compound(type, [value, constant(0)])
        return _cast_items(code, parts, type, (type.underlying_float,) * 2)
    if isinstance(value, Compound) and isinstance(type, types.Tuple):
        return _cast_items(code, value, type, type.types)
    if isinstance(value, Array) and isinstance(type, types.Array):
        strides = strides_of(code, value) if type.layout == "A" else ()
        return Array(type, value.base, value.shape, strides).at(value.span)
    assert isinstance(value, Scalar) and isinstance(type, types.Sized)
    return _convert(code, value, type)


def _wrap(code: Builder, value: Value, type: types.Type) -> Compound:
    """In place of None there is an unwritten value, so that to use it is a finding."""
    if value.type != types.none:
        return Compound(type, [constant(True, types.boolean), cast(code, value, payload(type))])
    absent = blank(payload(type))
    unset = (
        code.result_of(code.emit("Unset", ir.machine_type(w.type)), w.type) for w in absent.leaves()
    )
    return Compound(type, [constant(False, types.boolean), absent.rebuilt(unset)])


def _cast_items(
    code: Builder, value: Compound, type: types.Type, items: tuple[types.Type, ...]
) -> Compound:
    pairs = zip(value.items, items, strict=True)
    return Compound(type, [cast(code, item, wanted) for item, wanted in pairs], value.span)


def scalar(code: Builder, value: Value, type: types.Sized) -> Scalar:
    converted = cast(code, value, type)
    assert isinstance(converted, Scalar)
    return converted


def _convert(code: Builder, value: Scalar, type: types.Sized) -> Scalar:
    if value.is_constant and value.known is not None and _folds(value.known, type):
        return constant(value.known, type, value.span)
    if value.type == types.float16:
        widened = code.native("__widen_float", [_HALF_FRACTION_BITS, value], types.float32)
        return scalar(code, widened.at(value.span), type)
    if type == types.float16:
        exact = [scalar(code, value, types.float64), constant(-0.0, types.float64)]
        rounded = code.native("__narrow_float", [_HALF_FRACTION_BITS, _TO_NEAREST, *exact], type)
        return rounded.at(value.span)
    if _same_bits(value, type):
        result = Scalar(type, value.operand, value.span)
    else:
        source = {"from": ir.machine_type(value.type), "span": value.span or code.span}
        made = code.emit("Convert", ir.machine_type(type), value, None, **source)
        result = code.result_of(made, type).at(value.span)
    result.natural = value.natural and type.itemsize >= value.type.itemsize
    return result


def _folds(value: float, type: types.Sized) -> bool:
    """What becomes of a float that an integer cannot hold is for the device to say."""
    if isinstance(value, float) and isinstance(type, types.Integer):
        return math.isfinite(value) and type.minval <= value <= type.maxval
    return True


def _same_bits(value: Scalar, type: types.Sized) -> bool:
    """Whether the register holds it as that type already."""
    source = value.type
    if not isinstance(type, types.Integer) or isinstance(source, types.Float):
        return False
    if type.itemsize == 8:
        return source.itemsize == 8 or value.wide
    if not isinstance(source, types.Integer) or (type.itemsize == 4 and source.itemsize <= 4):
        return True
    return source.itemsize < type.itemsize and (type.signed or not source.signed)


def reinterpret(value: Scalar, type: types.Sized) -> Scalar:
    """The same bits as another type of the same size."""
    return Scalar(type, value.operand, value.span)


def truth(code: Builder, value: Value) -> Scalar:
    """A number that is zero if the value is false."""
    if isinstance(value, Scalar):
        return scalar(code, value, types.float32) if value.type == types.float16 else value
    if isinstance(value.type, types.Complex):
        real, imaginary = (scalar(code, part, types.boolean) for part in value.leaves())
        return code.compute("Or", real, imaginary)
    if items_of(value, "optional"):
        code.lack(msg("numba-optional-truth"), value.span)
    if isinstance(value.type, types.Tuple):
        return constant(value.type.count > 0, types.boolean)
    if isinstance(value, Static) and (value.object is None or isinstance(value.object, str)):
        return constant(bool(value.object), types.boolean)
    return code.refuse(msg("numba-no-truth", type=value.type.name), value.span)


def integer(code: Builder, value: Value) -> Scalar:
    """As an int64. Where Numba takes a float for one, as in a range, it truncates."""
    if not isinstance(value, Scalar) or not is_number(value.type):
        code.refuse(msg("numba-not-integer", type=value.type.name), value.span)
    return scalar(code, value, types.int64)


def literal(code: Builder, value: Value) -> int:
    """An integer that Numba knows while it compiles."""
    if isinstance(value, Scalar) and value.literal and value.known is not None:
        return int(value.known)
    if not isinstance(value.type, types.Integer):
        code.refuse(msg("numba-not-integer", type=value.type.name), value.span)
    if isinstance(value, Scalar) and value.known is not None:
        message = msg("numba-computed-constant", function=code.called, value=int(value.known))
    else:
        message = msg("numba-not-constant", function=code.called)
    raise RequireLiteralValue(message, value.span or code.span)
