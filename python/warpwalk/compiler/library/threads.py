"""Where a thread is in its grid, and how threads meet: barriers, fences, shuffles and votes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from warpwalk.compiler import layout
from warpwalk.compiler.arithmetic import choose
from warpwalk.compiler.casts import literal, scalar
from warpwalk.compiler.library.tables import FUNCTIONS, PROPERTIES, Build, attribute, function
from warpwalk.compiler.promotion import REALS, Overloads, alike
from warpwalk.compiler.values import NONE, Scalar, Value, constant, construct, tuple_of
from warpwalk.messages import msg
from warpwalk.numba.types import Integer, boolean, int32, int64, uint32, uint64

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

INDEX_VARIABLES = ("cuda.threadIdx", "cuda.blockIdx", "cuda.blockDim", "cuda.gridDim")
_THREAD, _BLOCK, _BLOCK_SIZE, _GRID_SIZE = range(4)
_WARP_SIZE = constant(32, int32)
_ALL_LANES = constant(-1, uint32)


def _component(variable: int, axis: int, frame: Frame) -> Scalar:
    value = frame.result_of(frame.emit("Builtin", "I64", imm=3 * variable + axis), int32)
    value.wide = value.natural = True
    return value


PROPERTIES.update(
    (f"{name}.{letter}", partial(_component, variable, axis))
    for variable, name in enumerate(INDEX_VARIABLES)
    for axis, letter in enumerate("xyz")
)
PROPERTIES["cuda.warpsize"] = lambda frame: _WARP_SIZE


def _read(frame: Frame, variable: int, axis: int) -> Scalar:
    return scalar(frame, _component(variable, axis, frame), int64)


def _along_axes(frame: Frame, ndim: Value, along: Callable[[int], Scalar]) -> Value:
    count = literal(frame, ndim)
    if count not in (1, 2, 3):
        frame.refuse(msg("numba-grid-axes", function=frame.called, given=count), ndim.span)
    frame.describe(frame.span, form="Shorthand")
    return along(0) if count == 1 else tuple_of(map(along, range(count)))


@function("cuda.grid")
def _grid(frame: Frame, ndim: Value) -> Value:
    def position(axis: int) -> Scalar:
        before = layout.multiply(frame, _read(frame, _BLOCK, axis), _read(frame, _BLOCK_SIZE, axis))
        return layout.add(frame, before, _read(frame, _THREAD, axis))

    return _along_axes(frame, ndim, position)


@function("cuda.gridsize")
def _gridsize(frame: Frame, ndim: Value) -> Value:
    def size(axis: int) -> Scalar:
        return layout.product(
            frame, [_read(frame, each, axis) for each in (_BLOCK_SIZE, _GRID_SIZE)]
        )

    return _along_axes(frame, ndim, size)


@attribute("cuda.laneid")
def _lane(frame: Frame) -> Scalar:
    rank = _read(frame, _THREAD, 2)
    for axis in (1, 0):
        rows = layout.multiply(frame, rank, _read(frame, _BLOCK_SIZE, axis))
        rank = layout.add(frame, rows, _read(frame, _THREAD, axis))
    lane = Scalar(int32, frame.compute("And", rank, constant(31)).operand)
    lane.wide = lane.natural = True
    return lane


@function("cuda.lanemask_lt")
def _lanes_below(frame: Frame) -> Value:
    one = constant(1, uint32)
    return frame.compute("Sub", frame.compute("Shl", one, _lane(frame)), one)


@function("cuda.activemask")
def _active_lanes(frame: Frame) -> Value:
    return frame.native("__activemask", [], uint32)


def _order(native: str) -> Build:
    def build(frame: Frame) -> Value:
        frame.native(native, [])
        return NONE

    return build


def _barrier_vote(native: str) -> Build:
    def build(frame: Frame, predicate: Value) -> Value:
        if not isinstance(predicate.type, Integer):
            frame.refuse(msg("numba-barrier-predicate", function=frame.called), predicate.span)
        return frame.native(native, [scalar(frame, predicate, int32)])

    return build


for _name in ("syncthreads", "threadfence", "threadfence_block", "threadfence_system"):
    FUNCTIONS[f"cuda.{_name}"] = _order(f"__{_name}")
for _name in ("syncthreads_count", "syncthreads_and", "syncthreads_or"):
    FUNCTIONS[f"cuda.{_name}"] = _barrier_vote(f"__{_name}")
FUNCTIONS["cuda.cg.this_grid"] = lambda frame: construct("grid_group")


@function("grid_group.sync")
def _sync_grid(frame: Frame, group: Value) -> Value:
    frame.native("__sync_grid", [])
    return constant(0, int32)


@function("cuda.syncwarp")
def _sync_warp(frame: Frame, mask: Value = _ALL_LANES) -> Value:
    frame.native("__syncwarp", [scalar(frame, mask, uint32)])
    return NONE


@function("cuda.nanosleep")
def _sleep(frame: Frame, ns: Value) -> Value:
    frame.native("__nanosleep", [scalar(frame, ns, uint32)])
    return NONE


_EXCHANGED = (int32, int64, *REALS)
_MATCHES = Overloads(*alike(_EXCHANGED, 1))


def _shuffle(native: str) -> Build:
    def build(frame: Frame, mask: Value, value: Value, lane: Value) -> Value:
        if not isinstance(value, Scalar) or value.type not in _EXCHANGED:
            message = msg("numba-shuffle-type", function=frame.called, type=value.type.name)
            frame.refuse(message, value.span)
        arguments = [scalar(frame, mask, uint32), value, scalar(frame, lane, int32), _WARP_SIZE]
        return frame.native(native, arguments, value.type)

    return build


for _name in ("shfl_sync", "shfl_up_sync", "shfl_down_sync", "shfl_xor_sync"):
    FUNCTIONS[f"cuda.{_name}"] = _shuffle(f"__{_name}")


def _vote(native: str) -> Callable[[Frame, Value, Value], Scalar]:
    def build(frame: Frame, mask: Value, predicate: Value) -> Scalar:
        arguments = [scalar(frame, mask, uint32), scalar(frame, predicate, boolean)]
        return frame.native(native, arguments, int32 if native == "__ballot_sync" else boolean)

    return build


for _name in ("ballot_sync", "any_sync", "all_sync"):
    FUNCTIONS[f"cuda.{_name}"] = _vote(f"__{_name}")


@function("cuda.eq_sync")
def _unanimous(frame: Frame, mask: Value, predicate: Value) -> Value:
    votes = (_vote(native)(frame, mask, predicate) for native in ("__any_sync", "__all_sync"))
    return frame.compare("Eq", *votes)


def _match(frame: Frame, native: str, mask: Value, value: Value) -> Scalar:
    type, _ = choose(frame, frame.called, _MATCHES, value)
    return frame.native(native, [scalar(frame, mask, uint32), scalar(frame, value, type)])


@function("cuda.match_any_sync")
def _match_any(frame: Frame, mask: Value, value: Value) -> Value:
    return _match(frame, "__match_any_sync", mask, value)


@function("cuda.match_all_sync")
def _match_all(frame: Frame, mask: Value, value: Value) -> Value:
    lanes = _match(frame, "__warp_match_all", mask, value)
    agree = frame.native("__warp_result", [constant(1, uint32)], uint64)
    return tuple_of([lanes, scalar(frame, agree, boolean)])
