"""What `x[key]` means: an element, a view, a tuple's item or a record's field."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING

from warpwalk.compiler import flow, ir, layout
from warpwalk.compiler.casts import integer
from warpwalk.compiler.layout import ONE, ZERO
from warpwalk.compiler.memory import Place, field_of, load, store
from warpwalk.compiler.routines import arrays
from warpwalk.compiler.values import (
    Array,
    Compound,
    Scalar,
    Static,
    Value,
    constant,
    items_of,
    kind_of,
    tuple_of,
)
from warpwalk.messages import msg
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

_LONGEST_SEARCHED_TUPLE = 8  # a longer one of constants becomes a table


def get_item(frame: Frame, whole: Value, key: Value, access: str = "Load") -> Value:
    if (items := items_of(whole)) is not None:
        return _tuple_item(frame, items, key)
    found = locate(frame, whole, key, access)
    return load(frame, found) if isinstance(found, Place) else found


def locate(frame: Frame, whole: Value, key: Value, access: str) -> Place | Array:
    """`access` is what is to be done there: "Load", "Store" or "Atomic"."""
    field = key.object if isinstance(key, Static) and isinstance(key.object, str) else None
    if isinstance(whole.type, types.Record):
        if (at := _known_integer(key)) is not None and 0 <= at < len(whole.type.fields):
            field = list(whole.type.fields)[at]
        return field_of(frame, whole, field or frame.text_of(key.span or frame.span))
    if (flat := items_of(whole, "flat")) and isinstance(array := flat[0], Array):
        size = layout.product(frame, array.shape)
        index = _checked(frame, array, _index(frame, key), size, 0, 1, access)
        return element(frame, array, layout.unravel(frame, index, array.shape))
    if isinstance(whole, Scalar) and isinstance(whole.type, types.CPointer):
        held = whole.type.dtype
        address = layout.advance(
            frame, whole, _index(frame, key), constant(held.itemsize), whole.span
        )
        return Place(held, address, whole.span)
    if kind_of(whole) == "tuple":
        frame.refuse(msg("numba-tuple-store"))
    if not isinstance(whole, Array):
        frame.refuse(msg("numba-not-indexable", type=whole.type.name), whole.span)
    if field is not None:
        return field_view(frame, whole, field)
    if access != "Load" and not whole.type.mutable:
        frame.refuse(msg("numba-read-only", name=frame.text_of(whole.root or frame.span)))
    keys = items_of(key)
    return _select(frame, whole, [key] if keys is None else keys, access)


def element(frame: Frame, array: Array, indices: Sequence[Scalar]) -> Place:
    return Place(array.type.dtype, layout.address_of(frame, array, indices), array.root)


def field_view(frame: Frame, array: Array, name: str) -> Array:
    """One field of every record."""
    if not isinstance(array.type.dtype, types.Record):
        frame.refuse(msg("numba-bad-index", type="str"))
    field = field_of(frame, Compound(array.type.dtype, [array.base]), name)
    dtype, shape, strides = field.type, array.shape, [*layout.strides_of(frame, array)]
    if isinstance(inner := load(frame, field) if _is_nested(field) else None, Array):
        dtype, shape = inner.type.dtype, shape + inner.shape
        strides += layout.strides_of(frame, inner)
    type = types.Array(dtype, len(shape), "A", not array.type.mutable)
    view = Array(type, field.pointer(frame), shape, strides)
    view.root = array.root
    return view


def _is_nested(place: Place) -> bool:
    return isinstance(place.type, types.NestedArray)


def _index(frame: Frame, key: Value) -> Scalar:
    if isinstance(key.type, types.Float):
        written = frame.text_of(key.span or frame.span)
        frame.refuse(msg("numba-float-index", index=written, type=key.type.name), key.span)
    if not isinstance(key.type, types.Integer):
        frame.refuse(msg("numba-bad-index", type=key.type.name), key.span)
    return integer(frame, key)


def _checked(
    frame: Frame, array: Array, index: Scalar, extent: Scalar, axis: int, axes: int, access: str
) -> Scalar:
    """A negative index counts from the end. One that is out of range is reported."""
    at, length = layout.fixed(index), layout.fixed(extent)
    if at is not None and length is not None and -length <= at < length:
        return constant(at % length, span=index.span if at >= 0 else None)
    where = {"axis": array.skipped + axis, "axes": array.skipped + axes, "array": array.root}
    return frame.compute("Subscript", index, extent, access=access, **where)


def _is(key: Value, thing: object) -> bool:
    return isinstance(key, Static) and key.object is thing


def _select(frame: Frame, array: Array, keys: Sequence[Value], access: str) -> Place | Array:
    ndim = array.type.ndim
    given = sum(not _is(key, None) and not _is(key, ...) for key in keys)
    if given > ndim:
        name = frame.text_of(array.span or frame.span)
        frame.refuse(msg("numba-too-many-indices", name=name, axes=ndim, given=given))
    gap = next((at for at, key in enumerate(keys) if _is(key, ...)), len(keys))
    padded: list[Value | None] = [*keys[:gap], *[None] * (ndim - given), *keys[gap + 1 :]]

    starts: list[Scalar] = []
    kept: list[tuple[int, Scalar, Scalar]] = []  # the view's axes: the array's, a length, a step
    for key in padded:
        axis = len(starts)
        if key is not None and _is(key, None):
            kept.append((0, ONE, ZERO))
        elif key is None or kind_of(key) == "slice":
            start, length, step = _slice(frame, key, array.shape[axis])
            starts.append(start)
            kept.append((axis, length, step))
        else:
            index = _index(frame, key)
            starts.append(_checked(frame, array, index, array.shape[axis], axis, ndim, access))
    place = element(frame, array, starts)
    if not kept:
        return place

    order = array.type.layout if _stays_contiguous(array, kept) else "A"
    steps = layout.strides_of(frame, array) if order == "A" else ()
    strides = [layout.multiply(frame, steps[axis], step) for axis, _, step in kept if steps]
    type = types.Array(array.type.dtype, len(kept), order, not array.type.mutable)
    view = Array(type, place.address, (length for _, length, _ in kept), strides)
    view.root = array.root
    if all(isinstance(key, Scalar) for key in keys):
        view.skipped = array.skipped + given
    return view


def _stays_contiguous(array: Array, kept: Sequence[tuple[int, Scalar, Scalar]]) -> bool:
    """It keeps the innermost axes, and all but the outermost of them whole."""
    order = 1 if array.type.layout == "C" else -1
    innermost = list(range(array.type.ndim))[::order][-len(kept) :]
    return (
        array.type.layout != "A"
        and [axis for axis, _, _ in kept[::order]] == innermost
        and all(layout.fixed(step) == 1 for _, _, step in kept)
        and all(length is array.shape[axis] for axis, length, _ in kept[::order][1:])
    )


def _slice(frame: Frame, key: Value | None, extent: Scalar) -> tuple[Scalar, Scalar, Scalar]:
    """Its first index, its length and its step. As in Python, it is cut to fit."""
    parts = key.items if isinstance(key, Compound) else ()
    given = [None if _is(part, None) else integer(frame, part) for part in parts]
    start, stop, step = given or (None, None, None)
    step = step or ONE
    if not step.natural:
        bounds = (Static(None) if bound is None else bound for bound in (start, stop))
        first, length = frame.call(arrays.resolve_slice, *bounds, step, extent).leaves()
        return first, length, step
    first = ZERO if start is None else _clamped(frame, start, extent)
    length = extent if stop is None else _clamped(frame, stop, extent)
    if layout.fixed(first) != 0:
        length = layout.larger(frame, layout.subtract(frame, length, first), ZERO)
    if layout.fixed(step) != 1:
        rounded_up = layout.add(frame, length, layout.subtract(frame, step, ONE))
        length = layout.divide(frame, rounded_up, step)
    return first, length, step


def _clamped(frame: Frame, bound: Scalar, extent: Scalar) -> Scalar:
    if bound.natural:
        return ZERO if layout.fixed(bound) == 0 else layout.smaller(frame, bound, extent)
    from_end = layout.larger(frame, layout.add(frame, bound, extent), ZERO)
    if bound.is_constant:
        return from_end
    from_start = layout.smaller(frame, bound, extent)
    return layout.select(frame, frame.compare("Lt", bound, ZERO), from_end, from_start)


def assign(frame: Frame, target: Place | Array, value: Value) -> None:
    if isinstance(target, Place) and _is_nested(target):
        inner = load(frame, target)
        assert isinstance(inner, Array)
        target = inner
    items = items_of(value)
    if isinstance(target, Place):
        if isinstance(value, Array) or items is not None:
            frame.refuse(msg("numba-many-into-one", type=value.type.name), value.span)
        store(frame, target, value)
    elif items is not None and target.type.ndim == 1:
        for at, item in enumerate(items):
            assign(frame, locate(frame, target, constant(at), "Store"), item)
    elif isinstance(value, Array):
        frame.refuse(msg("numba-slice-copy"))
    else:
        fill(frame, target, [value], lambda each: each)


def fill(
    frame: Frame, target: Array, inputs: Sequence[Value], compute: Callable[..., Value]
) -> None:
    """Sets each element from those of the inputs, which are broadcast to the target's shape."""
    with ExitStack() as loops:
        indices = [loops.enter_context(frame.counting(extent)) for extent in target.shape]
        value = compute(*(_broadcast(frame, each, target, indices) for each in inputs))
        store(frame, element(frame, target, indices), value)


def _broadcast(frame: Frame, value: Value, target: Array, indices: Sequence[Scalar]) -> Value:
    if not isinstance(value, Array):
        return value
    if value.type.ndim > len(indices):
        frame.refuse(msg("numba-no-cast", source=value.type.name, target=target.type.name))
    last = zip(indices[len(indices) - value.type.ndim :], value.shape, strict=True)
    own = (layout.select(frame, frame.compare("Eq", n, ONE), ZERO, index) for index, n in last)
    with frame.writing(frame.code, value.span or frame.span):
        return get_item(frame, value, tuple_of(own))


def _known_integer(value: Value) -> int | None:
    return value.known if isinstance(value, Scalar) and isinstance(value.known, int) else None


def _tuple_item(frame: Frame, items: tuple[Value, ...], key: Value) -> Value:
    if (bounds := items_of(key, "slice")) is not None:
        known = [_known_integer(bound) for bound in bounds]
        if known.count(None) != sum(_is(bound, None) for bound in bounds) or known[2] == 0:
            frame.refuse(msg("numba-tuple-slice"))
        return tuple_of(items[known[0] : known[1] : known[2]])
    index = _index(frame, key)
    if (at := _known_integer(key) if items else 0) is not None:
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
