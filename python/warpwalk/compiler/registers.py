"""Numbers a routine's registers. A temporary's number is used again once it has been read."""

from __future__ import annotations

from bisect import bisect_right
from heapq import heappop, heappush

from warpwalk.compiler import ir


def allocate(parameters: list[ir.Register], code: list[ir.Item]) -> dict[ir.Register, int]:
    numbers = {register: number for number, register in enumerate(parameters)}
    lifetimes = _lifetimes(code)
    for register in lifetimes:
        if register.lasting:
            numbers.setdefault(register, len(numbers))
    count = len(numbers)
    in_use: list[tuple[int, int]] = []  # until when, and which number
    for register, (first, last) in lifetimes.items():
        if register.lasting:
            continue
        if in_use and in_use[0][0] <= first:
            _, numbers[register] = heappop(in_use)
        else:
            numbers[register], count = count, count + 1
        heappush(in_use, (last, numbers[register]))
    return numbers


def _lifetimes(code: list[ir.Item]) -> dict[ir.Register, list[int]]:
    """From first to last mention, or to the foot of a loop that is entered meanwhile."""
    lifetimes: dict[ir.Register, list[int]] = {}
    labels: dict[object, int] = {}
    loops = []
    for at, item in enumerate(code):
        if isinstance(item, ir.Label):
            labels[item] = at
        elif isinstance(item, ir.Instruction):
            for register in item.reads() + ([item.dst] if item.dst else []):
                lifetimes.setdefault(register, [at, at])[1] = at
            if item.target in labels:
                loops.append((labels[item.target], at))
    loops.sort()
    tops = [top for top, _ in loops]
    for register, lifetime in lifetimes.items():
        if not register.lasting:
            first, last = lifetime
            entered = loops[bisect_right(tops, first) : bisect_right(tops, last)]
            lifetime[1] = max([last, *(foot for _, foot in entered)])
    return lifetimes
