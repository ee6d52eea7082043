"""What `x[key]` means: an element, a view, a tuple's item or a record's field."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING

from warpwalk.compiler import layout
from warpwalk.compiler.indices import as_index, is_object, known_integer, resolve
from warpwalk.compiler.layout import ONE, ZERO
from warpwalk.compiler.memory import Place, field_of, load, store
from warpwalk.compiler.tuples import tuple_item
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


def get_item(frame: Frame, whole: Value, key: Value, access: str = "Load") -> Value:
    if (items := items_of(whole)) is not None:
        return tuple_item(frame, items, key)
    found = locate(frame, whole, key, access)
    return load(frame, found) if isinstance(found, Place) else found


def locate(frame: Frame, whole: Value, key: Value, access: str) -> Place | Array:
    """`access` is what is to be done there: "Load", "Store" or "Atomic"."""
    field = key.object if isinstance(key, Static) and isinstance(key.object, str) else None
    if isinstance(whole.type, types.Record):
        if (at := known_integer(key)) is not None and 0 <= at < len(whole.type.fields):
            field = list(whole.type.fields)[at]
        return field_of(frame, whole, field or frame.text_of(key.span or frame.span))
    if (flat := items_of(whole, "flat")) and isinstance(array := flat[0], Array):
        size = layout.product(frame, array.shape)
        index = _checked(frame, array, as_index(frame, key), size, 0, 1, access)
        return element(frame, array, layout.unravel(frame, index, array.shape))
    if isinstance(whole, Scalar) and isinstance(whole.type, types.CPointer):
        held = whole.type.dtype
        address = layout.advance(
            frame, whole, as_index(frame, key), constant(held.itemsize), whole.span
        )
        return Place(held, address, whole.span)
    if kind_of(whole) == "tuple":
        frame.refuse(msg("numba-tuple-store"))
    refuse_text(frame, whole)
    if not isinstance(whole, Array):
        frame.refuse(msg("numba-not-indexable", type=whole.type.name), whole.span)
    if field is not None:
        return field_view(frame, whole, field)
    if access != "Load" and not whole.type.mutable:
        frame.refuse(msg("numba-read-only", name=frame.text_of(whole.root or frame.span)))
    keys = items_of(key)
    written = frame.text_of(key.span) if keys and key.span else ""
    if keys and written.isidentifier() and len(keys) > whole.type.ndim:
        name = frame.text_of(whole.span or frame.span)
        frame.refuse(msg("numba-tuple-for-index", index=written, name=name, given=len(keys)))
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


def _checked(
    frame: Frame, array: Array, index: Scalar, extent: Scalar, axis: int, axes: int, access: str
) -> Scalar:
    """A negative index counts from the end. One that is out of range is reported."""
    at, length = layout.fixed(index), layout.fixed(extent)
    if at is not None and length is not None and -length <= at < length:
        return constant(at % length, span=index.span if at >= 0 else None)
    where = {"axis": array.skipped + axis, "axes": array.skipped + axes, "array": array.root}
    return frame.compute("Subscript", index, extent, access=access, **where)


def _select(frame: Frame, array: Array, keys: Sequence[Value], access: str) -> Place | Array:
    ndim = array.type.ndim
    given = sum(not is_object(key, None) and not is_object(key, ...) for key in keys)
    if given > ndim:
        name = frame.text_of(array.span or frame.span)
        frame.refuse(msg("numba-too-many-indices", name=name, axes=ndim, given=given))
    gap = next((at for at, key in enumerate(keys) if is_object(key, ...)), len(keys))
    padded: list[Value | None] = [*keys[:gap], *[None] * (ndim - given), *keys[gap + 1 :]]

    starts: list[Scalar] = []
    kept: list[tuple[int, Scalar, Scalar]] = []  # the view's axes: the array's, a length, a step
    for key in padded:
        axis = len(starts)
        if key is not None and is_object(key, None):
            kept.append((0, ONE, ZERO))
        elif key is None or kind_of(key) == "slice":
            start, length, step = resolve(frame, key, array.shape[axis])
            starts.append(start)
            kept.append((axis, length, step))
        else:
            index = as_index(frame, key)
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


def assign(frame: Frame, target: Place | Array, value: Value) -> None:
    if isinstance(target, Place) and _is_nested(target):
        inner = load(frame, target)
        assert isinstance(inner, Array)
        target = inner
        if isinstance(value, Array):  # unlike a slice, a record's field can be set to one
            fill(frame, target, [value], lambda each: each)
            return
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
    with frame.at(value.span or frame.span):
        return get_item(frame, value, tuple_of(own))


def refuse_text(frame: Frame, value: Value) -> None:
    if value.type.name in ("str", "bytes"):
        frame.lack(msg("numba-lacks-characters"))
