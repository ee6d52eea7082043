"""`RandomState`, which is behind `np.random.seed` and `np.random.rand`."""

from __future__ import annotations

from math import log, sqrt
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy.random._bits import MT19937
from warpwalk.numpy.random._integers import masked
from warpwalk.numpy.random._sampler import Sampler, filled


class RandomState(Sampler):
    _bits: MT19937

    def __init__(self, seed: Any = None) -> None:
        self.seed(seed)

    def seed(self, seed: Any = None) -> None:
        bits = seed if isinstance(seed, MT19937) else MT19937(None if seed is None else 0)
        if seed is not None and seed is not bits:
            bits.seed_legacy(seed)
        self._bits = bits
        self._spare: list[float] = []  # the unused one of a pair of normals

    def get_state(self) -> tuple[Any, ...]:
        key, position = self._bits.dump()
        return "MT19937", np.array(key, "u4"), position, len(self._spare), sum(self._spare, 0.0)

    def set_state(self, state: Any) -> None:
        _, key, position, has_spare, spare = state
        self._bits.load(list(map(int, key)), position)
        self._spare = [spare] * has_spare

    def _normals(self, count: int) -> list[float]:
        """By Marsaglia's polar method."""
        values = self._spare
        while len(values) < count:
            points = iter(self._bits.doubles((count - len(values) + 1) // 2 * 2))
            for u, v in zip(points, points, strict=True):
                x, y = 2.0 * u - 1.0, 2.0 * v - 1.0
                square = x * x + y * y
                if 0.0 < square < 1.0:
                    scale = sqrt(-2.0 * log(square) / square)
                    values += scale * y, scale * x
        self._spare = values[count:]
        return values[:count]

    def _exponentials(self, count: int) -> list[float]:
        return [-log(1.0 - u) for u in self._bits.doubles(count)]

    def _unweighted(self, population: int, count: int, replace: bool, shuffle: bool) -> Any:
        if replace:
            return self.randint(population, size=count)
        return self.permutation(population)[:count]

    def random(self, size: Any = None) -> Any:
        return filled(self._bits.doubles, size)

    random_sample = ranf = sample = random

    def rand(self, *shape: int) -> Any:
        return self.random(shape or None)

    def standard_normal(self, size: Any = None) -> Any:
        return filled(self._normals, size)

    def randn(self, *shape: int) -> Any:
        return self.standard_normal(shape or None)

    def randint(self, low: Any, high: Any = None, size: Any = None, dtype: Any = int) -> Any:
        made = self._integers(masked, low, high, size, dtype, endpoint=False)
        return (
            made.item()
            if dtype in (int, bool) and isinstance(dtype, type) and not made.ndim
            else made
        )

    def random_integers(self, low: int, high: int | None = None, size: Any = None) -> Any:
        return self.randint(1, low + 1, size) if high is None else self.randint(low, high + 1, size)
