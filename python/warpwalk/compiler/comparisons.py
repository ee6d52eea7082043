"""`<`, `==`, `is`, `in` and their kin."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from functools import reduce
from typing import TYPE_CHECKING, Any, NamedTuple

from warpwalk.compiler.arithmetic import binary, choose, negation
from warpwalk.compiler.casts import cast, scalar
from warpwalk.compiler.objects import as_type
from warpwalk.compiler.promotion import COMPLEXES, REALS, SIGNED, UNSIGNED, Overloads, alike
from warpwalk.compiler.routines import arrays
from warpwalk.compiler.values import Array, Scalar, Static, Value, constant, items_of
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.types import boolean

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

_ORDERED = alike((boolean, *SIGNED, *UNSIGNED, *REALS), 2, boolean)
_ORDERINGS = Overloads(*_ORDERED)
_EQUALITIES = Overloads(*_ORDERED, *alike(COMPLEXES, 2, boolean))

RELATIONS: dict[str, tuple[str, Callable[[Any, Any], bool]]] = {
    "==": ("Eq", operator.eq),
    "!=": ("Ne", operator.ne),
    "<": ("Lt", operator.lt),
    "<=": ("Le", operator.le),
    ">": ("Gt", operator.gt),
    ">=": ("Ge", operator.ge),
}
_OPPOSITES = {"!=": "==", "is not": "is", "not in": "in"}


class Comparison(NamedTuple):
    """It has not been made yet, so that a branch can make it."""

    relation: str
    a: Scalar
    b: Scalar


def compare(frame: Frame, sign: str, a: Value, b: Value) -> Scalar:
    found = comparison(frame, sign, a, b)
    return found if isinstance(found, Scalar) else frame.compare(*found)


def comparison(frame: Frame, sign: str, a: Value, b: Value) -> Comparison | Scalar:
    if sign in RELATIONS and isinstance(a, Scalar) and isinstance(b, Scalar):
        _, type, _ = choose(frame, sign, _ORDERINGS, a, b)
        x, y = scalar(frame, a, type), scalar(frame, b, type)
        relation, holds = RELATIONS[sign]
        if x.is_constant and y.is_constant:
            return constant(holds(x.known, y.known), boolean)
        return Comparison(relation, x, y)
    if sign in _OPPOSITES:
        return negation(frame, compare(frame, _OPPOSITES[sign], a, b))
    if sign == "in":
        return _contains(frame, b, a)
    if sign == "is" and b.type == types.none and items_of(a, "optional"):
        return negation(frame, a.leaves()[0])
    if sign == "is" and a.type != b.type:
        return constant(False, boolean)
    if sign in ("is", "==") and (isinstance(a, Static) or isinstance(b, Static)):
        return constant((as_type(a) or a.type) == (as_type(b) or b.type), boolean)
    if sign == "is":
        return _all_equal(frame, a.leaves(), b.leaves())
    first, second = items_of(a), items_of(b)
    if first is not None and second is not None:
        return _compare_tuples(frame, sign, first, second)
    _, type, _ = choose(frame, sign, _EQUALITIES if sign == "==" else _ORDERINGS, a, b)
    return _all_equal(frame, cast(frame, a, type).leaves(), cast(frame, b, type).leaves())


def joined(frame: Frame, sign: str, truths: Iterable[Value]) -> Scalar:
    """All of them for "&", and any for "|"."""
    start: Value = constant(sign == "&", boolean)
    return scalar(frame, reduce(lambda a, b: binary(frame, sign, a, b), truths, start), boolean)


def _all_equal(frame: Frame, first: list[Scalar], second: list[Scalar]) -> Scalar:
    return joined(frame, "&", (frame.compare("Eq", *p) for p in zip(first, second, strict=True)))


def _compare_tuples(
    frame: Frame, sign: str, first: tuple[Value, ...], second: tuple[Value, ...]
) -> Scalar:
    """The first pair that differs decides, or else the lengths."""
    result = constant(RELATIONS[sign][1](len(first), len(second)), boolean)
    for a, b in reversed(list(zip(first, second, strict=False))):
        result = joined(frame, "&", [compare(frame, "==", a, b), result])
        if sign != "==":
            result = joined(frame, "|", [compare(frame, sign[0], a, b), result])
    return result


def _contains(frame: Frame, container: Value, value: Value) -> Scalar:
    if (items := items_of(container)) is not None:
        return joined(frame, "|", (compare(frame, "==", value, item) for item in items))
    if (bounds := items_of(container, "range")) is not None:
        return scalar(frame, frame.call(arrays.in_range, value, *bounds), boolean)
    if isinstance(container, Array) and isinstance(value.type, types.Sized):
        return scalar(frame, frame.call(arrays.contains, container, value), boolean)
    return frame.refuse(msg("numba-not-iterable", type=container.type.name), container.span)
