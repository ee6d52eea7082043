"""The items of tuples, which are held in registers and so have no addresses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warpwalk.compiler import flow, ir, layout
from warpwalk.compiler.indices import as_index, is_object, known_integer
from warpwalk.compiler.memory import Place, load
from warpwalk.compiler.values import (
    Scalar,
    Value,
    constant,
    items_of,
    tuple_of,
)
from warpwalk.messages import msg
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

_LONGEST_SEARCHED_TUPLE = 8  # a longer one of constants becomes a table


def tuple_item(frame: Frame, items: tuple[Value, ...], key: Value) -> Value:
    if (bounds := items_of(key, "slice")) is not None:
        known = [known_integer(bound) for bound in bounds]
        if known.count(None) != sum(is_object(bound, None) for bound in bounds) or known[2] == 0:
            frame.refuse(msg("numba-tuple-slice"))
        return tuple_of(items[known[0] : known[1] : known[2]])
    index = as_index(frame, key)
    if (at := known_integer(key) if items else 0) is not None:
        if not -len(items) <= at < len(items):
            frame.refuse(msg("numba-tuple-range", index=at, count=len(items)))
        return items[at]
    details = {"axis": 0, "axes": 1, "access": "Load", "array": frame.span}
    return pick(frame, items, frame.compute("Subscript", index, constant(len(items)), **details))


def pick(frame: Frame, items: tuple[Value, ...], index: Scalar) -> Value:
    """A tuple's item, by an index that is in range but not known until the kernel runs."""
    first = items[0]
    for item in items:
        if item.type != first.type:
            frame.refuse(msg("numba-mixed-tuple", first=first.type.name, second=item.type.name))
    numbers = [i.operand for i in items if isinstance(i, Scalar) and isinstance(i.operand, ir.Bits)]
    if len(numbers) == len(items) > _LONGEST_SEARCHED_TUPLE and isinstance(first, Scalar):
        return _look_up(frame, first.type, numbers, index)
    choice = flow.Choice(frame)
    for at, item in enumerate(items):
        choice.offer(item)
        if at < len(items) - 1:
            flow.branch(frame, choice.end, "Eq", index, constant(at), when=True)
    return choice.result()


def _look_up(frame: Frame, type: types.Sized, numbers: list[ir.Bits], index: Scalar) -> Value:
    data = b"".join(number.bits.to_bytes(8, "little")[: type.itemsize] for number in numbers)
    held = types.NestedArray(type, (len(numbers),))
    table = frame.unit.storage((held, data), "Constant", "tuple", held, frame.span)
    table.data = data
    base = Scalar(ir.Pointer(held.name, type), ir.Address(table))
    address = layout.advance(frame, base, index, constant(type.itemsize), None)
    return load(frame, Place(type, address, None))
