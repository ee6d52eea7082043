"""`cuda.atomic`, and the loads and stores that take a hint for the cache."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from warpwalk.compiler import layout
from warpwalk.compiler.arithmetic import unary
from warpwalk.compiler.casts import integer, scalar
from warpwalk.compiler.library.tables import FUNCTIONS, Build, function
from warpwalk.compiler.memory import Place, load, store
from warpwalk.compiler.promotion import REALS
from warpwalk.compiler.subscripts import locate
from warpwalk.compiler.values import NONE, Array, Scalar, Value, items_of
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.types import int32, int64, uint32, uint64

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

_UNSIGNED = (uint32, uint64)
_INTEGERS = (int32, int64, *_UNSIGNED)
_NUMBERS = (*_INTEGERS, *REALS)

_UPDATES: dict[str, tuple[str, Sequence[types.Sized]]] = {
    "add": ("atomicAdd", _NUMBERS),
    "sub": ("atomicSub", _NUMBERS),
    "max": ("atomicMax", _NUMBERS),
    "min": ("atomicMin", _NUMBERS),
    "nanmax": ("atomicMax", _NUMBERS),
    "nanmin": ("atomicMin", _NUMBERS),
    "and_": ("atomicAnd", _INTEGERS),
    "or_": ("atomicOr", _INTEGERS),
    "xor": ("atomicXor", _INTEGERS),
    "exch": ("atomicExch", _INTEGERS),
    "inc": ("atomicInc", _UNSIGNED),
    "dec": ("atomicDec", _UNSIGNED),
}


def _element(frame: Frame, array: Value, index: Value, access: str) -> Place:
    if not isinstance(array, Array):
        message = msg("numba-atomic-array", function=frame.called, type=array.type.name)
        frame.refuse(message, array.span)
    given = len(items_of(index) or [index])
    if given != array.type.ndim:
        message = msg(
            "numba-atomic-index", function=frame.called, axes=array.type.ndim, given=given
        )
        frame.refuse(message, index.span)
    found = locate(
        frame, array, integer(frame, index) if isinstance(index, Scalar) else index, access
    )
    if not isinstance(found, Place):
        frame.refuse(msg("numba-bad-index", type=index.type.name), index.span)
    return found


def _atomic(
    frame: Frame,
    native: str,
    allowed: Sequence[types.Sized],
    array: Value,
    index: Value,
    *operands: Value,
) -> Value:
    place = _element(frame, array, index, "Atomic")
    if place.type not in allowed:
        listed = ", ".join(each.name for each in allowed)
        message = msg(
            "numba-atomic-type", function=frame.called, type=place.type.name, allowed=listed
        )
        frame.refuse(message, array.span)
    values = [scalar(frame, operand, place.type) for operand in operands]
    if native == "atomicSub" and place.type in REALS:
        native, values = "atomicAdd", unary(frame, "-", values[0]).leaves()
    return frame.native(native, [place.pointer(frame).at(frame.span), *values], place.type)


def _update(native: str, allowed: Sequence[types.Sized]) -> Build:
    return lambda frame, ary, idx, val: _atomic(frame, native, allowed, ary, idx, val)


FUNCTIONS.update((f"cuda.atomic.{name}", _update(*row)) for name, row in _UPDATES.items())


@function("cuda.atomic.cas")
def _swap_at(frame: Frame, ary: Value, idx: Value, old: Value, val: Value) -> Value:
    return _atomic(frame, "atomicCAS", _INTEGERS, ary, idx, old, val)


@function("cuda.atomic.compare_and_swap")
def _swap_first(frame: Frame, ary: Value, old: Value, val: Value) -> Value:
    return _swap_at(frame, ary, layout.ZERO, old, val)


@function("cuda.ldca", "cuda.ldcg", "cuda.ldcs", "cuda.ldlu", "cuda.ldcv")
def _hinted_load(frame: Frame, array: Value, index: Value) -> Value:
    return load(frame, _element(frame, array, index, "Load"))


@function("cuda.stcg", "cuda.stcs", "cuda.stwb", "cuda.stwt")
def _hinted_store(frame: Frame, array: Value, index: Value, value: Value) -> Value:
    store(frame, _element(frame, array, index, "Store"), value)
    return NONE
