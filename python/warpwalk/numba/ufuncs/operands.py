"""What both kinds of ufunc do with their arguments."""

from __future__ import annotations

from collections.abc import Sequence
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


def _fits_on_device(operand: Any, dtype: Any) -> bool:
    return is_number(operand) or operand.dtype == dtype


def _fits_on_host(operand: Any, dtype: Any) -> bool:
    """As in NumPy, a Python number takes any size of its kind."""
    casting: Any = "safe" if hasattr(operand, "dtype") else "same_kind"
    unsigned = type(operand) is int and dtype.kind == "u"
    return unsigned or np.can_cast(_dtype_of(operand), dtype, casting)


def choose(
    name: str, declared: Sequence[types.Signature], inputs: Sequence[Any], *, on_device: bool
) -> types.Signature:
    """The signature of their very types, or else the first that they fit."""
    fits = _fits_on_device if on_device else _fits_on_host
    for test in (lambda operand, dtype: _dtype_of(operand) == dtype, fits):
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
