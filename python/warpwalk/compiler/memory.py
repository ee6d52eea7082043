"""Loads and stores of elements and of records' fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from warpwalk.compiler import ir, layout
from warpwalk.compiler.casts import cast
from warpwalk.compiler.values import Array, Compound, Scalar, Value, constant
from warpwalk.messages import msg
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame
    from warpwalk.sources import Span


class Place(NamedTuple):
    """An object in memory, `offset` bytes from an address."""

    type: types.Sized
    address: Scalar
    root: Span | None  # the array that it is in
    offset: int = 0

    def pointer(self, frame: Frame) -> Scalar:
        moved = layout.advance(frame, self.address, constant(self.offset), layout.ONE, self.root)
        return Scalar(ir.Pointer(self.type.name, self.type), moved.operand, self.root)


def field_of(frame: Frame, record: Value, name: str) -> Place:
    assert isinstance(record.type, types.Record)
    if name not in record.type.fields:
        frame.refuse(msg("numba-no-field", name=name, fields=", ".join(record.type.fields)))
    field = record.type.fields[name]
    (address,) = record.leaves()
    frame.describe(frame.span, form="Member", in_record=True, operand=record.span)
    return Place(field.type, address.at(None), address.span or record.span, field.offset)


def _words(frame: Frame, place: Place) -> list[Place]:
    if not isinstance(place.type, types.Complex):
        return [place]
    frame.describe(frame.span, form="Element", in_record=True)
    part = place.type.underlying_float
    return [place._replace(type=part, offset=place.offset + at) for at in (0, part.itemsize)]


def _access(frame: Frame, op: str, place: Place, value: Scalar | None = None) -> ir.Instruction:
    type = ir.machine_type(place.type)
    made = frame.emit(op, type, place.address.at(None), value, imm=place.offset, array=place.root)
    made.result = place.type
    return made


def load(frame: Frame, place: Place) -> Value:
    """A record or an array inside one is not copied: its value refers to it."""
    type = place.type
    if isinstance(type, types.Record):
        return Compound(type, [place.pointer(frame)])
    if isinstance(type, types.NestedArray):
        viewed = types.Array(type.dtype, len(type.shape), "C")
        return Array(viewed, place.pointer(frame), map(constant, type.shape))
    words = [frame.result_of(_access(frame, "Load", at), at.type) for at in _words(frame, place)]
    return Compound(type, words) if isinstance(type, types.Complex) else words[0]


def store(frame: Frame, place: Place, value: Value) -> None:
    type = place.type
    value = cast(frame, value, type)
    if isinstance(type, types.Record):
        (source,) = value.leaves()
        target = place.pointer(frame).at(frame.span)
        made = frame.emit("Copy", "I32", target, source.at(value.span), array=place.root)
        made.details |= {"imm": type.itemsize, "log_alignment": _log_alignment(type)}
        made.result = type
        return
    for at, word in zip(_words(frame, place), value.leaves(), strict=True):
        _access(frame, "Store", at, word)


def alignment_of(type: types.Sized) -> int:
    """A record that is packed has less than its fields would like."""
    if isinstance(type, types.Complex):
        return type.underlying_float.itemsize
    if isinstance(type, types.NestedArray):
        return alignment_of(type.dtype)
    if not isinstance(type, types.Record):
        return type.itemsize
    widest = max(alignment_of(field.type) for field in type.fields.values())
    return min(widest, type.itemsize & -type.itemsize)


def _log_alignment(type: types.Sized) -> int:
    return alignment_of(type).bit_length() - 1
