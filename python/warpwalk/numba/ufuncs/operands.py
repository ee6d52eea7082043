"""What both kinds of ufunc do with their arguments."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from warpwalk.messages import msg
from warpwalk.numba import signatures, types
from warpwalk.numba.cuda import arguments, names
from warpwalk.numba.cuda.devicearray import DeviceNDArray
from warpwalk.numba.cuda.streams import Stream
from warpwalk.script.failure import worded


def is_for_device(target: str) -> bool:
    if target not in ("cpu", "parallel", "cuda"):
        raise worded(ValueError, msg("script-target", target=str(target)))
    return target == "cuda"


def is_number(value: object) -> bool:
    return isinstance(value, int | float | complex | np.generic)


def as_operand(value: Any) -> Any:
    """A number, a device array or a NumPy array."""
    value = arguments.plain(value)
    return value if is_number(value) or isinstance(value, DeviceNDArray) else np.asarray(value)


def element_dtype(declared: types.Type) -> Any:
    return types.as_dtype(declared.dtype if isinstance(declared, types.Array) else declared)


def _dtype_of(operand: Any) -> Any:
    return operand.dtype if hasattr(operand, "dtype") else np.asarray(operand).dtype


def is_exactly(operand: Any, dtype: Any) -> bool:
    return bool(_dtype_of(operand) == dtype)


def is_number_or_exactly(operand: Any, dtype: Any) -> bool:
    return is_number(operand) or is_exactly(operand, dtype)


def casts_safely(operand: Any, dtype: Any) -> bool:
    """As in NumPy, a Python number takes any size of its kind."""
    if hasattr(operand, "dtype"):
        return np.can_cast(operand.dtype, dtype)
    return type(operand) is int or casts_on_host(operand, dtype)


def casts_on_host(operand: Any, dtype: Any) -> bool:
    if isinstance(operand, DeviceNDArray):
        return is_exactly(operand, dtype)
    return np.can_cast(_dtype_of(operand), dtype, "same_kind")


def choose(
    name: str,
    declared: Sequence[types.Signature],
    inputs: Sequence[Any],
    fits: Callable[[Any, Any], bool],
) -> types.Signature:
    """The signature of their very types, or else the first that they fit."""
    for test in is_exactly, fits:
        for signature in declared:
            if all(map(test, inputs, map(element_dtype, signature.args))):
                return signature
    raise signatures.no_match(name, declared, list(map(_dtype_of, inputs)))


def to_device(called: str, operand: Any, stream: Stream) -> DeviceNDArray:
    if isinstance(operand, DeviceNDArray):
        return operand
    return DeviceNDArray.from_host(called, operand, names.of_value(operand), stream)


def any_on_device(operands: Sequence[Any]) -> bool:
    return any(isinstance(operand, DeviceNDArray) for operand in operands)
