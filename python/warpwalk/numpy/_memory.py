"""Moving an array's bytes, whole slices at a time."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from warpwalk.numpy._codecs import Bytes, words
from warpwalk.numpy._layout import Shape, merged, offsets
from warpwalk.numpy._refusals import TooLarge

LIMIT = 256 << 20  # bytes in one array
CHUNK = 1 << 13  # elements that are Python objects at once, in work that can be done piecemeal
WORD_CODES = {1: "B", 2: "H", 4: "I", 8: "Q"}


class Place(NamedTuple):
    """Where the elements of an array are."""

    data: Bytes
    offset: int
    strides: Shape


def check_size(size: int) -> None:
    if size > LIMIT:
        raise TooLarge(size, LIMIT)


def allocate(size: int) -> bytearray:
    check_size(size)
    return bytearray(size)


def chunks(count: int) -> Iterator[tuple[int, int]]:
    return ((start, min(start + CHUNK, count)) for start in range(0, count, CHUNK))


def is_uniform(data: Bytes, itemsize: int) -> bool:
    """Whether all its elements are one and the same, as in `np.ones`."""
    first = bytes(data[:itemsize])
    if not first or data[-itemsize:] != first or data[itemsize : 2 * itemsize] not in (first, b""):
        return False
    return (first * (len(data) // itemsize)).startswith(data)


def as_words(data: Bytes, unit: int) -> Any:
    return words(memoryview(data)[: len(data) - len(data) % unit], WORD_CODES[unit])


def _run(start: int, count: int, step: int) -> slice:
    stop = start + count * step
    return slice(start, stop if stop >= 0 else None, step)


def copy(target: Place, source: Place, shape: Shape, itemsize: int) -> None:
    """The two must not overlap. Python loops over all axes but one, and C along that one."""
    if 0 in shape:
        return
    unit = math.gcd(8, itemsize, target.offset, source.offset, *target.strides, *source.strides)
    strides = ((*(stride // unit for stride in place.strides), 1) for place in (target, source))
    axes = merged((*shape, itemsize // unit), *strides) or [(1, 1, 1)]
    # A memcpy is worth more than a somewhat longer axis whose elements lie apart.
    axes.sort(key=lambda axis: axis[0] * (8 if axis[1] == 1 and axis[2] in (0, 1) else 1))
    count, to_step, from_step = axes.pop()
    to_words, from_words = as_words(target.data, unit), as_words(source.data, unit)
    for to, start in zip(
        offsets(target.offset // unit, [(extent, step) for extent, step, _ in axes]),
        offsets(source.offset // unit, [(extent, step) for extent, _, step in axes]),
        strict=True,
    ):
        if from_step:
            run = from_words[_run(start, count, from_step)]
        else:
            run = as_words(from_words[start : start + 1].tobytes() * count, unit)
        if to_step:
            to_words[_run(to, count, to_step)] = run
        else:
            to_words[to] = run[-1]
