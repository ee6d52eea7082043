"""Short cuts that treat a whole run of elements as one big integer, or as a string of bytes.

Python spends over 100 ns on each element that becomes an object. These spend a few.
"""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from warpwalk.numpy._codecs import Bytes, Codec
from warpwalk.numpy._memory import CHUNK, chunks

WORTHWHILE = 1024  # elements

_BYTES = bytes(range(256))


def number(data: Bytes) -> int:
    return int.from_bytes(data, "little")


@cache
def ones(size: int) -> int:
    """A 1 in each of a chunk's lanes, which have this many bytes."""
    return number((b"\x01" + bytes(size - 1)) * CHUNK)


def _add(a: int, b: int, tops: int) -> int:
    """Without their top bits, lanes cannot carry into each other."""
    a_tops, b_tops = a & tops, b & tops
    return ((a ^ a_tops) + (b ^ b_tops)) ^ a_tops ^ b_tops


def _subtract(a: int, b: int, tops: int) -> int:
    b_tops = b & tops
    return ((a | tops) - (b ^ b_tops)) ^ (a & tops) ^ b_tops ^ tops


_OPERATIONS: dict[Any, Callable[[int, int, int], int]] = {
    operator.add: _add,
    operator.sub: _subtract,
    operator.and_: lambda a, b, _: a & b,
    operator.or_: lambda a, b, _: a | b,
    operator.xor: lambda a, b, _: a ^ b,
}


def _scaling(factor: int, size: int) -> Callable[[int, int, int], int]:
    """Every other lane at a time, so that each product has room."""
    bits = 8 * size
    even = ones(2 * size) * ((1 << bits) - 1)
    factor %= 1 << bits
    return lambda a, *_: (a & even) * factor & even | ((a >> bits & even) * factor & even) << bits


def combine(kernel: Any, a: Bytes | int, b: Bytes | int, size: int, count: int) -> bytearray | None:
    """Of integers that wrap around, if the kernel is one that lanes can do."""
    operation = _OPERATIONS.get(kernel)
    if kernel is operator.mul and isinstance(a, int):
        a, b = b, a
    if kernel is operator.mul and isinstance(b, int):
        operation = _scaling(b, size)
    if operation is None:
        return None

    def reader(operand: Bytes | int) -> Callable[[int, int], int]:
        if isinstance(operand, int):
            spread = ones(size) * (operand % (1 << 8 * size))
            return lambda start, stop: spread
        return lambda start, stop: number(operand[start * size : stop * size])

    left, right, tops, made = reader(a), reader(b), ones(size) << 8 * size - 1, bytearray()
    for bounds in chunks(count):
        made += operation(left(*bounds), right(*bounds), tops).to_bytes(CHUNK * size, "little")
    del made[count * size :]
    return made


def tabulate(
    function: Callable[[Sequence[Any]], Sequence[Any]], data: Bytes, source: Codec, target: Codec
) -> bytearray:
    """Elements of one byte have few values, and a function need be worked out once for each."""
    data = bytes(data)
    present = _BYTES.translate(None, _BYTES.translate(None, data))
    results = target.encode(function(source.decode(present)))
    made = bytearray(len(data) * target.size)
    for byte in range(target.size):
        table = bytes.maketrans(present, results[byte :: target.size])
        made[byte :: target.size] = data.translate(table)
    return made


def progression(first: int, step: int, count: int, codec: Codec) -> bytearray:
    """Of rising integers that the codec can hold. One addition turns a chunk into the next."""
    chunk = codec.encode(range(first, first + min(count, CHUNK) * step, step))
    lanes, advance = number(chunk), ones(codec.size) * (CHUNK * step)
    made = bytearray(chunk)
    while len(made) < count * codec.size:
        lanes += advance
        made += lanes.to_bytes(len(chunk) + 8, "little")[: len(chunk)]
    del made[count * codec.size :]
    return made


def within_steps(a: Bytes, b: Bytes, size: int, power: int) -> bool:
    """Whether two chunks of finite floats are nowhere more than 2**power floats apart."""
    shifted = number(a) + (ones(size) << power) - number(b)
    return shifted & ones(size) * ((2 << power) - 1) == shifted
