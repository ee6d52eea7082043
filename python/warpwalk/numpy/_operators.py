"""Python's operators, and the ufunc that each stands for."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from warpwalk import numpy as np

ARITHMETIC = {
    "add": "add",
    "sub": "subtract",
    "mul": "multiply",
    "truediv": "divide",
    "floordiv": "floor_divide",
    "mod": "remainder",
    "pow": "power",
    "and": "bitwise_and",
    "or": "bitwise_or",
    "xor": "bitwise_xor",
    "lshift": "left_shift",
    "rshift": "right_shift",
    "divmod": "divmod",
    "matmul": "matmul",
}
COMPARISONS = {
    "eq": "equal",
    "ne": "not_equal",
    "lt": "less",
    "le": "less_equal",
    "gt": "greater",
    "ge": "greater_equal",
}
UNARY = {"neg": "negative", "pos": "positive", "abs": "absolute", "invert": "invert"}

Method = Callable[..., Any]


def method(function: str) -> Method:
    """One that hands its object to a function of the package, which is imported when needed."""

    def call(self: Any, /, *arguments: Any, **options: Any) -> Any:
        return getattr(np, function)(self, *arguments, **options)

    call.__name__ = call.__qualname__ = function
    return call


def binary(function: str, reflected: bool = False) -> Method:
    def call(self: Any, other: Any) -> Any:
        if not _is_operand(other):
            if function in ("equal", "not_equal") and isinstance(other, str | None):
                differs = function == "not_equal"
                return np.full(self.shape, differs) if isinstance(self, np.ndarray) else differs
            return NotImplemented
        return getattr(np, function)(*((other, self) if reflected else (self, other)))

    return call


def power(self: Any, exponent: Any) -> Any:
    """As in NumPy, squares and square roots of floats do not go through `pow`."""
    if self.dtype.kind == "f" and type(exponent) in (int, float) and exponent in (2, 0.5):
        return self * self if exponent == 2 else np.sqrt(self)
    return binary("power")(self, exponent)


def in_place(function: str) -> Method:
    def call(self: Any, other: Any) -> Any:
        return getattr(np, function)(self, other, out=self)

    return call


def _is_operand(value: Any) -> bool:
    if isinstance(value, int | float | complex | list | tuple | range):
        return True
    return hasattr(value, "__array__") and getattr(value, "__array_ufunc__", True) is not None


def install(cls: type, make: Callable[[str, bool], Method] = binary) -> None:
    for name, function in ARITHMETIC.items():
        setattr(cls, f"__{name}__", make(function, False))
        setattr(cls, f"__r{name}__", make(function, True))
    for name, function in COMPARISONS.items():
        setattr(cls, f"__{name}__", make(function, False))
    for name, function in UNARY.items():
        setattr(cls, f"__{name}__", method(function))
