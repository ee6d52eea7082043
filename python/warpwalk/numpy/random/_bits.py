"""Sources of random bits, which give NumPy's own streams. They draw in bulk, for speed."""

from __future__ import annotations

import os
import random
import struct
from abc import ABC, abstractmethod
from array import array
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, repeat, starmap
from operator import index
from typing import Any

from warpwalk.numpy._refusals import Absent

_MASK32, _MASK64, _MASK128 = (1 << 32) - 1, (1 << 64) - 1, (1 << 128) - 1


class BitGenerator(ABC):
    @abstractmethod
    def words32(self, count: int) -> Sequence[int]: ...

    @abstractmethod
    def words64(self, count: int) -> Sequence[int]: ...

    @abstractmethod
    def doubles(self, count: int) -> list[float]:
        """From 0 up to 1."""

    def double(self) -> float:
        return self.doubles(1)[0]

    def floats(self, count: int) -> list[float]:
        return [(word >> 8) * 2.0**-24 for word in self.words32(count)]

    def stream(self, width: int, certain: int) -> Iterator[int]:
        """Endless words. So many are certain to be used, and are drawn at once."""
        draw = self.words32 if width == 32 else self.words64
        return chain(draw(certain), chain.from_iterable(map(draw, repeat(1))))


def _entropy_words(entropy: Any) -> list[int]:
    if hasattr(entropy, "__len__"):
        return [word for part in entropy for word in _entropy_words(part)]
    if not hasattr(entropy, "__index__"):
        raise TypeError(f"SeedSequence expects int or sequence of ints for entropy not {entropy}")
    number = index(entropy)
    if number < 0:
        raise ValueError("expected non-negative integer")
    return [number >> shift & _MASK32 for shift in range(0, number.bit_length() or 1, 32)]


class _Hash:
    """O'Neill's hash of a word, whose key moves on with every use."""

    def __init__(self, key: int, factor: int) -> None:
        self._key, self._factor = key, factor

    def __call__(self, word: int) -> int:
        word ^= self._key
        self._key = self._key * self._factor & _MASK32
        word = word * self._key & _MASK32
        return word ^ word >> 16


class SeedSequence:
    _POOL = 4

    def __init__(self, entropy: Any = None, *, spawn_key: Sequence[int] = ()) -> None:
        self.entropy = int.from_bytes(os.urandom(16), "little") if entropy is None else entropy
        self.spawn_key = tuple(spawn_key)
        self.n_children_spawned = 0
        words = _entropy_words(self.entropy)
        words += [0] * (self._POOL - len(words)) + _entropy_words(self.spawn_key)
        hashed = _Hash(0x43B0D7E5, 0x931E8875)
        pool = self.pool = list(map(hashed, words[: self._POOL]))
        for source, word in enumerate(words):
            for target in range(self._POOL):
                if target != source:
                    other = hashed(pool[source] if source < self._POOL else word)
                    mixed = (0xCA01F9DD * pool[target] - 0x4973F715 * other) & _MASK32
                    pool[target] = mixed ^ mixed >> 16

    def words(self, count: int) -> list[int]:
        hashed = _Hash(0x8B51F9DD, 0x58F38DED)
        return [hashed(self.pool[i % self._POOL]) for i in range(count)]

    def spawn(self, n_children: int) -> list[SeedSequence]:
        numbers = range(self.n_children_spawned, self.n_children_spawned + n_children)
        self.n_children_spawned = numbers.stop
        return [SeedSequence(self.entropy, spawn_key=(*self.spawn_key, n)) for n in numbers]

    def __getattr__(self, name: str) -> Any:
        if name in ("generate_state", "state"):
            raise Absent(f"SeedSequence.{name}")
        raise AttributeError(f"'SeedSequence' object has no attribute '{name}'")


def _sequence(seed: Any) -> SeedSequence:
    return seed if isinstance(seed, SeedSequence) else SeedSequence(seed)


