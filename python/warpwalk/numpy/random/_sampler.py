"""What the legacy `RandomState` and the newer `Generator` do alike."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, MutableSequence, Sequence
from typing import Any

from warpwalk import numpy as np
from warpwalk.numpy import _dtypes as dtypes
from warpwalk.numpy import _memory as memory
from warpwalk.numpy._layout import as_shape
from warpwalk.numpy._ndarray import ndarray, of_values, wrap
from warpwalk.numpy._refusals import missing
from warpwalk.numpy.random import _distributions as distributions
from warpwalk.numpy.random import _integers as integers
from warpwalk.numpy.random._bits import BitGenerator

Draw = Callable[[int], Sequence[Any]]

ABSENT = """dirichlet f geometric gumbel hypergeometric logistic logseries multinomial
    multivariate_hypergeometric multivariate_normal negative_binomial noncentral_chisquare
    noncentral_f pareto permuted power rayleigh standard_cauchy standard_t tomaxint triangular
    vonmises wald weibull zipf"""


def filled(draw: Draw, size: Any, dtype: dtypes.dtype = dtypes.FLOAT64) -> Any:
    """With no size, it is one of Python's own numbers."""
    if size is None:
        return dtype.codec.fit(draw(1)[0])
    shape = as_shape(size)
    memory.check_size(math.prod(shape) * dtype.itemsize)
    pieces = (dtype.codec.encode(draw(b - a)) for a, b in memory.chunks(math.prod(shape)))
    return wrap(bytearray().join(pieces), dtype, shape)


def _size_for(size: Any, *parameters: Any) -> Any:
    return (np.broadcast_shapes(*map(np.shape, parameters)) or None) if size is None else size


def _each(one: Callable[..., Any], size: Any, dtype: dtypes.dtype, *parameters: Any) -> Any:
    size = _size_for(size, *parameters)
    columns = [
        np.broadcast_to(value, () if size is None else size)._values() for value in parameters
    ]
    draws = map(one, *columns)
    return filled(lambda count: [next(draws) for _ in range(count)], size, dtype)


def _scaled(draw: Draw, start: Any, scale: Any, size: Any) -> Any:
    if np.ndim(start) or np.ndim(scale):
        return np.asarray(start) + np.asarray(scale) * filled(draw, _size_for(size, start, scale))
    start, scale = float(start), float(scale)
    if (start, scale) == (0, 1):
        return filled(draw, size)
    return filled(lambda count: [start + scale * x for x in draw(count)], size)


def _not_negative(**parameters: Any) -> None:
    for name, value in parameters.items():
        if np.any(np.less(value, 0)) if np.ndim(value) else value < 0:
            raise ValueError(f"{name} < 0")


