"""Declared signatures, and the choice among them at a call."""

from __future__ import annotations

from collections.abc import Sequence

from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.script.failure import worded

Types = tuple[types.Type, ...]


def is_function(first_argument: object) -> bool:
    """Whether a decorator is used bare, and not with signatures."""
    return callable(first_argument) and not isinstance(first_argument, types.Type)


def parse(declared: object) -> tuple[types.Signature, ...]:
    """From one, a list of them, or None."""
    listed = declared if isinstance(declared, list) else [] if declared is None else [declared]
    try:
        return tuple(map(types.parse_signature, listed))
    except (NameError, SyntaxError, TypeError):
        raise worded(TypeError, msg("script-bad-signature", text=repr(declared))) from None


def _cost(given: types.Type, wanted: types.Type) -> int | None:
    """How far a conversion goes, or None if there is none."""
    if given == wanted:
        return 0
    if isinstance(given, types.Array) and isinstance(wanted, types.Array):
        alike = (given.dtype, given.ndim) == (wanted.dtype, wanted.ndim)
        return 1 if alike and wanted.layout in ("A", given.layout) else None
    if isinstance(given, types.Tuple) and isinstance(wanted, types.Tuple):
        return _total_cost(given.types, wanted.types)
    if isinstance(wanted, types.CPointer):
        return 1 if isinstance(given, types.Integer) else None
    kinds = [types.Boolean, types.Integer, types.Float, types.Complex]
    if type(given) not in kinds or type(wanted) not in kinds:
        return None
    rise = kinds.index(type(wanted)) - kinds.index(type(given))
    if rise < 0:
        return None if isinstance(given, types.Complex) else 100
    return 1 + rise


def _total_cost(given: Types, wanted: Types) -> int | None:
    costs = [cost for cost in map(_cost, given, wanted) if cost is not None]
    return sum(costs) if len(costs) == len(given) == len(wanted) else None


def choose(name: str, declared: Sequence[types.Signature], given: Types) -> types.Signature:
    costs = {each: cost for each in declared if (cost := _total_cost(given, each.args)) is not None}
    if not costs:
        raise no_match(name, declared, given)
    return min(costs, key=costs.__getitem__)


def no_match(name: str, declared: Sequence[types.Signature], given: Sequence[object]) -> TypeError:
    listed = " or ".join(f"({', '.join(map(repr, each.args))})" for each in declared)
    text = ", ".join(repr(each) if isinstance(each, types.Type) else str(each) for each in given)
    return worded(TypeError, msg("script-no-signature", name=name, given=text, declared=listed))