class MT19937(BitGenerator):
    """Python's own generator is this one, and makes its doubles in the same way."""

    _WORDS = 624

    def __init__(self, seed: Any = None) -> None:
        self._twister = random.Random(0)
        self.seed_seq = _sequence(seed)
        self.load([1 << 31, *self.seed_seq.words(self._WORDS)[1:]], self._WORDS - 1)

    def load(self, key: Sequence[int], position: int) -> None:
        self._twister.setstate((3, (*key, position), None))

    def dump(self) -> tuple[Sequence[int], int]:
        *key, position = self._twister.getstate()[1]
        return key, position

    def seed_legacy(self, seed: Any) -> None:
        """By the two procedures of the twister's authors: for a word, and for several."""
        is_array = hasattr(seed, "__len__")
        if not is_array and not hasattr(seed, "__index__"):
            raise TypeError(
                "Cannot cast scalar from dtype('float64') to dtype('int64') "
                "according to the rule 'safe'"
            )
        words = list(map(index, seed if is_array else [seed]))
        if not words:
            raise ValueError("Seed must be non-empty")
        if not all(0 <= word <= _MASK32 for word in words):
            raise ValueError("Seed must be between 0 and 2**32 - 1")
        key = [19650218 if is_array else words[0]]
        for i in range(1, self._WORDS):
            key.append((1812433253 * (key[-1] ^ key[-1] >> 30) + i) & _MASK32)
        if is_array:
            self._stir(key, words)
        self.load(key, self._WORDS)

    def _stir(self, key: list[int], words: list[int]) -> None:
        feeding, last = max(self._WORDS, len(words)), key[0]
        for step in range(feeding + self._WORDS - 1):
            i, j, folded = step % (self._WORDS - 1) + 1, step % len(words), last ^ last >> 30
            if step < feeding:
                key[i] = last = ((key[i] ^ folded * 1664525) + words[j] + j) & _MASK32
            else:
                key[i] = last = ((key[i] ^ folded * 1566083941) - i) & _MASK32
        key[0] = 1 << 31

    def words32(self, count: int) -> Sequence[int]:
        return array("I", self._twister.randbytes(4 * count))

    def words64(self, count: int) -> Sequence[int]:
        halves = self.words32(2 * count)
        return [high << 32 | low for high, low in zip(halves[::2], halves[1::2], strict=True)]

    def doubles(self, count: int) -> list[float]:
        return list(starmap(self._twister.random, repeat((), count)))


_MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645
_LANES = 1024


def _lanes(values: Sequence[int], size: int) -> int:
    return int.from_bytes(b"".join(value.to_bytes(size, "little") for value in values), "little")


@cache
def _leaps() -> tuple[int, int, int]:
    """k steps take a state s to s * a[k] + increment * c[k]. Gives a, c and 1 in 256-bit lanes."""
    powers, sums = [_MULTIPLIER], [1]
    for _ in range(_LANES - 1):
        sums.append(sums[-1] + powers[-1] & _MASK128)
        powers.append(powers[-1] * _MULTIPLIER & _MASK128)
    return _lanes(powers, 32), _lanes(sums, 32), _lanes([1] * _LANES, 32)


@cache
def _rotations() -> tuple[int, list[tuple[int, int, int]]]:
    """In 64-bit lanes: 1, and for each power of two, masks of the bits that stay and that wrap."""
    ones = _lanes([1] * _LANES, 8)
    stays = {1 << bit: _MASK64 >> (1 << bit) for bit in range(6)}
    return ones, [(n, ones * mask, ones * (_MASK64 ^ mask)) for n, mask in stays.items()]


class PCG64(BitGenerator):
    def __init__(self, seed: Any = None) -> None:
        self.seed_seq = _sequence(seed)
        a, b, c, d = struct.unpack("4Q", array("I", self.seed_seq.words(8)))
        self._increment: int = ((c << 64 | d) << 1 | 1) & _MASK128
        start = self._increment + (a << 64 | b)
        self._state: int = (start * _MULTIPLIER + self._increment) & _MASK128
        self._spare = array("I")  # the unused half of a word

    def _next(self) -> int:
        state = self._state = (self._state * _MULTIPLIER + self._increment) & _MASK128
        folded = (state >> 64 ^ state) & _MASK64
        return (folded << 64 | folded) >> (state >> 122) & _MASK64

    def _batch(self, drift: int) -> bytes:
        """The next `_LANES` words, as lanes of big integers that take each step together."""
        powers, _, _ = _leaps()
        states = array("Q", (powers * self._state + drift).to_bytes(32 * _LANES + 8, "little"))
        low, high = (int.from_bytes(states[i:-1:4], "little") for i in (0, 1))
        self._state = states[-4] << 64 | states[-5]
        words, turns = low ^ high, high >> 58
        ones, stages = _rotations()
        for bit, (n, stays, wraps) in enumerate(stages):
            chosen = turns >> bit & ones
            rotated = words >> n & stays | words << 64 - n & wraps
            words ^= (words ^ rotated) & (chosen << 64) - chosen
        return words.to_bytes(8 * _LANES, "little")

    def _words(self, count: int) -> array[int]:
        words = array("Q")
        if count >= _LANES:
            _, sums, ones = _leaps()
            drift = sums * self._increment & ones * _MASK128
            for _ in range(count // _LANES):
                words.frombytes(self._batch(drift))
        words.extend(self._next() for _ in range(count % _LANES))
        return words

    def words64(self, count: int) -> Sequence[int]:
        return self._words(count)

    def words32(self, count: int) -> Sequence[int]:
        halves = self._spare + array(
            "I", self._words((count - len(self._spare) + 1) // 2).tobytes()
        )
        self._spare = halves[count:]
        return halves[:count]

    def doubles(self, count: int) -> list[float]:
        return [(word >> 11) * 2.0**-53 for word in self._words(count)]
