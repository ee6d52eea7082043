"""Python's objects as device code sees them. They are constants from the time it is compiled."""

from __future__ import annotations

import enum
from typing import TYPE_CHECKING, Any

import numpy as np

from warpwalk.compiler import ir
from warpwalk.compiler.values import Array, Compound, Scalar, Static, Value, constant, tuple_of
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.cuda.intrinsics import Intrinsic

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

_MODULES = {"builtins": "", "math": "math.", "cmath": "cmath.", "_operator": "operator."}


def value_of(frame: Frame, thing: Any, name: str) -> Value:
    if isinstance(thing, Value):
        return thing
    if isinstance(thing, enum.Enum):
        thing = thing.value
    if isinstance(thing, tuple):
        return tuple_of((value_of(frame, x, name) for x in thing), getattr(thing, "_fields", ()))
    if isinstance(thing, list | dict | set):
        frame.refuse(msg("numba-global-container", name=name, type=type(thing).__name__))
    if hasattr(type(thing), "as_argument"):
        return _device_array(frame, thing)
    if isinstance(thing, str) or not isinstance(
        thing, int | float | complex | np.generic | np.ndarray
    ):
        return Static(thing)
    try:
        found = types.typeof(thing)
    except ValueError:
        if isinstance(thing, int):
            frame.refuse(msg("numba-huge-integer"))
        frame.lack(msg("numba-dtype", dtype=str(getattr(thing, "dtype", ""))))
    if isinstance(found, types.Array | types.Record):
        return _constant_array(frame, thing, name)
    if isinstance(found, types.Complex):
        parts = complex(thing).real, complex(thing).imag
        return Compound(found, [constant(part, found.underlying_float) for part in parts])
    assert isinstance(found, types.Sized)
    number = constant(thing, found)  # type: ignore[arg-type]
    number.literal = type(thing) is int
    return number


def _device_array(frame: Frame, array: Any) -> Value:
    type = types.typeof(array)
    assert isinstance(type, types.Array)
    pointer, shape, strides = array.as_argument()
    base = frame.imported(ir.DeviceArray(pointer, ir.Pointer(type.name, type.dtype)))
    return Array(
        type, base, map(constant, shape), map(constant, strides if type.layout == "A" else ())
    )


def _constant_array(frame: Frame, array: Any, name: str) -> Value:
    dtype = types.from_dtype(array.dtype)
    held = types.NestedArray(dtype, array.shape) if array.shape else dtype
    data = array.tobytes()
    storage = frame.unit.storage((name, held, data), "Constant", name, held, frame.span)
    storage.data = data
    base = Scalar(ir.Pointer(dtype.name, dtype), ir.Address(storage))
    if not isinstance(array, np.ndarray):
        return Compound(dtype, [base])
    type = types.Array(dtype, len(array.shape), "C", readonly=True)
    return Array(type, base, map(constant, array.shape))


def library_name(thing: object) -> str | None:
    """Such as "math.sqrt", "np.sqrt" or "cuda.grid", however it was imported."""
    name = getattr(thing, "__name__", None)
    if not isinstance(name, str) or isinstance(thing, Intrinsic):
        return name
    module = getattr(thing, "__module__", None)
    if module in _MODULES:
        return _MODULES[module] + name
    if name == "prange" and str(module).startswith("warpwalk."):
        return "range"
    return f"np.{name}" if vars(np).get(name) is thing else None


def as_type(value: Value) -> types.Sized | None:
    """For `float32`, `np.float32` or a dtype."""
    thing = value.object if isinstance(value, Static) else None
    if isinstance(thing, types.Sized):
        return thing
    if isinstance(thing, np.dtype) or (isinstance(thing, type) and issubclass(thing, np.generic)):
        try:
            return types.from_dtype(thing)
        except (TypeError, ValueError):  # an abstract type, or one such as np.str_
            return None
    return None
