"""Three small passes over a routine's code, which leave what a compiler of C++ would have made."""

from __future__ import annotations

from collections import Counter

from warpwalk.compiler import ir

_HAS_EFFECT = {"Call", "CallNative", "Div", "Rem", "Load", "Subscript", "Unset"}


def optimise(routine: ir.Routine) -> list[ir.Item]:
    reads = Counter(
        register
        for item in routine.code
        if isinstance(item, ir.Instruction)
        for register in item.reads()
    )
    shown = {variable.home for variable in routine.variables}
    return _coalesce(_fuse(_prune(routine.code, reads, shown), reads), reads)


def _prune(
    code: list[ir.Item], reads: Counter[ir.Register], shown: set[ir.Register | ir.Storage]
) -> list[ir.Item]:
    """Drops results that nothing reads, and jumps to the next instruction."""
    kept: list[ir.Item] = []
    ahead: set[object] = set()  # the labels before the next instruction
    for item in reversed(code):
        if isinstance(item, ir.Label):
            ahead.add(item)
        elif isinstance(item, ir.Instruction):
            if item.op == "Jump" and item.target in ahead:
                continue
            if item.dst and not reads[item.dst] and item.dst not in shown:
                if item.op not in _HAS_EFFECT:
                    reads.subtract(item.reads())
                    continue
                if item.op in ("Call", "CallNative"):
                    item.dst = None
            ahead = set()
        kept.append(item)
    return kept[::-1]


def _fuse(code: list[ir.Item], reads: Counter[ir.Register]) -> list[ir.Item]:
    """The GPU's compiler adds a product to a float with one rounding, not two."""
    fused: list[ir.Item] = []
    absorbed: set[ir.Item] = set()
    products: dict[object, ir.Instruction] = {}  # whose operands still hold what they did
    for item in code:
        if isinstance(item, ir.Label):
            products.clear()
        elif isinstance(item, ir.Instruction) and item.dst:
            is_real = item.type in ("F32", "F64")
            if is_real and item.op in ("Add", "Sub"):
                product = products.get(item.a) or products.get(item.b)
                if product is not None:
                    del products[product.dst]
                    absorbed.add(product)
                    fused += _multiply_add(product, item, reads)
            if item.dst.lasting or item.op == "Move":
                products = {r: p for r, p in products.items() if item.dst not in (p.a, p.b)}
            if is_real and item.op == "Mul" and reads[item.dst] == 1:
                products[item.dst] = item
        fused.append(item)
    return [item for item in fused if not isinstance(item, ir.Instruction) or item not in absorbed]


def _multiply_add(
    product: ir.Instruction, total: ir.Instruction, reads: Counter[ir.Register]
) -> list[ir.Instruction]:
    """Turns the sum into a call, and gives what must come before it."""
    assert total.result is not None
    comes_first = total.a is product.dst
    terms = [(product.a, product.details["a_span"]), (product.b, product.details["b_span"])]
    terms.append(
        (total.b, total.details["b_span"]) if comes_first else (total.a, total.details["a_span"])
    )
    before = []
    if total.op == "Sub":
        at = 2 if comes_first else 0
        operand, span = terms[at]
        negation = ir.Instruction(
            "Neg", total.type, operand, None, {"span": total.details["span"], "a_span": span}
        )
        negation.dst, negation.result = ir.Register(), total.result
        reads[negation.dst] = 1
        terms[at] = negation.dst, None
        before.append(negation)
    total.op, total.target, total.a, total.b = "CallNative", "fma", None, None
    total.details = {"span": total.details["span"]}
    total.arguments = [
        ir.Argument(operand, total.result, span) for operand, span in terms if operand is not None
    ]
    return before


def _coalesce(code: list[ir.Item], reads: Counter[ir.Register]) -> list[ir.Item]:
    """Computes a result in the register to which it would only be moved."""
    writes = Counter(item.dst for item in code if isinstance(item, ir.Instruction))
    kept: list[ir.Item] = []
    for item in code:
        if isinstance(item, ir.Instruction) and item.op == "Move" and item.dst:
            source = item.a
            if isinstance(source, ir.Register) and not source.lasting and reads[source] == 1:
                writers = _writers(kept, source, writes[source], item.dst)
                if writers and all(_size(each) == _size(item) for each in writers):
                    for writer in writers:
                        writer.dst = item.dst
                    writes[item.dst] += len(writers) - 1
                    continue
        kept.append(item)
    return kept


def _size(instruction: ir.Instruction) -> bool:
    """Whether it writes all 64 bits of its register."""
    wide = instruction.type.endswith("64") and instruction.op != "Compare"
    return wide or instruction.op == "Index"


def _writers(
    before: list[ir.Item], source: ir.Register, count: int, target: ir.Register
) -> list[ir.Instruction]:
    """All that write the source, if they are in this statement and could write the target."""
    found = []
    for item in reversed(before):
        if isinstance(item, ir.Statement):
            break
        if isinstance(item, ir.Instruction):
            if item.dst is source:
                found.append(item)
                if len(found) == count:
                    return found
            if item.dst is target or target in item.reads():
                break
    return []
