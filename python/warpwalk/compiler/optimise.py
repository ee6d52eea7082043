"""Small passes over a routine's code, which leave no more than its twin in C++ would have."""

from __future__ import annotations

from collections import Counter

from warpwalk.compiler import ir
from warpwalk.compiler.fusion import fuse

_HAS_EFFECT = {"Call", "CallNative", "Div", "Rem", "Load", "Subscript"}


def optimise(routine: ir.Routine) -> list[ir.Item]:
    shown = {each.home for each in routine.variables if not isinstance(each.home, ir.Bits)}
    return _prune(fuse(_coalesce(_prune(routine.code, shown))), shown)


def _reads(code: list[ir.Item]) -> Counter[ir.Register]:
    return Counter(
        read for each in code if isinstance(each, ir.Instruction) for read in each.reads()
    )


def _prune(code: list[ir.Item], shown: set[ir.Register | ir.Storage]) -> list[ir.Item]:
    """Drops results that nothing reads, and jumps to the next instruction."""
    reads = _reads(code)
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


def _coalesce(code: list[ir.Item]) -> list[ir.Item]:
    """Computes a result in the register to which it would only be moved."""
    reads = _reads(code)
    writes = Counter(item.dst for item in code if isinstance(item, ir.Instruction))
    kept: list[ir.Item] = []
    for item in code:
        if isinstance(item, ir.Instruction) and item.op == "Move" and item.dst:
            source = item.a
            if isinstance(source, ir.Register) and not source.lasting and reads[source] == 1:
                writers = _writers(kept, source, writes[source], item.dst)
                if writers and all(_is_wide(each) == _is_wide(item) for each in writers):
                    for writer in writers:
                        writer.dst = item.dst
                    writes[item.dst] += len(writers) - 1
                    continue
        kept.append(item)
    return kept


def _is_wide(instruction: ir.Instruction) -> bool:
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
