"""One number at a time from the distributions that need more than a formula."""

from __future__ import annotations

import math
from collections.abc import Callable

Draw = Callable[[], float]


def gamma(uniform: Draw, normal: Draw, exponential: Draw, shape: float) -> float:
    """By Marsaglia and Tsang's method, or Ahrens and Dieter's below a shape of 1."""
    if shape in (0, 1):
        return shape and exponential()
    while shape < 1:
        u, slack = uniform(), exponential()
        y = 0.0 if u <= 1 - shape else -math.log((1 - u) / shape)
        x = math.pow(1 - shape + shape * y if y else u, 1 / shape)
        if x <= slack + y:
            return x
    b = shape - 1 / 3
    c = 1 / math.sqrt(9 * b)
    while True:
        x = normal()
        root = 1 + c * x
        if root > 0:
            v, u = root * root * root, uniform()
            if u < 1 - 0.0331 * (x * x) * (x * x):
                return b * v
            if math.log(u) < 0.5 * x * x + b * (1 - v + math.log(v)):
                return b * v


def poisson(uniform: Draw, rate: float) -> int:
    if rate >= 10:
        return _poisson_by_rejection(uniform, rate)
    count, product, limit = 0, 1.0, math.exp(-rate)
    while rate and (product := product * uniform()) > limit:
        count += 1
    return count


def _poisson_by_rejection(uniform: Draw, rate: float) -> int:
    """Hörmann's PTRS."""
    b = 0.931 + 2.53 * math.sqrt(rate)
    a = -0.059 + 0.02483 * b
    hat, squeeze = 1.1239 + 1.1328 / (b - 3.4), 0.9277 - 3.6224 / (b - 2)
    while True:
        u, v = uniform() - 0.5, uniform()
        margin = 0.5 - abs(u)
        k = math.floor((2 * a / margin + b) * u + rate + 0.43)
        if margin >= 0.07 and v <= squeeze:
            return k
        if k >= 0 and (margin >= 0.013 or v <= margin):
            height = math.log(v * hat / (a / (margin * margin) + b))
            if height <= k * math.log(rate) - rate - math.lgamma(k + 1):
                return k


def binomial(uniform: Draw, n: int, p: float) -> int:
    if p > 0.5:
        return n - binomial(uniform, n, 1 - p)
    return (_binomial_by_inversion if n * p <= 30 else _binomial_by_rejection)(uniform, n, p)


def _binomial_by_inversion(uniform: Draw, n: int, p: float) -> int:
    q = 1 - p
    bound = int(min(n, n * p + 10 * math.sqrt(n * p * q + 1)))
    while True:
        u, mass = uniform(), math.exp(n * math.log(q))
        for k in range(bound + 1):
            if u <= mass:
                return k
            u, mass = u - mass, (n - k) * p * mass / ((k + 1) * q)


def _binomial_by_rejection(uniform: Draw, n: int, p: float) -> int:
    """Kachitvichyanukul and Schmeiser's BTPE: a triangle, two parallelograms and two tails."""
    q, peak = 1 - p, n * p + p
    mode = math.floor(peak)
    radius = math.floor(2.195 * math.sqrt(n * p * q) - 4.6 * q) + 0.5
    middle, c = mode + 0.5, 0.134 + 20.5 / (15.3 + mode)
    left, right = middle - radius, middle + radius
    slopes = (peak - left) / (peak - left * p), (right - peak) / (right * q)
    left_rate, right_rate = (a * (1 + a / 2) for a in slopes)
    body = radius * (1 + 2 * c)
    with_left = body + c / left_rate

    def log_mass(k: int) -> float:
        return k * math.log(p / q) - math.lgamma(k + 1) - math.lgamma(n - k + 1)

    while True:
        u, v = uniform() * (with_left + c / right_rate), uniform()
        if u <= radius:
            return math.floor(middle - radius * v + u)
        if u <= body:
            x = left + (u - radius) / c
            v = v * c + 1 - abs(middle - x) / radius
        elif u <= with_left:
            x, v = left + math.log(v) / left_rate, v * (u - body) * left_rate
        else:
            x, v = right - math.log(v) / right_rate, v * (u - with_left) * right_rate
        k = math.floor(x)
        if 0 <= k <= n and v <= min(1, math.exp(log_mass(k) - log_mass(mode))):
            return k
