"""Guesses the shapes of a kernel's block and grid."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from itertools import product
from math import prod

from warpwalk.harness.polynomial import Atom, Polynomial, of
from warpwalk.harness.reach import plain, reach
from warpwalk.harness.usage import AXES, WARP_SIZE, Usage

MOST_THREADS = 1024
USUAL_SIDE = {0: 1, 1: 32, 2: 8, 3: 4}  # by the number of axes that have threads
STRIDING_BLOCKS = 2
BLOCK_NAME = re.compile(r"tpb|(num_?)?threads(_?per_?block)?|block_?(size|dim)", re.IGNORECASE)


def thread(axis: int) -> Atom:
    return Atom("threadIdx", number=axis)


def block_index(axis: int) -> Atom:
    return Atom("blockIdx", number=axis)


def guess_block(usage: Usage, constants: Mapping[str, object], most: int) -> tuple[int, ...]:
    """The largest that the shared arrays have room for, or else what indices and names suggest."""
    rank = 1 + max((atom.number for atom in usage.builtins), default=0)
    threaded = [axis for axis in range(rank) if thread(axis) in usage.builtins]
    rooms = list(_rooms(usage))
    named = {} if usage.knows_warps else _named_block(constants, len(threaded))
    choices: list[list[int]] = []
    for axis in range(rank):
        if axis not in threaded:
            choices.append([1])
        elif side := _stated_side(usage, axis):
            choices.append([side])
        elif any(Atom("blockDim", number=axis) in need.atoms for need, _ in rooms):
            choices.append(_likely_sides(usage, {room for _, room in rooms}))
        else:
            side = _ratio(usage, block_index(axis), thread(axis))
            usual = WARP_SIZE if usage.knows_warps and axis == 0 else USUAL_SIDE[len(threaded)]
            choices.append([side or named.get(axis) or usual])
    blocks = [block for block in product(*choices) if prod(block) <= (most or MOST_THREADS)]
    for block in sorted(blocks, key=lambda block: (-prod(block), max(block), -block[0])):
        if all(_fits(block, need, room) for need, room in rooms):
            return block
    usual = USUAL_SIDE[len(threaded)]
    return tuple(usual if axis in threaded else 1 for axis in range(rank))


def _fits(block: tuple[int, ...], need: Polynomial, room: int) -> bool:
    return need.evaluate(lambda atom: block[atom.number]) <= room


def _rooms(usage: Usage) -> Iterator[tuple[Polynomial, int]]:
    """For each subscript of a shared array that all threads reach: what it needs, and has."""
    for array, axis, index, guards in usage.accesses:
        if array.space != "shared" or axis >= len(array.shape):
            continue
        threads = {atom for atom in index.atoms if atom.kind == "threadIdx"}
        if any(threads & set(value.atoms) and not bound.sizes for value, bound in guards):
            continue
        need = reach(usage, index, [], {})
        if need and need.atoms and all(atom.kind == "blockDim" for atom in need.atoms):
            yield need, int(array.shape[axis].constant)


def _likely_sides(usage: Usage, rooms: set[int]) -> list[int]:
    powers = {2**power for power in range(MOST_THREADS.bit_length())}
    unpadded = (powers - {1, 2}) | usage.constants | rooms
    padded = {room for room in rooms if room - 1 in unpadded and room - 1 > 2}
    sides = powers | usage.constants | rooms | {room - 2 for room in rooms}
    return sorted(side for side in sides - padded if 0 < side <= MOST_THREADS)


def _stated_side(usage: Usage, axis: int) -> int | None:
    """From `range(tx, n, 256)`, `ty * 16 + tx`, or a `ty + j` that steps through its tile."""
    tile = _ratio(usage, block_index(axis), thread(axis))
    for _, _, index, _ in usage.accesses:
        for atom in index.atoms:
            local = usage.locals.get(atom)
            through = tile and local and local.stop == of(tile) and local.step.constant > 1
            if local and through and index.coefficient(atom) == index.coefficient(thread(axis)):
                return int(local.step.constant)
    for start, step in usage.steps:
        if start.atom == thread(axis) and not step.atoms and step.constant >= USUAL_SIDE[3]:
            return int(step.constant)
    return _ratio(usage, thread(axis + 1), thread(axis))


def _positions(usage: Usage) -> list[Polynomial]:
    indices = [access.position for access in usage.accesses]
    return [usage.unrounded(each) for each in [guard.value for guard in usage.guards] + indices]


def _ratio(usage: Usage, outer: Atom, inner: Atom) -> int | None:
    """The constant c of an `outer * c + inner`."""
    for position in _positions(usage):
        ratio = position.coefficient(outer).over(position.coefficient(inner))
        if ratio and not ratio.atoms and 1 < ratio.constant <= MOST_THREADS:
            return int(ratio.constant)
    return None


def _named_block(constants: Mapping[str, object], rank: int) -> dict[int, int]:
    for name, value in constants.items():
        sides = value if isinstance(value, tuple) else (value,) * rank
        if BLOCK_NAME.fullmatch(name) and all(isinstance(side, int) and side > 0 for side in sides):
            return dict(enumerate(side for side in sides if isinstance(side, int)))
    return {}


def has_tiles(usage: Usage) -> bool:
    return any(_ratio(usage, block_index(axis), thread(axis)) for axis in range(len(AXES)))


def strides(usage: Usage, axis: int) -> bool:
    return any(Atom("gridDim", number=axis) in step.atoms for _, step in usage.steps)


def guess_grid(usage: Usage, axis: int, block: Mapping[Atom, Polynomial]) -> Polynomial:
    """Enough blocks to reach the kernel's guard, or else to cover a size of our own."""
    if block_index(axis) not in usage.builtins:
        return of(1)
    if strides(usage, axis):
        return of(STRIDING_BLOCKS)
    counts = []
    for value, bound in usage.guards:
        position = usage.unrounded(value).substitute(block)
        pace = position.coefficient(block_index(axis))
        size = plain(bound.substitute(block))
        size -= int(size.constant) if size.atoms else 0
        count = size.over(pace) if pace.positive else None
        if (
            count
            and not count.varying
            and max(bound.terms.values(), default=0) > 0
            and not _has_grid(count)
        ):
            axes = sum(atom.kind == "blockIdx" for atom in position.atoms)
            counts.append(((not bound.sizes, axes, -count.constant), count))
    if counts:
        return min(counts, key=lambda pair: pair[0])[1]
    size = of(Atom("size", number=axis))
    for position in (each.substitute(block) for each in _positions(usage)):
        span = position.coefficient(block_index(axis)).over(position.coefficient(thread(axis)))
        if span and span.positive and not span.atoms:
            return size.over(span) or size
    return size


def _has_grid(value: Polynomial) -> bool:
    return any(atom.kind == "gridDim" for atom in value.atoms)