class Sampler(ABC):
    _bits: BitGenerator

    @abstractmethod
    def _normals(self, count: int) -> list[float]: ...

    @abstractmethod
    def _exponentials(self, count: int) -> list[float]: ...

    def __getattr__(self, name: str) -> Any:
        if name in ABSENT.split():
            raise missing(type(self).__name__, name, ABSENT)
        raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")

    def uniform(self, low: Any = 0.0, high: Any = 1.0, size: Any = None) -> Any:
        low, high = (np.asarray(x, float) if np.ndim(x) else float(x) for x in (low, high))
        return _scaled(self._bits.doubles, low, high - low, size)

    def normal(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        _not_negative(scale=scale)
        return _scaled(self._normals, loc, scale, size)

    def lognormal(self, mean: Any = 0.0, sigma: Any = 1.0, size: Any = None) -> Any:
        logarithm = self.normal(mean, sigma, size)
        return math.exp(logarithm) if isinstance(logarithm, float) else np.exp(logarithm)

    def exponential(self, scale: Any = 1.0, size: Any = None) -> Any:
        _not_negative(scale=scale)
        return _scaled(self._exponentials, 0.0, scale, size)

    def standard_exponential(self, size: Any = None) -> Any:
        return filled(self._exponentials, size)

    def laplace(self, loc: Any = 0.0, scale: Any = 1.0, size: Any = None) -> Any:
        def draw(count: int) -> list[float]:
            values = self._bits.doubles(count)
            return [math.log(u + u) if u < 0.5 else -math.log(2.0 - u - u) for u in values]

        _not_negative(scale=scale)
        return _scaled(draw, loc, scale, size)

    def _gamma(self, shape: float, scale: float = 1.0) -> float:
        draws = self._bits.double, lambda: self._normals(1)[0], lambda: self._exponentials(1)[0]
        return scale * distributions.gamma(*draws, shape)

    def gamma(self, shape: Any, scale: Any = 1.0, size: Any = None) -> Any:
        _not_negative(shape=shape, scale=scale)
        return _each(self._gamma, size, dtypes.FLOAT64, shape, scale)

    def standard_gamma(self, shape: Any, size: Any = None) -> Any:
        return self.gamma(shape, size=size)

    def chisquare(self, df: Any, size: Any = None) -> Any:
        return self.gamma(np.divide(df, 2), 2.0, size)

    def beta(self, a: Any, b: Any, size: Any = None) -> Any:
        def one(a: float, b: float) -> float:
            if min(a, b) <= 0:
                raise ValueError(f"{'a' if a <= 0 else 'b'} <= 0")
            while a <= 1 and b <= 1:  # Jöhnk's method
                x, y = (math.pow(self._bits.double(), 1 / power) for power in (a, b))
                if 0 < x + y <= 1:
                    return x / (x + y)
            x = self._gamma(a)
            return x / (x + self._gamma(b))

        return _each(one, size, dtypes.FLOAT64, a, b)

    def poisson(self, lam: Any = 1.0, size: Any = None) -> Any:
        def one(rate: float) -> int:
            if not rate >= 0:
                raise ValueError("lam < 0 or lam is NaN")
            return distributions.poisson(self._bits.double, rate)

        return _each(one, size, dtypes.INT64, lam)

    def _binomial(self, n: int, p: float) -> int:
        if not 0 <= p <= 1:
            raise ValueError("p < 0, p > 1 or p is NaN")
        return distributions.binomial(self._bits.double, int(n), p)

    def binomial(self, n: Any, p: Any, size: Any = None) -> Any:
        _not_negative(n=n)
        return _each(self._binomial, size, dtypes.INT64, n, p)

    def bytes(self, length: int) -> Any:
        return array("I", self._bits.words32((length + 3) // 4)).tobytes()[:length]

    def _integers(
        self, method: integers.Method, low: Any, high: Any, size: Any, dtype: Any, endpoint: bool
    ) -> Any:
        dtype = dtypes.dtype(dtype)
        if dtype.kind not in "biu":
            name = "randint" if method is integers.masked else "integers"
            raise TypeError(f"Unsupported dtype {dtype!r} for {name}")
        low, high = (0, low) if high is None else (low, high)
        is_bool = dtype.kind == "b"
        least, most = (0, 1) if is_bool else (dtype.codec.min, dtype.codec.max)

        def draw(low: Any, high: Any, count: int = 1) -> list[int]:
            first, last = int(low), int(high) - (not endpoint)
            if first < least or last > most:
                raise ValueError(
                    f"{'low' if first < least else 'high'} is out of bounds for {dtype}"
                )
            if first > last:
                opened = "low >= high" if first else "high <= 0"
                raise ValueError(("low > high" if first else "high < 0") if endpoint else opened)
            width = 1 if is_bool else 8 * dtype.itemsize
            values = integers.up_to(self._bits, method, last - first, count, width)
            return [first + value for value in values] if first else values

        if np.ndim(low) or np.ndim(high):
            return _each(lambda *bounds: draw(*bounds)[0], size, dtype, low, high)
        if size is None:
            return dtype.type(draw(low, high)[0])
        if dtype.itemsize >= 4:
            return filled(lambda count: draw(low, high, count), size, dtype)
        made = ndarray(size, dtype)  # In one draw, which throws away the rest of its last word.
        return of_values(draw(low, high, made.size), dtype, made.shape)

    def shuffle(self, x: Any, axis: int = 0) -> None:
        if isinstance(x, ndarray):
            x[...] = self.permutation(x, axis)
            return
        sequence: MutableSequence[Any] = x
        for i, item in enumerate([x[j] for j in integers.permutation(self._bits, len(x))]):
            sequence[i] = item

    def permutation(self, x: Any, axis: int = 0) -> Any:
        if isinstance(x, int | np.integer):
            memory.check_size(8 * int(x))
            return of_values(integers.permutation(self._bits, int(x)), dtypes.INT64)
        return np.take(x, self.permutation(np.shape(x)[axis]), axis)

    def _weighted(self, p: Any, population: int, count: int, replace: bool) -> Any:
        """Indices, drawn with these probabilities."""
        given = np.asarray(p)
        p = given.astype(float)
        slack = math.sqrt(np.finfo(given.dtype if given.dtype.kind == "f" else float).eps)
        if p.shape != (population,):
            raise ValueError("'a' and 'p' must have same size")
        if np.any(p < 0):
            raise ValueError("probabilities are not non-negative")
        if not abs(p.sum() - 1) <= slack:
            raise ValueError("probabilities do not sum to 1")

        def draw(count: int) -> Any:
            totals = p.cumsum()
            return np.searchsorted(totals / totals[-1], filled(self._bits.doubles, count), "right")

        if replace:
            return draw(count)
        if np.count_nonzero(p) < count:
            raise ValueError("Fewer non-zero entries in p than size")
        found: dict[int, None] = {}
        while len(found) < count:
            p[list(found)] = 0
            found |= dict.fromkeys(draw(count - len(found)).tolist())
        return np.array(list(found), int)

    @abstractmethod
    def _unweighted(self, population: int, count: int, replace: bool, shuffle: bool) -> Any: ...

    def choice(
        self,
        a: Any,
        size: Any = None,
        replace: bool = True,
        p: Any = None,
        axis: int = 0,
        shuffle: bool = True,
    ) -> Any:
        is_number = isinstance(a, int | np.integer)
        population = int(a) if is_number else np.shape(a)[axis] if axis else len(a)
        shape = () if size is None else as_shape(size)
        count = math.prod(shape)
        if count and population <= 0:
            problem = "a must be greater than 0" if is_number else "'a' cannot be empty"
            raise ValueError(f"{problem} unless no samples are taken")
        if not replace and count > population:
            raise ValueError("Cannot take a larger sample than population when 'replace=False'")
        if p is None:
            chosen = self._unweighted(population, count, replace, shuffle).reshape(shape)
        else:
            chosen = self._weighted(p, population, count, replace).reshape(shape)
        if is_number:
            return chosen.item() if size is None else chosen
        return np.take(a, chosen, axis)
