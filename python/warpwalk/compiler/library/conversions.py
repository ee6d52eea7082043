"""Casts such as `int(x)` and `float32(x)`, and questions about types."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warpwalk.compiler.casts import cast, scalar, truth
from warpwalk.compiler.library.tables import function
from warpwalk.compiler.objects import as_type
from warpwalk.compiler.values import (
    Array,
    Compound,
    Static,
    Value,
    constant,
    items_of,
)
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.types import (
    boolean,
    complex64,
    complex128,
    float32,
    float64,
    int64,
)

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


@function("cast")
def _cast(frame: Frame, type: Static, value: Value) -> Value:
    assert isinstance(type.object, types.Sized)
    if isinstance(value, Array):
        frame.refuse(msg("numba-whole-array", operation=frame.called))
    return cast(frame, value, type.object)


@function("int")
def _int(frame: Frame, x: Value) -> Value:
    frame.describe(frame.span, form="Cast", operand=x.span)
    return x if isinstance(x.type, types.Integer) else cast(frame, x, int64)


@function("float")
def _float(frame: Frame, x: Value) -> Value:
    """A float32 stays one."""
    if isinstance(x, Static) and isinstance(x.object, str):
        try:
            return constant(float(x.object), float64)
        except ValueError:
            pass
    frame.describe(frame.span, form="Cast", operand=x.span)
    if x.type == boolean:
        frame.refuse(msg("numba-float-of-bool"))
    return x if isinstance(x.type, types.Float) else cast(frame, x, float64)


@function("bool", "operator.truth")
def _bool(frame: Frame, x: Value) -> Value:
    return cast(frame, truth(frame, x), boolean)


@function("complex")
def _complex(frame: Frame, real: Value, imag: Value | None = None) -> Value:
    type = complex64 if real.type == (imag or real).type == float32 else complex128
    if imag is None:
        return cast(frame, real, type)
    return Compound(type, [scalar(frame, part, type.underlying_float) for part in (real, imag)])


@function("ord")
def _code_point(frame: Frame, c: Value) -> Value:
    if not isinstance(c, Static) or not isinstance(c.object, str) or len(c.object) != 1:
        frame.refuse(msg("numba-no-overload", operation="ord", types=c.type.name))
    return constant(ord(c.object), types.uint32)


@function("type")
def _type(frame: Frame, x: Value) -> Value:
    return Static(x.type)


_PYTHON_TYPES: dict[object, type[types.Type]] = {
    bool: types.Boolean,
    int: types.Integer,
    float: types.Float,
    complex: types.Complex,
    tuple: types.Tuple,
}


@function("isinstance")
def _is_instance(frame: Frame, x: Value, classes: Value) -> Value:
    def matches(wanted: Value) -> bool:
        kind = _PYTHON_TYPES.get(wanted.object) if isinstance(wanted, Static) else None
        if kind is None and as_type(wanted) is None:
            frame.lack(msg("numba-lacks-function", name=f"isinstance(..., {wanted.type.name})"))
        return isinstance(x.type, kind) if kind else as_type(wanted) == x.type

    return constant(any(map(matches, items_of(classes) or [classes])), boolean)
