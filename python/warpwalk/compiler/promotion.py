"""Numba's rules for which overload an operation takes, and for the type where two paths meet."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from warpwalk.compiler.values import Construct, optional, payload
from warpwalk.numba import types
from warpwalk.numba.types import (
    Sized,
    boolean,
    complex64,
    complex128,
    float16,
    float32,
    float64,
    int8,
    int16,
    int32,
    int64,
    uint8,
    uint16,
    uint32,
    uint64,
)

SIGNED = (int8, int16, int32, int64)
UNSIGNED = (uint8, uint16, uint32, uint64)
REALS = (float32, float64)
COMPLEXES = (complex64, complex128)

# The costs of conversions. One of a worse kind outweighs any number of a better.
PROMOTION, SAFE, UNSAFE = 1, 1 << 8, 1 << 16

_WIDENINGS: list[tuple[int, Sequence[Sized]]] = [
    (PROMOTION, SIGNED),
    (PROMOTION, UNSIGNED),
    (PROMOTION, (float16, *REALS)),
    (PROMOTION, COMPLEXES),
    (SAFE, (boolean, int8, float16)),
    (SAFE, (boolean, uint8, int16, float32, complex64)),
    (SAFE, (uint16, int32, float64, complex128)),
    (SAFE, (uint32, int64, float64)),
    (SAFE, (uint64, float64)),
]


@cache
def _widenings(source: types.Type) -> dict[types.Type, int]:
    """A chain of conversions costs as much as its worst step."""
    reached: dict[types.Type, int] = {source: 0}
    for step, chain in _WIDENINGS:
        if source in chain[:-1]:
            for target, rest in _widenings(chain[chain.index(source) + 1]).items():
                reached[target] = min(reached.get(target, UNSAFE), max(step, rest))
    return reached


def is_number(type: types.Type) -> bool:
    return isinstance(type, types.Number | types.Boolean)


def conversion_cost(source: types.Type, target: types.Type) -> int | None:
    """None if there is no such conversion."""
    if source == target:
        return 0
    if isinstance(source, types.Array) and isinstance(target, types.Array):
        alike = source.dtype == target.dtype and source.ndim == target.ndim
        return SAFE if alike and target.layout in ("A", source.layout) else None
    if isinstance(source, types.Tuple) and isinstance(target, types.Tuple):
        return _total_cost(source.types, target.types)
    if not is_number(source) or not is_number(target):
        return None
    if isinstance(source, types.Complex) and not isinstance(target, types.Complex):
        return None
    return _widenings(source).get(target, UNSAFE)


def _total_cost(sources: Sequence[types.Type], targets: Sequence[types.Type]) -> int | None:
    costs = [cost for cost in map(conversion_cost, sources, targets) if cost is not None]
    return sum(costs) if len(costs) == len(sources) == len(targets) else None


def closest(
    given: Sequence[types.Type], cases: Iterable[Sequence[types.Type]], worst: int = UNSAFE << 8
) -> int | None:
    """The index of the first case that the arguments fit best, at less than the worst cost."""
    costs = ((_total_cost(given, case), index) for index, case in enumerate(cases))
    fitting = [(cost, index) for cost, index in costs if cost is not None and cost < worst]
    return min(fitting)[1] if fitting else None


class Overloads:
    """The cases of an operation, each of which is its result's type and then its operands'."""

    def __init__(self, *cases: tuple[Sized, ...], unsafe: bool = True) -> None:
        self.cases = cases
        self._worst = UNSAFE << 8 if unsafe else UNSAFE
        self._chosen: dict[tuple[types.Type, ...], int | None] = {}

    def choose(self, *given: types.Type) -> tuple[Sized, ...] | None:
        if given not in self._chosen:
            self._chosen[given] = closest(given, (case[1:] for case in self.cases), self._worst)
        index = self._chosen[given]
        return None if index is None else self.cases[index]


def alike(
    each: Iterable[Sized], operands: int, result: Sized | None = None
) -> list[tuple[Sized, ...]]:
    """Cases whose operands are of one type, as the result is too unless it is given."""
    return [(result or type, *[type] * operands) for type in each]


# Integers are worked on in 64 bits, and signed if either is.
INTEGER_CASES = [
    (int64 if int64 in pair else uint64, *pair) for pair in product((int64, uint64), repeat=2)
]


def unify(first: types.Type, second: types.Type) -> types.Type | None:
    """The type that holds both, if there is one."""
    if first == second:
        return first
    if types.none in (first, second):
        return optional(payload(second if first == types.none else first))
    if payload(first) != first or payload(second) != second:
        held = unify(payload(first), payload(second))
        return held and optional(held)
    if isinstance(first, Sized) and isinstance(second, Sized):
        return _promote(first, second) if is_number(first) and is_number(second) else None
    if isinstance(first, types.Array) and isinstance(second, types.Array):
        if first.dtype != second.dtype or first.ndim != second.ndim:
            return None
        layout = first.layout if first.layout == second.layout else "A"
        return types.Array(first.dtype, first.ndim, layout, not (first.mutable and second.mutable))
    if isinstance(first, types.Tuple) and isinstance(second, types.Tuple):
        items = _unify_items(first.types, second.types)
        return None if items is None else types.Tuple(items, first.fields)
    if isinstance(first, Construct) and isinstance(second, Construct) and first.kind == second.kind:
        items = _unify_items(first.types, second.types)
        return None if items is None else Construct(first.kind, items)
    return None


def _unify_items(
    first: Sequence[types.Type], second: Sequence[types.Type]
) -> list[types.Type] | None:
    items = [item for item in map(unify, first, second) if item is not None]
    return items if len(items) == len(first) == len(second) else None


# A float that holds one of a pair holds the other.
_SIGNED_TWINS: dict[Sized, Sized] = dict(zip(UNSIGNED, SIGNED, strict=True))


def _promote(first: Sized, second: Sized) -> Sized:
    """NumPy's promotion: the smallest type to which both widen."""
    if any(isinstance(each, types.Float | types.Complex) for each in (first, second)):
        first, second = (_SIGNED_TWINS.get(each, each) for each in (first, second))
    integers = (type for pair in zip(SIGNED, UNSIGNED, strict=True) for type in pair)
    ordered: list[Sized] = [*integers, float16, *REALS, *COMPLEXES]
    return next(type for type in ordered if type in _widenings(first).keys() & _widenings(second))
