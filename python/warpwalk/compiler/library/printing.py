"""`print`, which Numba turns into one call of `printf`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warpwalk.compiler import ir, layout
from warpwalk.compiler.casts import integer, scalar
from warpwalk.compiler.library.tables import PROPERTIES, function
from warpwalk.compiler.library.threads import INDEX_VARIABLES
from warpwalk.compiler.objects import library_name
from warpwalk.compiler.values import (
    NONE,
    Array,
    Scalar,
    Static,
    Value,
    constant,
    items_of,
    tuple_of,
)
from warpwalk.messages import msg
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


def text(characters: str) -> Scalar:
    return Scalar(ir.Pointer("str", types.int8), ir.Text(characters))


@function("print")
def _print(frame: Frame, *values: Value, **options: Value) -> Value:
    if options:
        frame.refuse(msg("numba-print-option", name=next(iter(options))))
    arguments: list[Scalar] = []
    format = " ".join([_conversion(frame, value, arguments) for value in values])
    frame.native("printf", [text(format + "\n"), *arguments])
    return NONE


def _conversion(frame: Frame, value: Value, arguments: list[Scalar]) -> str:
    """Its part of the format. What that takes is added to the arguments."""
    type = value.type
    if isinstance(value, Static) and isinstance(value.object, str):
        return value.object.replace("%", "%%")
    if isinstance(value, Static) and (name := library_name(value.object)) in INDEX_VARIABLES:
        value = tuple_of(PROPERTIES[f"{name}.{axis}"](frame) for axis in "xyz")
    if (items := items_of(value)) is not None:
        listed = ", ".join([_conversion(frame, item, arguments) for item in items])
        return f"({listed},)" if len(items) == 1 else f"({listed})"
    if isinstance(type, types.Integer):
        arguments.append(scalar(frame, value, types.int64 if type.signed else types.uint64))
        return "%lld" if type.signed else "%llu"
    if isinstance(type, types.Float):
        arguments.append(scalar(frame, value, types.float64))
        return "%f"
    if isinstance(type, types.Boolean):
        words, first = text("False\0True"), constant(len("False\0"))
        arguments.append(layout.advance(frame, words, integer(frame, value), first, None))
        return "%s"
    return frame.refuse(
        msg("numba-unprintable", type=type.name, array=isinstance(value, Array)), value.span
    )
