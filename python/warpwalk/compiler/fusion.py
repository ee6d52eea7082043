"""Fused multiply-adds, which round once where a product and a sum would round twice.

The GPU's compiler fuses a product if all that use it are sums. Of two products it takes
that of the lower rank, in LLVM's sense: the one that could have been ready sooner.
"""

from __future__ import annotations

from typing import NamedTuple

from warpwalk.compiler import ir


class _Product(NamedTuple):
    factors: tuple[ir.Argument, ir.Argument]
    rank: int
    negated: bool = False


class _Ranks:
    """Loads and calls are ranked in their order, and any other result above its operands."""

    def __init__(self) -> None:
        self._of: dict[ir.Register | None, int] = {}
        self._latest = 0

    def assign(self, instruction: ir.Instruction) -> int:
        if instruction.op in ("Load", "Call"):
            rank = self._latest = self._latest + 1
        else:
            rank = max((self._of.get(read, 0) for read in instruction.reads()), default=0)
            rank += instruction.op not in ("Move", "Neg")
        self._of[instruction.dst] = rank
        return rank


def fuse(code: list[ir.Item]) -> list[ir.Item]:
    """The multiplications stay, to be dropped if nothing else reads them."""
    otherwise_used = {
        register
        for item in code
        if isinstance(item, ir.Instruction) and not _is_real(item, "Add", "Sub", "Neg")
        for register in item.reads()
    }
    ranks = _Ranks()
    fused: list[ir.Item] = []
    products: dict[object, _Product] = {}  # by register, while the factors hold what they did
    for item in code:
        if isinstance(item, ir.Label):
            products.clear()
        elif isinstance(item, ir.Instruction) and item.dst:
            made = None
            rank = ranks.assign(item)
            if _is_real(item, "Mul"):
                made = _Product(_operands(item), rank)
            elif _is_real(item, "Neg") and (inner := products.get(item.a)):
                made = inner._replace(negated=not inner.negated)
            elif _is_real(item, "Add", "Sub") and (item.a in products or item.b in products):
                fused += _multiply_add(item, products)
            products.pop(item.dst, None)
            if made and item.dst not in otherwise_used:
                products[item.dst] = made
            products = _still_valid(products, item.dst)
        fused.append(item)
    return fused


def _is_real(instruction: ir.Instruction, *ops: str) -> bool:
    return instruction.op in ops and instruction.type in ("F32", "F64") and not instruction.exact


def _operands(instruction: ir.Instruction) -> tuple[ir.Argument, ir.Argument]:
    a, b, type, details = instruction.a, instruction.b, instruction.result, instruction.details
    assert a and b and type
    return ir.Argument(a, type, details["a_span"]), ir.Argument(b, type, details["b_span"])


_MOST_REMEMBERED = 64


def _still_valid(products: dict[object, _Product], written: ir.Register) -> dict[object, _Product]:
    recent = list(products.items())[-_MOST_REMEMBERED:]
    return {held: p for held, p in recent if all(f.operand is not written for f in p.factors)}


def _multiply_add(total: ir.Instruction, products: dict[object, _Product]) -> list[ir.Instruction]:
    """Turns the sum into a call, and gives the negations that must come before it."""
    before = []

    def negated(term: ir.Argument) -> ir.Argument:
        spans = {"span": total.details["span"], "a_span": term.span}
        negation = ir.Instruction("Neg", total.type, term.operand, None, spans)
        negation.dst, negation.result = ir.Register(), term.type
        before.append(negation)
        return ir.Argument(negation.dst, term.type, None)

    left, right = _operands(total)
    first, second = products.get(left.operand), products.get(right.operand)
    subtracts = total.op == "Sub"
    comes_first = first is not None and (subtracts or second is None or first.rank <= second.rank)
    (x, y), _, is_negated = products[(left if comes_first else right).operand]
    addend = right if comes_first else left
    total.arguments = [
        negated(x) if is_negated != (subtracts and not comes_first) else x,
        y,
        negated(addend) if subtracts and comes_first else addend,
    ]
    total.op, total.target, total.a, total.b = "CallNative", "fma", None, None
    total.details = {"span": total.details["span"]}
    return before
