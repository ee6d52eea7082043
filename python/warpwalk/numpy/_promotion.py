"""Which type holds the values of several. Python's own numbers are weak, as NEP 50 has it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache, reduce
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy._dtypes import BOOL, COMPLEX64, FLOAT64, dtype, real_part, sized
from warpwalk.numpy.exceptions import DTypePromotionError

WEAK = (int, float, complex)
_RANKS = {"b": 0, "u": 1, "i": 1, "f": 2, "c": 3, "V": 4}


def inexact(of: dtype) -> dtype:
    """The narrowest floating type for the values of another."""
    return of if of.kind in "fc" else sized("f", min(8, 2 * of.itemsize))


@cache
def _promote(a: dtype, b: dtype) -> dtype:
    a, b = sorted((a, b), key=lambda one: ("buifcV".index(one.kind), one.itemsize))
    if b.kind == "V" and a != b:
        raise DTypePromotionError("invalid type promotion with structured datatype(s).")
    if a.kind in ("b", b.kind):
        return b
    if b.kind == "i":
        return FLOAT64 if a.itemsize == 8 else sized("i", max(2 * a.itemsize, b.itemsize))
    size = max(inexact(a).itemsize, real_part(b).itemsize)
    return sized(b.kind, 2 * size if b.kind == "c" else size)


def promote_types(a: Any, b: Any) -> dtype:
    return _promote(dtype(a), dtype(b))


def common(types: Iterable[Any]) -> dtype:
    """Of dtypes, and of the types in `WEAK`."""
    types = list(types)
    strong = [one for one in types if isinstance(one, dtype)]
    result = reduce(_promote, sorted(strong, key=lambda one: -_RANKS[one.kind]) or [BOOL])
    for weak in (dtype(one) for one in types if not isinstance(one, dtype)):
        if _RANKS[weak.kind] > _RANKS[result.kind]:
            result = _promote(result, COMPLEX64 if result.kind == "f" else weak)
    return result


def result_type(*operands: Any) -> dtype:
    def type_of(operand: Any) -> Any:
        if type(operand) in WEAK:
            return type(operand)
        return operand.dtype if isinstance(operand, np.ndarray) else dtype(operand)

    return common(BOOL if isinstance(one, bool) else type_of(one) for one in operands)


def can_cast(from_: Any, to: Any, casting: str = "safe") -> bool:
    source, target = result_type(from_), dtype(to)
    if casting == "unsafe" or source == target:
        return True
    if casting in ("no", "equiv") or "V" in (source.kind, target.kind):
        return False
    if casting == "same_kind":
        return "buifc".index(source.kind) <= "buifc".index(target.kind)
    return _promote(source, target) is target


def issubdtype(narrow: Any, wide: Any) -> bool:
    def scalar_type(spec: Any) -> Any:
        return spec if isinstance(spec, type) and issubclass(spec, np.generic) else dtype(spec).type

    return issubclass(scalar_type(narrow), scalar_type(wide))
