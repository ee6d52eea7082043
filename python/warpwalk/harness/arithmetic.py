"""Python's operators and comparisons, on the polynomials of one kernel."""

from __future__ import annotations

import ast
from math import floor

from warpwalk.harness.polynomial import Polynomial, of
from warpwalk.harness.usage import COUNT_NAME, WARP_SIZE, Guard, Local, Usage

# No index is longer or of a higher degree, and the arithmetic of data would grow without end.
MOST_TERMS = 24
HIGHEST_DEGREE = 6
WIDEST_SHIFT = 64

OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Lt: ast.GtE,
    ast.LtE: ast.Gt,
    ast.Gt: ast.LtE,
    ast.GtE: ast.Lt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
}


def operate(usage: Usage, op: ast.operator, left: Polynomial, right: Polynomial) -> Polynomial:
    if isinstance(op, ast.LShift | ast.RShift | ast.BitAnd | ast.BitOr | ast.BitXor):
        usage.mark("integer", left, right)
    usage.knows_warps |= isinstance(op, ast.FloorDiv | ast.Mod) and right == of(WARP_SIZE)
    small = not right.atoms and 0 <= right.constant < WIDEST_SHIFT
    result: Polynomial | None = None
    match op:
        case ast.Add():
            result = left + right
        case ast.Sub():
            result = left - right
        case ast.Mult():
            result = left * right
        case ast.LShift() if small:
            result = left * (1 << int(right.constant))
        case ast.RShift() if small:
            result = _divide(usage, left, of(1 << int(right.constant)))
        case ast.FloorDiv():
            result = _divide(usage, left, right)
        case ast.Div():
            exact = None if left.varying or right.varying else left.over(right)
            result = exact or usage.local(Local(usage.sources(left, right)))
        case ast.Mod():
            result = below(usage, right, left)
        case ast.BitAnd():
            result = below(usage, right + 1, left)
        case ast.BitXor():
            usage.cooperates = True
    return result if result and _is_short(result) else usage.unknown(left, right)


def _is_short(value: Polynomial) -> bool:
    degrees = (sum(abs(power) for _, power in monomial) for monomial in value.terms)
    return len(value.terms) <= MOST_TERMS and max(degrees, default=0) <= HIGHEST_DEGREE


def below(usage: Usage, stop: Polynomial, value: Polynomial) -> Polynomial:
    """A number that is made from `value`, and kept under `stop`."""
    return usage.local(Local(usage.sources(stop, value), usage.is_whole(value), stop))


def _divide(usage: Usage, left: Polynomial, right: Polynomial) -> Polynomial | None:
    exact = left.over(right)
    if exact is None or right.varying:
        return None
    if not exact.atoms:
        return of(floor(exact.constant))
    if left.varying:
        stop = (left + 1).over(right)
        whole = usage.is_whole(left)
        return usage.local(Local(usage.sources(left, right), whole, stop, quotient=exact))
    # Sizes are taken to divide, so (n + tile - 1) // tile is n / tile.
    unpadded = left - right + 1
    return unpadded.over(right) if len(unpadded.terms) < len(left.terms) else exact


def compare(usage: Usage, op: type[ast.cmpop], left: Polynomial, right: Polynomial) -> list[Guard]:
    """What is known where the comparison holds."""
    for one, other in ((left, right), (right, left)):
        if one.varying and not other.varying and usage.is_whole(one):
            usage.mark("counted", other)
    if op in (ast.Gt, ast.GtE):
        left, right = right, left
    value = (left - right).varying_part()
    if op is ast.NotEq or not any(factor > 0 for factor in value.terms.values()):
        return []
    # In `i <= n` the size is still n, and the mistake should show.
    size = right.atom
    slip = size and (size.kind == "length" or COUNT_NAME.fullmatch(size.name))
    inclusive = op is ast.Eq or (op in (ast.LtE, ast.GtE) and not slip)
    guard = Guard(value, value - left + right + int(inclusive))
    if op is not ast.Eq:
        usage.guards.append(guard)
    return [guard]
