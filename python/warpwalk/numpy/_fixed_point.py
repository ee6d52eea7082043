"""Matrix products in exact integers, with a whole row packed into one big integer.

A row of the product is then a sum of multiples of those, which C works out many lanes at a time.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce
from itertools import chain
from operator import mul, or_
from typing import Any, NamedTuple

_WIDEST = 100  # bits in an integer, past which floats are quicker
_MODERATE = 2.0**400


class _Scaled(NamedTuple):
    """The values are these integers times `unit`."""

    integers: list[int]
    unit: Any
    bits: int


def _scaled(values: list[Any], digits: int | None) -> _Scaled | None:
    most = max(map(abs, values))
    if digits is None:
        return _Scaled(values, 1, int(most).bit_length())
    least = min(map(abs, filter(None, values)), default=1.0)
    if not (math.isfinite(sum(values)) and least > 1 / _MODERATE and most < _MODERATE):
        return None
    scale = 2.0 ** (digits - math.frexp(least)[1])
    integers = [int(value * scale) for value in values]
    used = reduce(or_, integers) or 1
    zeros = (used & -used).bit_length() - 1
    bits = (int(most * scale) >> zeros).bit_length()
    integers = [whole >> zeros for whole in integers] if zeros else integers
    return _Scaled(integers, 2.0**zeros / scale, bits) if bits <= _WIDEST else None


def product(
    rows: Sequence[Sequence[Any]], columns: Sequence[Sequence[Any]], digits: int | None
) -> list[Any] | None:
    """Row by row, or None if the floats differ too much in size. `digits` are their bits."""
    a = _scaled(list(chain.from_iterable(rows)), digits)
    b = a and _scaled(list(chain.from_iterable(columns)), digits)
    if a is None or b is None:
        return None
    depth, width = len(rows[0]), len(columns)
    size = (a.bits + b.bits + depth.bit_length()) // 8 + 1
    bias = 1 << 8 * size - 1  # which makes every lane positive

    def pack(lanes: list[int]) -> int:
        pieces = [(lane + bias).to_bytes(size, "little") for lane in lanes]
        return int.from_bytes(b"".join(pieces), "little")

    biases, unit, made = pack([0] * width), a.unit * b.unit, []
    packed = [pack(b.integers[k::depth]) - biases for k in range(depth)]
    for start in range(0, len(a.integers), depth):
        total = sum(map(mul, a.integers[start : start + depth], packed), biases)
        data = total.to_bytes(size * width, "little")
        made += [
            (int.from_bytes(data[i : i + size], "little") - bias) * unit
            for i in range(0, len(data), size)
        ]
    return made
