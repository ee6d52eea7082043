"""What stands between square brackets: an integer, or a slice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from warpwalk.compiler import layout
from warpwalk.compiler.casts import integer
from warpwalk.compiler.layout import ONE, ZERO
from warpwalk.compiler.routines import arrays
from warpwalk.compiler.values import (
    Compound,
    Scalar,
    Static,
    Value,
)
from warpwalk.messages import msg
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


def as_index(frame: Frame, key: Value) -> Scalar:
    if isinstance(key.type, types.Float):
        written = frame.text_of(key.span or frame.span)
        frame.refuse(msg("numba-float-index", index=written, type=key.type.name), key.span)
    if key.type.name in ("cuda.threadIdx", "cuda.blockIdx", "cuda.blockDim", "cuda.gridDim"):
        frame.refuse(msg("numba-index-without-axis", name=key.type.name), key.span)
    if not isinstance(key.type, types.Integer):
        frame.refuse(msg("numba-bad-index", type=key.type.name), key.span)
    return integer(frame, key)


def known_integer(value: Value) -> int | None:
    return value.known if isinstance(value, Scalar) and isinstance(value.known, int) else None


def is_object(key: Value, thing: object) -> bool:
    return isinstance(key, Static) and key.object is thing


def resolve(frame: Frame, key: Value | None, extent: Scalar) -> tuple[Scalar, Scalar, Scalar]:
    """Its first index, its length and its step. As in Python, it is cut to fit."""
    parts = key.items if isinstance(key, Compound) else ()
    given = [None if is_object(part, None) else integer(frame, part) for part in parts]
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
