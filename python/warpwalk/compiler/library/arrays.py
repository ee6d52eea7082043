"""The attributes and methods of arrays."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from warpwalk.compiler import layout
from warpwalk.compiler.casts import integer
from warpwalk.compiler.comparisons import compare
from warpwalk.compiler.library.allocation import element_type
from warpwalk.compiler.library.tables import FUNCTIONS, PROPERTIES, Build, attribute, function
from warpwalk.compiler.routines import arrays
from warpwalk.compiler.subscripts import assign, get_item
from warpwalk.compiler.values import (
    NONE,
    Array,
    Static,
    Value,
    constant,
    construct,
    items_of,
    tuple_of,
)
from warpwalk.messages import msg
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

PROPERTIES.update(
    {
        "array.shape": lambda frame, array: tuple_of(array.shape),
        "array.strides": lambda frame, array: tuple_of(layout.strides_of(frame, array)),
        "array.size": lambda frame, array: layout.product(frame, array.shape),
        "array.ndim": lambda frame, array: constant(array.type.ndim),
        "array.dtype": lambda frame, array: Static(array.type.dtype),
        "array.itemsize": lambda frame, array: constant(array.type.dtype.itemsize),
        "array.flat": lambda frame, array: construct("flat", array),
    }
)


@attribute("array.nbytes")
def _bytes(frame: Frame, array: Array) -> Value:
    return layout.product(frame, [constant(array.type.dtype.itemsize), *array.shape])


def _retyped(array: Array, dtype: types.Sized, ndim: int, order: str) -> types.Array:
    return types.Array(dtype, ndim, order, not array.type.mutable)


@attribute("array.T")
@function("array.transpose")
def _transposed(frame: Frame, array: Array) -> Value:
    dtype, ndim, order = array.type.dtype, array.type.ndim, array.type.layout
    type = _retyped(
        array, dtype, ndim, {"C": "F", "F": "C"}.get(order, order) if ndim > 1 else order
    )
    return Array(type, array.base, array.shape[::-1], array.strides[::-1])


def _require_contiguous(frame: Frame, array: Array) -> None:
    if array.type.layout != "C":
        frame.refuse(msg("numba-not-contiguous", function=frame.called.removeprefix("array.")))


@function("array.reshape")
def _reshaped(frame: Frame, array: Array, shape: Value, *more: Value) -> Value:
    _require_contiguous(frame, array)
    extents = [integer(frame, extent).at(None) for extent in items_of(shape) or (shape, *more)]
    if not all(extent.natural for extent in extents):  # one may be -1, for whatever is left
        others = layout.subtract(frame, layout.ZERO, layout.product(frame, extents))
        size = layout.product(frame, array.shape)
        rest = layout.divide(frame, size, layout.larger(frame, others, layout.ONE))
        extents = [
            layout.select(frame, compare(frame, "<", extent, layout.ZERO), rest, extent)
            for extent in extents
        ]
    return Array(_retyped(array, array.type.dtype, len(extents), "C"), array.base, extents)


@function("array.view")
def _viewed(frame: Frame, array: Array, dtype: Value) -> Value:
    old, new = array.type.dtype, element_type(frame, dtype)
    shape = [*array.shape]
    if old.itemsize != new.itemsize and shape:
        _require_contiguous(frame, array)
        row = layout.multiply(frame, shape[-1], constant(old.itemsize))
        shape[-1] = layout.divide(frame, row, constant(new.itemsize))
    return Array(
        _retyped(array, new, len(shape), array.type.layout), array.base, shape, array.strides
    )


def _part(index: int) -> Build:
    def build(frame: Frame, array: Array) -> Value:
        whole = array.type.dtype
        if not isinstance(whole, types.Complex):
            return array if index == 0 else frame.refuse(msg("numba-allocation", name="imag"))
        part = whole.underlying_float
        base = layout.advance(
            frame, array.base, constant(index), constant(part.itemsize), array.root
        )
        return Array(
            _retyped(array, part, array.type.ndim, "A"),
            base,
            array.shape,
            layout.strides_of(frame, array),
        )

    return build


PROPERTIES.update({"array.real": _part(0), "array.imag": _part(1)})


@function("array.fill")
def _fill(frame: Frame, array: Array, value: Value) -> Value:
    assign(frame, array, value)
    return NONE


@function("array.item")
def _only_item(frame: Frame, array: Array) -> Value:
    return get_item(frame, array, tuple_of([layout.ZERO] * array.type.ndim))


def _reduction(routine: Callable[..., Any], start: Callable[[types.Sized], Value] | None) -> Build:
    def build(frame: Frame, a: Value) -> Value:
        if not isinstance(a, Array):
            frame.refuse(msg("numba-no-overload", operation=frame.called, types=a.type.name))
        return frame.call(routine, a, *([start(a.type.dtype)] if start else []))

    return build


def _accumulator(start: int) -> Callable[[types.Sized], Value]:
    """Floats are added up in their own type. Integers widen by themselves."""
    return lambda dtype: constant(
        start, dtype if dtype in (types.float32, types.uint64) else types.int64
    )


_REDUCTIONS = {
    "sum": _reduction(arrays.total, _accumulator(0)),
    "prod": _reduction(arrays.product, _accumulator(1)),
    "mean": _reduction(arrays.mean, _accumulator(0)),
    "argmin": _reduction(arrays.index_of_least, None),
    "argmax": _reduction(arrays.index_of_greatest, None),
    "all": _reduction(arrays.every, None),
    "any": _reduction(arrays.some, None),
}
for _name, _build in _REDUCTIONS.items():
    FUNCTIONS[f"array.{_name}"] = FUNCTIONS[f"np.{_name}"] = _build


@function("np.ndindex")
def _indices(frame: Frame, shape: Value, *more: Value) -> Value:
    return construct(
        "ndindex", *(integer(frame, each) for each in items_of(shape) or (shape, *more))
    )


@function("np.ndenumerate")
def _with_indices(frame: Frame, arr: Value) -> Value:
    if not isinstance(arr, Array):
        frame.refuse(msg("numba-no-overload", operation=frame.called, types=arr.type.name))
    return construct("zip", construct("ndindex", *arr.shape), construct("flat", arr))
