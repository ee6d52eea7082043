"""Whatever a `for` loop can go through has a length, and an item at each index."""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING

from warpwalk.compiler import layout
from warpwalk.compiler.arithmetic import binary
from warpwalk.compiler.casts import cast, integer
from warpwalk.compiler.memory import load
from warpwalk.compiler.routines import arrays
from warpwalk.compiler.subscripts import element, get_item, refuse_text
from warpwalk.compiler.tuples import pick
from warpwalk.compiler.values import Array, Compound, Scalar, Value, constant, kind_of, tuple_of
from warpwalk.messages import msg

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


def _parts(value: Value) -> tuple[str, tuple[Value, ...]]:
    return kind_of(value), value.items if isinstance(value, Compound) else (value,)


def length_of(frame: Frame, value: Value) -> Scalar:
    match _parts(value):
        case "tuple", items:
            return constant(len(items))
        case "array", (Array(shape=(extent, *_)),):
            return extent
        case "flat", (Array(shape=shape),):
            return layout.product(frame, shape)
        case "ndindex", _:
            return layout.product(frame, value.leaves())
        case "range", bounds:
            return integer(frame, frame.call(arrays.range_length, *bounds))
        case "enumerate", (inner, _):
            return length_of(frame, inner)
        case "zip", inners:
            lengths = (length_of(frame, inner) for inner in inners)
            return reduce(lambda a, b: layout.smaller(frame, a, b), lengths)
    refuse_text(frame, value)
    return frame.refuse(msg("numba-not-iterable", type=value.type.name), value.span)


def item_at(frame: Frame, value: Value, index: Scalar) -> Value:
    match _parts(value):
        case "tuple", items:
            return pick(frame, items, index)
        case "flat", (Array() as array,):
            return load(frame, element(frame, array, layout.unravel(frame, index, array.shape)))
        case "ndindex", _:
            return tuple_of(layout.unravel(frame, index, value.leaves()))
        case "range", (start, _, step):
            moved = binary(frame, "+", start, binary(frame, "*", index, step))
            return cast(frame, moved, start.type)
        case "enumerate", (inner, start):
            count = layout.add(frame, index, integer(frame, start))
            return tuple_of([count, item_at(frame, inner, index)])
        case "zip", inners:
            return tuple_of(item_at(frame, inner, index) for inner in inners)
    return get_item(frame, value, index)
