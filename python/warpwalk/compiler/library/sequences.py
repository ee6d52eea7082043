"""`range`, `zip`, `len` and the other built-in functions of sequences."""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING

from warpwalk.compiler import layout
from warpwalk.compiler.arithmetic import binary, choose
from warpwalk.compiler.casts import cast
from warpwalk.compiler.iteration import length_of
from warpwalk.compiler.library.tables import function
from warpwalk.compiler.promotion import (
    Overloads,
    alike,
)
from warpwalk.compiler.routines import arrays
from warpwalk.compiler.values import (
    NONE,
    Scalar,
    Static,
    Value,
    constant,
    construct,
    items_of,
)
from warpwalk.messages import msg
from warpwalk.numba.types import (
    int32,
    int64,
    uint64,
)

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


_RANGES = {count: Overloads(*alike((int32, int64, uint64), count)) for count in (1, 2, 3)}


@function("range")
def _range(
    frame: Frame, start: Value, stop: Value | None = None, step: Value | None = None
) -> Value:
    given = [each for each in (start, stop, step) if each is not None]
    type, *_ = choose(frame, "range", _RANGES[len(given)], *given)
    if isinstance(step, Scalar) and step.known == 0:
        frame.refuse(msg("numba-zero-step"), step.span)
    bounds = [layout.ZERO, start] if stop is None else [start, stop]
    return construct("range", *(cast(frame, each, type) for each in (*bounds, step or layout.ONE)))


@function("slice")
def _slice(frame: Frame, start: Value, stop: Value | None = None, step: Value = NONE) -> Value:
    return construct("slice", *([NONE, start] if stop is None else [start, stop]), step)


@function("enumerate")
def _enumerate(frame: Frame, iterable: Value, start: Value = layout.ZERO) -> Value:
    return construct("enumerate", iterable, start)


@function("zip")
def _zip(frame: Frame, first: Value, *others: Value) -> Value:
    return construct("zip", first, *others)


@function("cuda.literal_unroll")
def _literal_unroll(frame: Frame, container: Value) -> Value:
    return construct("literal_unroll", _tuple(frame, container))


@function("tuple")
def _tuple(frame: Frame, iterable: Value) -> Value:
    if items_of(iterable) is None:
        frame.refuse(msg("numba-not-a-tuple", type=iterable.type.name), iterable.span)
    return iterable


@function("len")
def _len(frame: Frame, sequence: Value) -> Value:
    if isinstance(sequence, Static) and isinstance(sequence.object, str):
        return constant(len(sequence.object))
    return length_of(frame, sequence)


@function("sum")
def _sum(frame: Frame, iterable: Value, start: Value = layout.ZERO) -> Value:
    if (items := items_of(iterable)) is None:
        return frame.call(arrays.builtin_sum, iterable, start)
    return reduce(lambda a, b: binary(frame, "+", a, b), items, start)
