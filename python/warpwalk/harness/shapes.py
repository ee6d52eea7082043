"""Finds shapes that agree: each length is written in a few free sizes."""

from __future__ import annotations

from collections.abc import Mapping
from math import prod

from warpwalk.harness.polynomial import Atom, Polynomial, covering, of
from warpwalk.harness.reach import by_preference, plain, reach
from warpwalk.harness.usage import Access, Array, Usage

FALLBACK = Atom("size")
ROOM_FOR_OFFSET = 4


class Shapes:
    def __init__(self, usage: Usage, launch: Mapping[Atom, Polynomial]) -> None:
        self._usage = usage
        self._launch = launch
        self._known: dict[Atom, Polynomial] = {}
        self._arrays = [array for array in usage.parameters.values() if array.rank]
        self._bounds = [guard.bound for guard in usage.guards]
        self._bounds += [local.stop for local in usage.locals.values() if local.stop]
        self._bounding = {atom for bound in self._bounds for atom in bound.sizes}
        self.least: dict[Atom, int] = {}
        self.scattering: set[str] = set()  # the arrays whose elements say where to write
        self._find_pitches()
        lengths = [(array, axis) for array in self._arrays for axis in range(array.rank)]
        unsure = [(array, axis) for array, axis in lengths if not self._fit(array, axis)]
        for array, axis in lengths:
            self._match(array, axis)
        for array, axis in unsure:
            self._borrow(array, axis)
        self._find_scattering()

    def resolve(self, value: Polynomial | Atom) -> Polynomial:
        return of(value).substitute(self._launch).substitute(self._known)

    def shape(self, array: Array) -> tuple[Polynomial, ...]:
        return tuple(self.resolve(array.length(axis)) for axis in range(array.rank))

    def need(self, access: Access) -> Polynomial | None:
        """A guard on the array's own length counts before any other."""
        own = access.array.length(access.axis)
        guards = sorted(by_preference(access.guards), key=lambda each: own not in each.bound.atoms)
        found = reach(self._usage, access.position, guards, self._launch)
        return found and self.resolve(found)

    def _define(self, atom: Atom, value: Polynomial) -> None:
        if atom not in self._known and atom not in value.atoms:
            self._known = {key: old.substitute({atom: value}) for key, old in self._known.items()}
            self._known[atom] = value

    def _accesses(self, array: Array, axis: int) -> list[Access]:
        return [each for each in self._usage.accesses if each.array is array and each.axis == axis]

    def _find_pitches(self) -> None:
        """In `row * pitch + col`, the pitch is as far as `col` goes."""
        for access in self._usage.accesses:
            index = access.position.substitute(self._launch)
            for pitch in index.sizes:
                column = index - index.coefficient(pitch) * of(pitch)
                if not (index.coefficient(pitch).varying and column.varying):
                    continue
                found = reach(self._usage, column, by_preference(access.guards), self._launch)
                width = found and plain(self.resolve(found))
                if width and width.atom and width.atom.kind == "size" and not width.atom.name:
                    self._define(width.atom, self.resolve(pitch))
                elif width and pitch.kind == "scalar":
                    of_a_block = column.atom and column.atom.kind == "threadIdx" and not width.atoms
                    if of_a_block or pitch not in self._bounding:
                        self._define(pitch, width)

    def _fit(self, array: Array, axis: int) -> bool:
        """Makes a length as long as its subscripts reach. False if one of them is unknown."""
        length = array.length(axis)
        accesses = self._accesses(array, axis)
        found = [self.need(access) for access in accesses]
        needs = [plain(need) for need in found if need and length not in need.atoms]
        # An array that is read on both sides of a cell is no longer for that: it needs a guard.
        if any(access.position.constant < 0 for access in accesses):
            needs = [need - max(int(need.constant), 0) if need.atoms else need for need in needs]
        if length in self._bounding or not all(map(self._is_offset, needs)):
            needs = [of(ROOM_FOR_OFFSET) if self._is_offset(need) else need for need in needs]
        fixed = max((int(need.constant) for need in needs if not need.atoms), default=0)
        sizes = [need.atom for need in needs if need.atom]
        for size in sizes[1:]:
            self._unite(sizes[0], size)
        needs = [self.resolve(need) for need in needs if need.atoms]
        sure = bool(found) and all(found)
        if needs:
            self._define(length, covering(needs))
        elif fixed and sure and length not in self._bounding:
            self._define(length, of(fixed))
        if free := self.resolve(length).atom:
            self.least[free] = max(fixed, self.least.get(free, 0))
        return sure

    def _is_offset(self, need: Polynomial) -> bool:
        """As for the `k` of `a[k]`, which will be given a small value."""
        settled = self._settled()
        return bool(need.atoms) and all(
            atom.kind == "scalar" and atom not in settled for atom in need.atoms
        )

    def _unite(self, one: Atom, other: Atom) -> None:
        """A parameter's name is kept, and one of our own is given up."""
        free = [self.resolve(atom).atom for atom in (one, other)]
        if free[0] and free[1]:
            kept, lost = sorted(
                [free[0], free[1]], key=lambda a: (a.kind != "scalar", a.kind, a.name)
            )
            self._define(lost, of(kept))

    def _match(self, array: Array, axis: int) -> None:
        """An array that guards itself may have any length. It gets that of its index's range."""
        length = array.length(axis)
        for access in self._accesses(array, axis):
            if length in self._known or not access.position.varying:
                continue
            others = by_preference(each for each in access.guards if length not in each.bound.atoms)
            others += [
                guard
                for guard in self._usage.guards
                if guard.bound.sizes and length not in guard.bound.atoms
            ]
            found = reach(self._usage, access.position, others, self._launch)
            if found and (likely := plain(self.resolve(found))).atoms:
                likely -= int(likely.constant)
                if likely.atom:
                    self._unite(length, likely.atom)
                elif length not in self._bounding or len(likely.terms) == 1:
                    self._define(length, likely)

    def _borrow(self, array: Array, axis: int) -> None:
        """With nothing to go by, an array is like the others."""
        length = array.length(axis)
        if length in self._bounding:
            return
        shapes = [self.shape(each) for each in self._arrays]
        if array.rank == 1:
            sides = [prod(shape, start=of(1)) for shape in shapes]
        else:
            sides = [shape[axis] for shape in shapes if len(shape) == array.rank]
        sides = [side for side in sides if side.atoms and set(side.atoms) <= self._settled()]
        longest = covering(sides) if sides else self.resolve(FALLBACK)
        if array.rank == 1 and sides and longest not in sides:
            longest = prod(map(of, longest.atoms), start=of(1))  # It may be a flat matrix.
        self._define(length, longest)

    def _settled(self) -> set[Atom]:
        values = [*self._bounds, *self._launch.values(), *self._known.values()]
        return {atom for value in values for atom in value.atoms}

    def _find_scattering(self) -> None:
        """Indices that choose where to write must not repeat, so there are as many places."""
        for array, _, index, _ in self._usage.accesses:
            if "write" in array.uses and "read" not in array.uses and index.atom:
                for name in self._usage.sources(index):
                    holder = self._usage.parameters[name]
                    if holder.rank and holder is not array:
                        self.scattering.add(name)
                        count = prod(self.shape(holder), start=of(1))
                        if free := self.resolve(holder.limit).atom:
                            self._define(free, count)
