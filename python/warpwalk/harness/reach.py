"""How long an array must be for an index, given the guards around it and the launch."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import floor

from warpwalk.harness.polynomial import Atom, Polynomial, of
from warpwalk.harness.usage import Guard, Usage

MOST_STEPS = 64


def reach(
    usage: Usage, index: Polynomial, guards: Iterable[Guard], launch: Mapping[Atom, Polynomial]
) -> Polynomial | None:
    """One past the index's largest value. Earlier guards are preferred. None if it is unknown."""
    guards = [Guard(*(side.substitute(launch) for side in guard)) for guard in guards]
    for _ in range(MOST_STEPS):
        index = index.substitute(launch)
        if not index.varying:
            return index + 1
        bounded = next(filter(None, (_under(index, guard) for guard in guards)), None)
        simpler = bounded or _at_extreme(usage, index)
        if simpler is None:
            break
        index = simpler
    return None


def by_preference(guards: Iterable[Guard]) -> list[Guard]:
    """Those that say most come first: of more terms, against a size, and then the tightest."""
    return sorted(
        guards,
        key=lambda guard: (-len(guard.value.terms), not guard.bound.sizes, guard.bound.constant),
    )


def _under(index: Polynomial, guard: Guard) -> Polynomial | None:
    """With the guard's bound in place of its value, if the index holds a multiple of that."""
    atoms = guard.value.varying
    if not atoms or any(atom not in index.atoms for atom in atoms):
        return None
    times = index.coefficient(atoms[-1]).over(guard.value.coefficient(atoms[-1]))
    if times is None or times.varying or not times.positive:
        return None
    rest = index - times * guard.value
    return None if set(atoms) & set(rest.atoms) else rest + times * (guard.bound - 1)


def _at_extreme(usage: Usage, index: Polynomial) -> Polynomial | None:
    """The newest local goes first, since its bound may be made of older ones."""
    atom = max(index.varying, key=lambda each: (each.kind == "local", each.number))
    factor = index.coefficient(atom)
    if factor.varying:
        return None
    if local := usage.locals.get(atom):
        if local.stop is None:
            return None
        extreme = local.stop - local.step if factor.positive else local.start
    else:
        count = Atom("blockDim" if atom.kind == "threadIdx" else "gridDim", number=atom.number)
        extreme = of(count) - 1 if factor.positive else of(0)
    return index.substitute({atom: extreme})


def plain(length: Polynomial) -> Polynomial:
    """The length that a person would give: n for n - 1, or for n - k + 1."""
    if not length.atoms:
        return of(max(1, -floor(-length.constant)))
    symbols = length - of(length.constant)
    kept = symbols.only(lambda monomial, factor: factor > 0 and any(p > 0 for _, p in monomial))
    if kept != symbols or (length.constant < 0 and len(kept.terms) == 1):
        return kept if kept.terms else of(1)
    return kept + int(length.constant)
