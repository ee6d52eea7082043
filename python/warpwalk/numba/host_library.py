"""The functions that behave otherwise in compiled code than in Python, for the host."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from warpwalk.numba import host_operators, types

INTEGERS = [f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)]

_ANGLES = ("sin", "cos", "tan", "sinh", "cosh", "tanh")
_POWERS = ("sqrt", "exp", "expm1", "log", "log2", "log10", "log1p", "hypot", "fabs")

# Of `math`, each with NumPy's name for it.
REAL_FUNCTIONS = {
    **{name: name for name in (*_ANGLES, *_POWERS)},
    **{f"a{name}": f"arc{name}" for name in (*_ANGLES, "tan2")},
    "pow": "power",
}

_add = host_operators.binary("add", in_place=False)


def _real_function(name: str) -> Callable[..., Any]:
    """It keeps a `float32`, and gives a NaN or an infinity where Python raises."""
    function = getattr(math, name)

    def compiled(*values: Any) -> Any:
        try:
            result = function(*values)
        except (ValueError, OverflowError):
            result = float(getattr(np, REAL_FUNCTIONS[name])(*map(float, values)))
        return np.float32(result) if type(values[0]) is type(values[-1]) is np.float32 else result

    return compiled


def _int(value: Any = 0) -> int:
    try:
        return host_operators.wrapped(int(value))
    except (ValueError, OverflowError):  # The processor's answer to a NaN or an infinity.
        return -host_operators.SIGN


def _float(value: Any = 0.0) -> Any:
    return value if type(value) is np.float32 else float(value)


def _integer_cast(kind: Any) -> Callable[[Any], Any]:
    """It keeps the low bits."""
    lowest, count = int(np.iinfo(kind).min), 1 << np.iinfo(kind).bits

    def compiled(value: Any) -> Any:
        if not isinstance(value, int | float):
            return kind(value)
        whole = int(value) if math.isfinite(value) else _int(value)
        return kind((whole - lowest) % count + lowest)

    return compiled


def _range(*bounds: Any) -> range:
    try:
        return range(*bounds)
    except TypeError:  # Numba truncates a float.
        return range(*map(int, bounds))


def _sum(values: Iterable[Any], start: Any = 0) -> Any:
    return functools.reduce(_add, values, start)


_COUNTERPARTS: dict[int, Callable[..., Any]] = {
    id(range): _range,
    id(sum): _sum,
    id(int): _int,
    id(float): _float,
    **{id(getattr(math, name)): _real_function(name) for name in REAL_FUNCTIONS},
    **{
        id(getattr(home, name)): _integer_cast(getattr(np, name))
        for name in INTEGERS
        for home in (np, types)
    },
}
NAMES = {"range", "prange", "sum", "int", "float", *REAL_FUNCTIONS, *INTEGERS}


def counterpart(function: Callable[..., Any]) -> Callable[..., Any]:
    """Of whatever is called by one of `NAMES`, which may be the script's own."""
    return _COUNTERPARTS.get(id(function), function)
