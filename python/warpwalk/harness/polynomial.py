"""Indices and sizes as sums of products. Division is exact, so a power may be negative."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from math import prod
from typing import Literal, NamedTuple

Kind = Literal["threadIdx", "blockIdx", "local", "blockDim", "gridDim", "scalar", "length", "size"]


class Atom(NamedTuple):
    """A scalar is a parameter, a length is of an array's axis, and a size is of our own making."""

    kind: Kind
    name: str = ""
    number: int = 0  # an axis, or which local

    @property
    def varies(self) -> bool:
        return self.kind in ("threadIdx", "blockIdx", "local")

    @property
    def is_size(self) -> bool:
        return self.kind in ("scalar", "length", "size")


Monomial = tuple[tuple[Atom, int], ...]


def _product(*monomials: Monomial) -> Monomial:
    powers: dict[Atom, int] = {}
    for monomial in monomials:
        for atom, power in monomial:
            powers[atom] = powers.get(atom, 0) + power
    return tuple(sorted(pair for pair in powers.items() if pair[1]))


class Polynomial:
    def __init__(self, terms: Iterable[tuple[Monomial, Fraction]] = ()) -> None:
        sums: dict[Monomial, Fraction] = {}
        for monomial, factor in terms:
            sums[monomial] = sums[monomial] + factor if monomial in sums else factor
        self.terms = {monomial: factor for monomial, factor in sorted(sums.items()) if factor}
        self.atoms = list(dict.fromkeys(atom for monomial in self.terms for atom, _ in monomial))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.terms == other.terms

    def __add__(self, other: Polynomial | int) -> Polynomial:
        return Polynomial([*self.terms.items(), *of(other).terms.items()])

    def __sub__(self, other: Polynomial | int) -> Polynomial:
        return self + of(other) * -1

    def __mul__(self, other: Polynomial | int) -> Polynomial:
        right = of(other).terms.items()
        return Polynomial((_product(a, b), x * y) for a, x in self.terms.items() for b, y in right)

    @property
    def constant(self) -> Fraction:
        return self.terms.get((), Fraction())

    @property
    def varying(self) -> list[Atom]:
        return [atom for atom in self.atoms if atom.varies]

    @property
    def sizes(self) -> list[Atom]:
        return [atom for atom in self.atoms if atom.is_size]

    @property
    def atom(self) -> Atom | None:
        """If it is one atom and nothing more."""
        return self.atoms[0] if self.atoms and self == of(self.atoms[0]) else None

    @property
    def positive(self) -> bool:
        """Whether it is above zero once its atoms are large."""
        return self.evaluate(lambda _: 1000) > 0

    def only(self, wanted: Callable[[Monomial, Fraction], bool]) -> Polynomial:
        return Polynomial(term for term in self.terms.items() if wanted(*term))

    def varying_part(self) -> Polynomial:
        return self.only(lambda monomial, _: any(atom.varies for atom, _ in monomial))

    def over(self, divisor: Polynomial) -> Polynomial | None:
        """None unless the divisor is a single term, or the same."""
        if len(divisor.terms) != 1:
            return of(1) if self == divisor and self.terms else None
        [(monomial, factor)] = divisor.terms.items()
        return self * Polynomial([(tuple((atom, -power) for atom, power in monomial), 1 / factor)])

    def coefficient(self, atom: Atom) -> Polynomial:
        """What multiplies the atom. It holds the atom again if that is squared."""
        having = self.only(lambda monomial, _: atom in dict(monomial))
        return having * Polynomial([(((atom, -1),), Fraction(1))])

    def substitute(self, values: Mapping[Atom, Polynomial]) -> Polynomial:
        if not any(atom in values for atom in self.atoms):
            return self
        total = Polynomial()
        for monomial, factor in self.terms.items():
            term = of(factor)
            for atom, power in monomial:
                value = values.get(atom, of(atom))
                for _ in range(abs(power)):
                    # Not to divide by a sum only makes a size larger than it need be.
                    term = term * value if power > 0 else term.over(value) or term
            total += term
        return total

    def evaluate(self, value: Callable[[Atom], int]) -> Fraction:
        terms = (
            factor * prod(Fraction(value(atom)) ** power for atom, power in monomial)
            for monomial, factor in self.terms.items()
        )
        return sum(terms, Fraction())


def of(value: Polynomial | Atom | Fraction | int) -> Polynomial:
    if isinstance(value, Polynomial):
        return value
    if isinstance(value, Atom):
        return Polynomial([(((value, 1),), Fraction(1))])
    return Polynomial([((), Fraction(value))])


def covering(polynomials: Iterable[Polynomial]) -> Polynomial:
    """One that is no less than any of these."""
    largest: dict[Monomial, Fraction] = {}
    all_terms = [polynomial.terms for polynomial in polynomials]
    for terms in all_terms:
        for monomial in terms:
            largest[monomial] = max(each.get(monomial, Fraction()) for each in all_terms)
    return Polynomial(largest.items())
