"""The starting states of xoroshiro128+ (Blackman and Vigna), which are 2**64 steps apart."""

from __future__ import annotations

from functools import cache

WORD = 2**64 - 1
JUMP = 0xD86B048B86AA9922_BEAC0467EBA5FACB
STATE_BYTES = 16

# A state is one number, with its first word in the low half.


def _seeded(seed: int) -> int:
    """Both words are the first output of SplitMix64."""
    z = (seed + 0x9E3779B97F4A7C15) & WORD
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & WORD
    z = (z ^ z >> 27) * 0x94D049BB133111EB & WORD
    z ^= z >> 31
    return z << 64 | z


def _step(state: int) -> int:
    first = state & WORD
    mixed = first ^ state >> 64
    low = ((first << 55 | first >> 9) ^ mixed ^ mixed << 14) & WORD
    return ((mixed << 36 | mixed >> 28) & WORD) << 64 | low


def _jump(state: int) -> int:
    result = 0
    for bit in range(128):
        if JUMP >> bit & 1:
            result ^= state
        state = _step(state)
    return result


@cache
def _jump_tables() -> list[list[int]]:
    """A jump is linear in the state's bits, so it is the XOR of the jumps of its bytes."""
    tables = []
    for byte in range(STATE_BYTES):
        table = [0]
        for bit in range(8):
            jumped = _jump(1 << 8 * byte + bit)
            table += [entry ^ jumped for entry in table]
        tables.append(table)
    return tables


def states(count: int, seed: int, first: int) -> bytes:
    tables = _jump_tables()
    state = _seeded(seed)
    result = bytearray()
    for number in range(first + count):
        data = state.to_bytes(STATE_BYTES, "little")
        if number >= first:
            result += data
        state = 0
        for part in map(list.__getitem__, tables, data):
            state ^= part
    return bytes(result)
