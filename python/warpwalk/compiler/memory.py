"""Loads and stores of elements and of records' fields."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from warpwalk.compiler import ir, layout
from warpwalk.compiler.casts import cast, reinterpret, scalar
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
    packed: bool = False  # it is a field that may not be aligned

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
    if field.offset % alignment_of(field.type):
        frame.refuse(msg("numba-unaligned-field", name=name, offset=field.offset))
    packed = record.type.itemsize % alignment_of(field.type) != 0
    return Place(field.type, address.at(None), address.span or record.span, field.offset, packed)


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


def _bytes(place: Place) -> list[Place]:
    offsets = range(place.offset, place.offset + place.type.itemsize)
    return [place._replace(type=types.uint8, offset=offset, packed=False) for offset in offsets]


def _load_word(frame: Frame, place: Place) -> Scalar:
    """One that is not aligned is moved a byte at a time, on a GPU too."""
    if not place.packed:
        return frame.result_of(_access(frame, "Load", place), place.type)
    bits = constant(0, types.uint64)
    for byte in reversed(_bytes(place)):
        loaded = scalar(frame, _load_word(frame, byte), types.uint64)
        bits = frame.compute("Or", frame.compute("Shl", bits, constant(8)), loaded)
    if isinstance(place.type, types.Integer):
        return scalar(frame, bits, place.type)
    return frame.move(reinterpret(bits, place.type), ir.Register())


def _store_word(frame: Frame, place: Place, value: Scalar) -> None:
    if not place.packed:
        _access(frame, "Store", place, value)
        return
    bits = reinterpret(value, types.uint64 if value.type.itemsize == 8 else types.uint32)
    for at, byte in enumerate(_bytes(place)):
        shifted = frame.compute("Shr", bits, constant(8 * at))
        _store_word(frame, byte, scalar(frame, shifted, types.uint8))


def load(frame: Frame, place: Place) -> Value:
    """A record or an array inside one is not copied: its value refers to it."""
    type = place.type
    if isinstance(type, types.Record):
        return Compound(type, [place.pointer(frame)])
    if isinstance(type, types.NestedArray):
        viewed = types.Array(type.dtype, len(type.shape), "C")
        return Array(viewed, place.pointer(frame), map(constant, type.shape))
    words = [_load_word(frame, word) for word in _words(frame, place)]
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
        _store_word(frame, at, word)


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
