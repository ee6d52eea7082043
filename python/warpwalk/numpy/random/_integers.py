"""Integers in a range. Each method rejects some words, so it draws only as many as it lacks."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Sequence

from warpwalk.numpy.random._bits import BitGenerator

Method = Callable[[Sequence[int], int, int], list[int]]


def masked(words: Sequence[int], most: int, width: int) -> list[int]:
    mask = (1 << most.bit_length()) - 1
    return [value for word in words if (value := word & mask) <= most]


def lemire(words: Sequence[int], most: int, width: int) -> list[int]:
    span, low = most + 1, (1 << width) - 1
    biased = (1 << width) % span
    return [scaled >> width for word in words if (scaled := word * span) & low >= biased]


def _pieces(source: BitGenerator, count: int, width: int) -> Sequence[int]:
    """At least so many. Narrow ones are cut from 32-bit words."""
    if width == 64:
        return source.words64(count)
    words = source.words32(-(-count * width // 32))
    if width == 1:
        return [word >> bit & 1 for word in words for bit in range(32)]
    if width == 32:
        return words
    return array("B" if width == 8 else "H", array("I", words).tobytes())


def up_to(
    source: BitGenerator, method: Method, most: int, count: int, width: int = 64
) -> list[int]:
    """From 0 to `most` itself, for a type of this many bits."""
    if not most:
        return [0] * count
    width = 32 if width == 64 and most < 1 << 32 else width
    values: list[int] = []
    while len(values) < count:
        values += method(_pieces(source, count - len(values), width), most, width)
    return values[:count]


def permutation(source: BitGenerator, count: int) -> list[int]:
    """Fisher and Yates's shuffle."""
    order, last = list(range(count)), count - 1
    while last > 0:
        mask = (1 << last.bit_length()) - 1
        for word in source.words32(last - mask // 2):
            other = word & mask
            if other <= last:
                order[last], order[other] = order[other], order[last]
                last -= 1
    return order
