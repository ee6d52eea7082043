"""Marsaglia and Tsang's ziggurat: 256 layers of equal area, stacked under a falling density."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from decimal import Context, Decimal, localcontext
from functools import cache
from typing import NamedTuple

from warpwalk.numpy._dtypes import FLOAT32
from warpwalk.numpy.random._bits import PCG64, BitGenerator

_NORMAL_TAIL = 3.6541528853610088  # where the lowest layer ends
_NORMAL_AREA = 0.004928673233974652
_EXPONENTIAL_TAIL = "7.6971174701310497140446280481"
_NEAR_TIE = 37  # This layer's height is almost midway between floats, and NumPy's was rounded up.


class _Layers(NamedTuple):
    widths: list[float]  # for one unit of the random integer
    cores: list[int]  # an integer below this is under the density for certain
    heights: list[float]


def _layers(edges: list[float], density: Callable[[float], float], bits: int) -> _Layers:
    """Edge 0 is the lowest layer's, as if it had no tail. The others go from the top down."""
    inner = [edges[-1], 0.0, *edges[1:-1]]
    fit = FLOAT32.codec.fit if bits < 32 else float
    return _Layers(
        [fit(edge / 2**bits) for edge in edges],
        [round(above / edge * 2**bits) for above, edge in zip(inner, edges, strict=True)],
        [1.0, *(fit(density(edge)) for edge in edges[1:])],
    )


def _bell(x: float) -> float:
    return math.exp(-0.5 * x * x)


@cache
def _normal_layers(bits: int) -> _Layers:
    edges = [_NORMAL_AREA / _bell(_NORMAL_TAIL), *[_NORMAL_TAIL] * 255]
    for i in range(254, 0, -1):
        height = _bell(edges[i + 1])
        height = math.nextafter(height, 1) if i == _NEAR_TIE else height
        edges[i] = math.sqrt(-2 * math.log(_NORMAL_AREA / edges[i + 1] + height))
    return _layers(edges, _bell, bits)


@cache
def _exponential_layers() -> _Layers:
    with localcontext(Context(prec=40)):
        tail = Decimal(_EXPONENTIAL_TAIL)
        area = (tail + 1) * (-tail).exp()
        edges = [tail + 1, *[tail] * 255]
        for i in range(254, 0, -1):
            edges[i] = -(area / edges[i + 1] + (-edges[i + 1]).exp()).ln()
    return _layers(list(map(float, edges)), lambda x: math.exp(-x), 53)


def _uniform(source: BitGenerator, words: Iterator[int], single: bool) -> float:
    if single:
        return (next(words) >> 8) * 2.0**-24
    word = next(words)
    if isinstance(source, PCG64):
        return (word >> 11) * 2.0**-53
    return (word >> 37 << 26 | (word & 0xFFFFFFFF) >> 6) * 2.0**-53


def _normal_tail(uniform: Callable[[], float], fit: Callable[[float], float]) -> float:
    while True:
        x = fit(-fit(1 / _NORMAL_TAIL) * fit(math.log1p(-uniform())))
        if -2 * math.log1p(-uniform()) > x * x:
            return fit(_NORMAL_TAIL) + x


def normals(source: BitGenerator, count: int, single: bool = False) -> list[float]:
    """A word holds a layer, a sign, and a place along the layer."""
    bits = 23 if single else 52
    widths, cores, heights = _normal_layers(bits)
    widths, cores, mask = widths + [-width for width in widths], cores * 2, (1 << bits) - 1
    words, values = source.stream(32 if single else 64, count), []

    def uniform() -> float:
        return _uniform(source, words, single)

    for _ in range(count):
        for word in words:
            signed, place = word & 511, word >> 9 & mask
            x = place * widths[signed]
            if place < cores[signed]:
                break
            layer = signed & 255
            if not layer:
                x = _normal_tail(uniform, FLOAT32.codec.fit if single else float)
                x = -x if place & 256 else x
                break
            if (heights[layer - 1] - heights[layer]) * uniform() + heights[layer] < _bell(x):
                break
        values.append(x)
    return values


def exponentials(source: BitGenerator, count: int) -> list[float]:
    widths, cores, heights = _exponential_layers()
    words, values = source.stream(64, count), []
    for _ in range(count):
        for word in words:
            layer, place = word >> 3 & 255, word >> 11
            x = place * widths[layer]
            if place < cores[layer]:
                break
            uniform = _uniform(source, words, single=False)
            if not layer:
                x = float(_EXPONENTIAL_TAIL) - math.log1p(-uniform)
                break
            if (heights[layer - 1] - heights[layer]) * uniform + heights[layer] < math.exp(-x):
                break
        values.append(x)
    return values
