"""What a kernel does with its parameters, as far as its text tells."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from warpwalk.harness.polynomial import Atom, Polynomial, of

AXES = "xyz"
WARP_SIZE = 32
COUNT_NAME = re.compile(
    r"[mnk]|n[xyz]|(n|num)_\w+|\w*(size|count|len|length|width|height|rows|cols|bins|steps)"
    r"|\w*iter\w*",
    re.IGNORECASE,
)


class Guard(NamedTuple):
    """`value < bound`, where only the value differs between threads or rounds."""

    value: Polynomial
    bound: Polynomial


@dataclass(eq=False)
class Array:
    """A parameter, which is a scalar while its rank is 0, or an array of the kernel's own."""

    name: str
    space: Literal["parameter", "shared", "local", "dynamic"] = "parameter"
    rank: int = 0
    shape: tuple[Polynomial, ...] = ()  # of the kernel's own
    item_size: int = 8
    holds: frozenset[str] = frozenset()  # the parameters whose values are stored in it
    uses: set[str] = field(default_factory=set)  # such as "read", "write", "add" or "index"

    def length(self, axis: int) -> Atom:
        return Atom("length", self.name, axis)

    @property
    def limit(self) -> Atom:
        """What its elements stay below, if they are indices."""
        return Atom("size", self.name)


class Access(NamedTuple):
    array: Array
    axis: int
    position: Polynomial
    guards: tuple[Guard, ...]


@dataclass(frozen=True)
class Local:
    """A number that is no sum of others, such as a loop's counter. It is at most `stop - step`."""

    sources: frozenset[str] = frozenset()  # the parameters that it is made from
    whole: bool = False  # whether it is an integer, whatever their types
    stop: Polynomial | None = None
    start: Polynomial = field(default_factory=Polynomial)
    step: Polynomial = field(default_factory=lambda: of(1))
    quotient: Polynomial | None = None  # what it would be with no rounding


@dataclass
class Usage:
    parameters: dict[str, Array]
    accesses: list[Access] = field(default_factory=list)
    guards: list[Guard] = field(default_factory=list)  # all, whatever they enclose
    locals: dict[Atom, Local] = field(default_factory=dict)
    builtins: set[Atom] = field(default_factory=set)
    constants: set[int] = field(default_factory=set)  # the globals that it names
    steps: list[tuple[Polynomial, Polynomial]] = field(default_factory=list)  # with their starts
    knows_warps: bool = False
    cooperates: bool = False  # through barriers, shuffles or partners

    def local(self, local: Local) -> Polynomial:
        atom = Atom("local", number=len(self.locals))
        self.locals[atom] = local
        return of(atom)

    def sources(self, *values: Polynomial) -> frozenset[str]:
        atoms = [atom for value in values for atom in value.atoms]
        scalars = frozenset(atom.name for atom in atoms if atom.kind == "scalar")
        return scalars.union(*(self.locals[atom].sources for atom in atoms if atom in self.locals))

    def is_whole(self, value: Polynomial) -> bool:
        fractional = (atom in self.locals and not self.locals[atom].whole for atom in value.atoms)
        return not any(fractional) and all(
            "integer" in self.parameters[name].uses or COUNT_NAME.fullmatch(name)
            for name in (atom.name for atom in value.atoms if atom.kind == "scalar")
        )

    def mark(self, use: str, *values: Polynomial) -> None:
        """Of every parameter that the values are made from."""
        for name in self.sources(*values):
            self.parameters[name].uses.add(use)

    def unknown(self, *operands: Polynomial) -> Polynomial:
        return self.local(Local(self.sources(*operands), all(map(self.is_whole, operands))))

    def unrounded(self, value: Polynomial) -> Polynomial:
        quotients = {
            atom: self.locals[atom].quotient for atom in value.atoms if atom in self.locals
        }
        return value.substitute({atom: exact for atom, exact in quotients.items() if exact})
