"""Gives the free sizes their values: small, unlike each other, and no multiple of a block."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from math import ceil

from warpwalk.harness.launch import block_index, has_tiles, thread
from warpwalk.harness.polynomial import Atom, Polynomial, of
from warpwalk.harness.shapes import Shapes
from warpwalk.harness.usage import AXES, WARP_SIZE, Usage

WINDOW = 3
WINDOW_NAME = re.compile(r"radius|(kernel|k|filter|window|pool|mask)_?(size|width)|window")
SHARE = 4  # of the elements, for one thread
CLASSES = 10  # of the indices that an array holds
OFFSET = 2


class Sizes:
    def __init__(
        self, usage: Usage, shapes: Shapes, block: Sequence[int], grid: Sequence[Polynomial]
    ) -> None:
        self._usage = usage
        self._shapes = shapes
        self._block = block
        self._grid = grid
        guarded = (usage.unrounded(value) for value, bound in usage.guards if bound.sizes)
        self.guarded = any(atom.kind != "local" for value in guarded for atom in value.varying)
        # Such kernels are commonly launched with exactly one thread for each element or state.
        has_states = any("states" in array.uses for array in usage.parameters.values())
        self.whole_tiles = not self.guarded and (usage.cooperates or has_tiles(usage) or has_states)

    def choose(self, sizes: Iterable[Atom]) -> dict[Atom, int]:
        values: dict[Atom, int] = {}
        for size in sizes:
            value = self._usual(size)
            while not self.whole_tiles and value > SHARE and value in values.values():
                value += 2
            values[size] = min(max(value, self._shapes.least.get(size, 1)), self._most(size))
        return values

    def _usual(self, size: Atom) -> int:
        block = self._block
        for axis, blocks in enumerate(self._grid):
            if size in blocks.atoms:
                sides = [atom for atom in blocks.atoms if _multiplies(atom, blocks)]
                if size not in sides:
                    return SHARE
                if len(sides) > 1:
                    return block[0] if self.whole_tiles else 11 if len(sides) == 2 else WINDOW + 1
                pace = 1 / blocks.evaluate(lambda atom: 1 if atom == size else SHARE)
                return self._some(ceil(pace), axis)
        if self._is_window(size):
            return WINDOW
        guarded = [
            self._usage.unrounded(value)
            for value, bound in self._usage.guards
            if self._shapes.resolve(bound).coefficient(size).positive
        ]
        for axis, side in enumerate(block):
            if any(block_index(axis) in value.atoms for value in guarded):
                return self._some(side, axis)
            looped = any(start.atom == thread(axis) for start, _ in self._usage.steps)
            if any(value.atom == thread(axis) for value in guarded):
                return self._some(side, axis) if looped else side - side // 4
        if size.kind == "size" and size.name:
            return 200 if "range" in self._usage.parameters[size.name].uses else CLASSES
        if size.kind == "scalar" and not guarded and not self._loops_to(size):
            return OFFSET
        if self.whole_tiles:
            return 2 * max(block)
        deep = any(array.rank > len(AXES) for array in self._usage.parameters.values())
        return WINDOW if deep else min(max(block), WARP_SIZE) + 11

    def _some(self, pace: int, axis: int) -> int:
        """For a few blocks that each cover `pace`."""
        if pace == 1:
            return 4 if self.whole_tiles else 5 + 2 * axis
        if self.whole_tiles:
            return pace * (4 if len(self._block) == 1 else 2)
        if len(self._block) == 1:
            return 3 * pace - max(1, 3 * pace // 16)
        return pace + (pace // 2 + 1, 3, 1)[axis]

    def _loops_to(self, size: Atom) -> list[Atom]:
        return [
            atom
            for atom, local in self._usage.locals.items()
            if local.stop and _multiplies(size, self._shapes.resolve(local.stop))
        ]

    def _is_window(self, size: Atom) -> bool:
        """Whether it bounds a `k` that is added to a thread's own position, as in `a[i + k]`."""
        usage = self._usage
        counters = [atom for atom in self._loops_to(size) if usage.locals[atom].step == of(1)]
        if WINDOW_NAME.fullmatch(size.name) and size.kind == "scalar":
            return True
        if any((usage.locals[atom].start * -1).positive for atom in counters):
            return True
        indices = [each.position for each in usage.accesses] + [each.value for each in usage.guards]
        return any(
            index.coefficient(counter) in (pace, pace * -1)
            for index in indices
            for axis in range(len(self._block))
            if block_index(axis) in index.atoms and (pace := index.coefficient(thread(axis))).terms
            for counter in counters
        )

    def _most(self, size: Atom) -> int:
        """What the kernel's own arrays have room for."""
        rooms = [
            int(access.array.shape[access.axis].constant)
            for access in self._usage.accesses
            if access.axis < len(access.array.shape)
            and (need := self._shapes.need(access))
            and need.atom == size
        ]
        return min(rooms, default=1 << 62)


def _multiplies(atom: Atom, value: Polynomial) -> bool:
    return any(dict(monomial).get(atom, 0) > 0 for monomial in value.terms)
