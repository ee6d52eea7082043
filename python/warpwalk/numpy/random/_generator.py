"""`np.random.default_rng`."""

from __future__ import annotations

from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy.random import _integers, _ziggurat
from warpwalk.numpy.random._bits import PCG64, BitGenerator
from warpwalk.numpy.random._sampler import Draw, Sampler, filled


def _floats(name: str, doubles: Draw, singles: Draw, size: Any, dtype: Any, out: Any) -> Any:
    dtype = dtypes.dtype(dtype)
    if dtype not in (dtypes.FLOAT32, dtypes.FLOAT64):
        raise TypeError(f"Unsupported dtype {dtype!r} for {name}")
    draw = singles if dtype is dtypes.FLOAT32 else doubles
    if out is None:
        return filled(draw, size, dtype)
    out[...] = filled(draw, out.shape, dtype)
    return out


class Generator(Sampler):
    def __init__(self, bit_generator: BitGenerator) -> None:
        self.bit_generator: Any = bit_generator
        self._bits = bit_generator

    def __str__(self) -> str:
        return f"Generator({type(self._bits).__name__})"

    def spawn(self, n_children: int) -> list[Generator]:
        seeds = self.bit_generator.seed_seq.spawn(n_children)
        return [Generator(type(self.bit_generator)(seed)) for seed in seeds]

    def _normals(self, count: int) -> list[float]:
        return _ziggurat.normals(self._bits, count)

    def _exponentials(self, count: int) -> list[float]:
        return _ziggurat.exponentials(self._bits, count)

    def _binomial(self, n: int, p: float) -> int:
        return super()._binomial(n, p) if n and p else 0

    def random(self, size: Any = None, dtype: Any = float, out: Any = None) -> Any:
        return _floats("random", self._bits.doubles, self._bits.floats, size, dtype, out)

    def standard_normal(self, size: Any = None, dtype: Any = float, out: Any = None) -> Any:
        def singles(count: int) -> list[float]:
            return _ziggurat.normals(self._bits, count, single=True)

        return _floats("standard_normal", self._normals, singles, size, dtype, out)

    def integers(
        self, low: Any, high: Any = None, size: Any = None, dtype: Any = int, endpoint: bool = False
    ) -> Any:
        return self._integers(_integers.lemire, low, high, size, dtype, endpoint)

    def _up_to(self, most: int) -> int:
        return _integers.up_to(self._bits, _integers.lemire, most, 1)[0]

    def _shuffle_tail(self, items: list[int], count: int) -> list[int]:
        for i in reversed(range(max(1, len(items) - count), len(items))):
            j = self._up_to(i)
            items[i], items[j] = items[j], items[i]
        return items[len(items) - count :]

    def _unweighted(self, population: int, count: int, replace: bool, shuffle: bool) -> Any:
        if replace:
            return self.integers(population, size=count)
        if population > 10000 and count > population // (50 if shuffle else 20):
            return np.array(self._shuffle_tail(np.arange(population).tolist(), count), int)
        chosen: dict[int, None] = {}  # by Floyd's method
        for most in range(population - count, population):
            pick = self._up_to(most)
            chosen[most if pick in chosen else pick] = None
        return np.array(self._shuffle_tail(list(chosen), count) if shuffle else list(chosen), int)


def default_rng(seed: Any = None) -> Generator:
    if isinstance(seed, Generator):
        return seed
    return Generator(seed if isinstance(seed, BitGenerator) else PCG64(seed))
