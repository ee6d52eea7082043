"""Arrays in shared, local and constant memory."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warpwalk.compiler import ir, layout
from warpwalk.compiler.casts import integer, literal
from warpwalk.compiler.library.tables import function
from warpwalk.compiler.objects import as_type
from warpwalk.compiler.values import NONE, Array, Scalar, Static, Value, constant, items_of
from warpwalk.messages import msg
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

_MOST_BYTES = 512 * 1024  # of local memory for a thread, which is more than a block can share
_DYNAMIC_ALIGNMENT = 16


def element_type(frame: Frame, dtype: Value) -> types.Sized:
    if isinstance(dtype, Static) and isinstance(dtype.object, str) and dtype.object in types.NAMED:
        dtype = Static(types.NAMED[dtype.object])
    found = as_type(dtype)
    if found is None:
        frame.refuse(
            msg("numba-not-dtype", function=frame.called, type=dtype.type.name), dtype.span
        )
    return found


def _declare(frame: Frame, space: str, shape: Value, dtype: Value, alignment: Value) -> ir.Storage:
    items = items_of(shape) or [shape]
    extents = tuple(literal(frame, item if item.span else item.at(shape.span)) for item in items)
    held = types.NestedArray(element_type(frame, dtype), extents)
    if space == "Shared" and extents == (0,):
        space = "DynamicShared"
    elif min(extents) <= 0:
        frame.refuse(msg("numba-empty-array", function=frame.called), shape.span)
    elif held.itemsize > _MOST_BYTES:
        frame.refuse(msg("numba-huge-array", bytes=str(held.itemsize), space=space), shape.span)
    name = frame.target.id if frame.target else frame.called
    span = frame.span_of(frame.target) if frame.target else frame.span
    storage = frame.unit.storage((frame.key, frame.span, held), space, name, held, span)
    if alignment.type != types.none:
        storage.alignment = literal(frame, alignment)
        if storage.alignment < 8 or storage.alignment.bit_count() != 1:
            frame.refuse(msg("numba-alignment"), alignment.span)
    variable = ir.Variable(name, held, span, storage)
    if frame.target and variable not in frame.routine.variables:
        frame.routine.variables.append(variable)
    return storage


def _whole(storage: ir.Storage, base: Scalar) -> Array:
    held = storage.type
    assert isinstance(held, types.NestedArray)
    return Array(types.Array(held.dtype, len(held.shape), "C"), base, map(constant, held.shape))


@function("cuda.shared.array")
def _shared(frame: Frame, shape: Value, dtype: Value, alignment: Value = NONE) -> Value:
    storage = _declare(frame, "Shared", shape, dtype, alignment)
    array = _whole(storage, Scalar(types.uint64, ir.Address(storage)))
    if storage.space == "DynamicShared":
        storage.alignment = max(storage.alignment, _DYNAMIC_ALIGNMENT)
        size = integer(frame, frame.native("__dynamic_shared_bytes", [], types.uint32))
        size.natural = True
        array.shape = (layout.divide(frame, size, constant(array.type.dtype.itemsize)),)
    return array


@function("cuda.local.array")
def _local(frame: Frame, shape: Value, dtype: Value, alignment: Value = NONE) -> Value:
    storage = _declare(frame, "Local", shape, dtype, alignment)
    declaration = frame.emit("Declare", "I32")
    declaration.target, declaration.result = storage, storage.type
    with frame.at(storage.span):
        return _whole(storage, frame.slot_address(storage, frame.fixed_register(storage)))


@function("cuda.const.array_like")
def _constant(frame: Frame, ndarray: Value) -> Value:
    """An array from outside the kernel is in constant memory already."""
    if not isinstance(ndarray, Array):
        frame.refuse(msg("numba-no-overload", operation=frame.called, types=ndarray.type.name))
    if isinstance(address := ndarray.base.operand, ir.Address) and frame.target:
        address.storage.name = frame.target.id
    return ndarray
