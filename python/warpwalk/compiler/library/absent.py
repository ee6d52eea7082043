"""What to say of a function that is in no table."""

from __future__ import annotations

from typing import TYPE_CHECKING, NoReturn

from warpwalk.messages import msg

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

_ALLOCATING = """
    arange array asarray ascontiguousarray concatenate copy cumsum diff empty empty_like eye full
    full_like hstack identity linspace ones ones_like outer sort argsort stack unique vstack
    zeros zeros_like
"""
_ALLOCATING_METHODS = "argsort astype copy cumprod cumsum flatten nonzero sort tolist"
_WHOLE_ARRAY = ("np.dot", "np.matmul", "np.inner", "np.vdot", "array.dot")

_MAKE_ARRAYS = {
    *(f"np.{name}" for name in _ALLOCATING.split()),
    *(f"array.{name}" for name in _ALLOCATING_METHODS.split()),
}

_IN_MATH = "ceil exp exp2 expm1 fabs floor isfinite isinf log1p sqrt trunc"

# What to write in place of one that Numba has for the host alone.
_INSTEAD = {
    **{f"np.{name}": f"math.{name}(x)" for name in _IN_MATH.split()},
    "np.absolute": "abs(x)",
    "np.abs": "abs(x)",
    "np.power": "x ** y",
    "np.square": "x * x",
    "np.add": "x + y",
    "np.subtract": "x - y",
    "np.multiply": "x * y",
    "np.negative": "-x",
    "np.floor_divide": "x // y",
    "np.remainder": "x % y",
    "np.mod": "x % y",
    "np.rint": "round(x)",
    "np.cbrt": "cuda.cbrt(x)",
    "np.sign": "(x > 0) - (x < 0)",
    "np.copysign": "math.copysign(x, y)",
    "np.fmod": "math.fmod(x, y)",
    **dict.fromkeys(("np.min", "np.amin", "array.min"), "min(a)"),
    **dict.fromkeys(("np.max", "np.amax", "array.max"), "max(a)"),
    **dict.fromkeys(("np.ravel", "array.ravel"), "a.reshape(a.size)"),
    "np.round": "round(x)",
    "np.clip": "min(max(x, low), high)",
    "np.where": "x if condition else y",
    "any": "a.any()",
    "all": "a.all()",
    "reversed": "range(n - 1, -1, -1)",
}

REFUSED = {*_MAKE_ARRAYS, *_WHOLE_ARRAY, *_INSTEAD}

# Numba compiles these for the device.
_LACKED = {"iter", "next", "map", "filter", "hash", "np.nditer"}


def refuse(frame: Frame, name: str) -> NoReturn:
    if name in _WHOLE_ARRAY:
        frame.refuse(msg("numba-whole-array", operation=name))
    if name in _INSTEAD:
        frame.refuse(msg("numba-use-instead", name=name, instead=_INSTEAD[name]))
    if name in _MAKE_ARRAYS:
        frame.refuse(msg("numba-allocation", name=name))
    if name in ("list", "dict", "set", "sorted"):
        frame.refuse(msg("numba-container", kind="list" if name == "sorted" else name))
    if name in ("str", "format", "repr"):
        frame.refuse(msg("numba-formatted-text"))
    if name == "breakpoint":
        frame.lack(msg("numba-lacks-breakpoint"))
    if name in _LACKED or name.startswith(("np.", "cmath.", "cuda.libdevice.", "cuda.fp16.")):
        frame.lack(msg("numba-lacks-function", name=name))
    if name.startswith("cuda."):
        frame.refuse(msg("numba-not-callable", type=name))
    frame.refuse(msg("numba-host-function", name=name))
