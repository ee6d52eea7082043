"""Ranges, slices, and loops over a whole array by one thread."""

from collections.abc import Iterable
from typing import Any


def range_length(start: int, stop: int, step: int) -> int:
    distance = stop - start if step > 0 else start - stop
    return (distance - 1) // abs(step) + 1 if (stop > start if step > 0 else start > stop) else 0


def in_range(value: int, start: int, stop: int, step: int) -> bool:
    within = start <= value < stop if step > 0 else stop < value <= start
    return within and (value - start) % step == 0


def _clamp(bound: int, lowest: int, extent: int) -> int:
    return max(bound + extent, lowest) if bound < 0 else min(bound, extent + lowest)


def resolve_slice(start: int | None, stop: int | None, step: int, extent: int) -> tuple[int, int]:
    """The first index and the length of a slice that may run backwards."""
    lowest = -1 if step < 0 else 0
    first, last = (extent - 1, -1) if step < 0 else (0, extent)
    if start is not None:
        first = _clamp(start, lowest, extent)
    if stop is not None:
        last = _clamp(stop, lowest, extent)
    return max(first, 0), range_length(first, last, step)


def contains(array: Any, wanted: float) -> bool:
    for value in array.flat:  # noqa: SIM110 (device code has no generators)
        if value == wanted:
            return True
    return False


def builtin_sum(values: Iterable[float], result: float) -> float:
    for value in values:
        result += value
    return result


def total(array: Any, start: float) -> float:
    return builtin_sum(array.flat, start)


def product(array: Any, result: float) -> float:
    for value in array.flat:
        result *= value
    return result


def mean(array: Any, start: float) -> float:
    return total(array, start) / int(array.size)


def index_of_least(array: Any) -> int:
    best = 0
    for index, value in enumerate(array.flat):
        if value != value:
            return index
        if value < array.flat[best]:
            best = index
    return best


def index_of_greatest(array: Any) -> int:
    best = 0
    for index, value in enumerate(array.flat):
        if value != value:
            return index
        if value > array.flat[best]:
            best = index
    return best


def least(array: Any) -> Any:
    return array.flat[index_of_least(array)]


def greatest(array: Any) -> Any:
    return array.flat[index_of_greatest(array)]


def every(array: Any) -> bool:
    return not contains(array, 0)


def some(array: Any) -> bool:
    for value in array.flat:  # noqa: SIM110
        if value:
            return True
    return False
