"""The ufuncs. A kernel is a function of C's where Python has one, as it then runs at C's speed."""

from __future__ import annotations

import builtins
import cmath
import math
import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from warpwalk.numpy._ufunc import Kernel, Unanswerable, ufunc

_NUMBERS = "biufc"
_parts = operator.attrgetter("real", "imag")  # by which complex numbers are ordered


def _same(x: Any) -> Any:
    return x


def _nan(*_: Any) -> float:
    return math.nan


def _over_zero(x: Any, y: Any) -> Any:
    if isinstance(x, complex) or isinstance(y, complex):
        return complex(_over_zero(x.real, 0.0), _over_zero(x.imag, 0.0))
    return x * math.copysign(math.inf, y)


def _integer_power(x: int, y: int) -> int:
    if y < 0:
        raise Unanswerable("Integers to negative integer powers are not allowed.")
    return builtins.pow(x, y, 1 << 64) if y > 64 else int(x**y)


def _odd_power(x: Any, y: Any) -> Any:
    if isinstance(x, complex) or isinstance(y, complex):
        return complex(math.nan, math.nan)
    if x < 0 and y % 1:
        return math.nan
    return math.copysign(math.inf, x if y % 2 == 1 else 1)


def _integer_fmod(x: int, y: int) -> int:
    return -(-x % builtins.abs(y)) if x < 0 else x % builtins.abs(y)


def _ordering(compare: Kernel) -> dict[str, Kernel]:
    return {"biuf": compare, "c": lambda x, y: compare(_parts(x), _parts(y))}


def _whole(rounding: Callable[[float], int]) -> Kernel:
    return lambda x: (float(rounding(x)) or x * 0.0) if -1e18 < x < 1e18 else x


def _rint_complex(z: complex) -> complex:
    return complex(_rint(z.real), _rint(z.imag))


def _log_special(pole: float) -> Kernel:
    return lambda x: -math.inf if x == pole else math.nan


def _cube_root(x: float) -> float:
    if not x or not math.isfinite(x):
        return x
    root = math.copysign(math.pow(builtins.abs(x), 1 / 3), x)
    return root - (root - x / (root * root)) / 3


def _log_add_exp(x: float, y: float) -> float:
    return x + math.log(2) if x == y else max(x, y) + math.log1p(math.exp(-builtins.abs(x - y)))


def _analytic(name: str, python: str = "", special: Kernel = _nan) -> ufunc:
    python = python or name
    kernels = {"f": getattr(math, python), "c": getattr(cmath, python, None)}
    return ufunc(name, 1, kernels, special=special)


def _test(name: str, nin: int, kernels: dict[str, Kernel], identity: Any = None) -> ufunc:
    return ufunc(name, nin, kernels, result="bool", identity=identity)


_rint = _whole(round)
_NO_MINUS = (
    "numpy boolean subtract, the `-` operator, is not supported, use the bitwise_xor, "
    "the `^` operator, or the logical_xor function instead."
)
_NO_NEGATIVE = (
    "The numpy boolean negative, the `-` operator, is not supported, "
    "use the `~` operator or the logical_not function instead."
)

add = ufunc("add", 2, {"b": operator.or_, "iufc": operator.add}, identity=0)
subtract = ufunc("subtract", 2, {"b": _NO_MINUS, "iufc": operator.sub})
multiply = ufunc("multiply", 2, {"b": operator.and_, "iufc": operator.mul}, identity=1)
divide = ufunc("divide", 2, {"fc": operator.truediv}, special=_over_zero, result="quotient")
floor_divide = ufunc("floor_divide", 2, {"iuf": operator.floordiv}, special=_over_zero)
remainder = ufunc("remainder", 2, {"iuf": operator.mod}, special=_nan)
fmod = ufunc("fmod", 2, {"iu": _integer_fmod, "f": math.fmod}, special=_nan)
power = ufunc(
    "power",
    2,
    {"iu": _integer_power, "f": math.pow, "c": lambda x, y: complex(x) ** y},
    special=_odd_power,
)
negative = ufunc("negative", 1, {"b": _NO_NEGATIVE, "iufc": operator.neg})
positive = ufunc("positive", 1, {"b": None, "iufc": operator.pos})
absolute = ufunc("absolute", 1, {_NUMBERS: builtins.abs}, result="real")
fabs = ufunc("fabs", 1, {"f": math.fabs})
square = ufunc("square", 1, {"iufc": lambda x: x * x})
reciprocal = ufunc(
    "reciprocal",
    1,
    {"iu": lambda x: int(1 / x), "fc": lambda x: 1 / x},
    special=lambda x: _over_zero(1.0, x),
)
sign = ufunc(
    "sign",
    1,
    {
        "b": None,
        "iuf": lambda x: (x > 0) - (x < 0) if x == x else x,
        "c": lambda z: z and z / builtins.abs(z),
    },
)
conjugate = ufunc("conjugate", 1, {"iufc": lambda x: x.conjugate()})
gcd = ufunc("gcd", 2, {"b": None, "iu": math.gcd}, identity=0)
lcm = ufunc("lcm", 2, {"b": None, "iu": math.lcm})

maximum = ufunc(
    "maximum", 2, {"biuf": lambda x, y: x if x > y or x != x else y, "c": partial(max, key=_parts)}
)
minimum = ufunc(
    "minimum", 2, {"biuf": lambda x, y: x if x < y or x != x else y, "c": partial(min, key=_parts)}
)
fmax = ufunc("fmax", 2, {"biuf": lambda x, y: x if x >= y or y != y else y})
fmin = ufunc("fmin", 2, {"biuf": lambda x, y: x if x <= y or y != y else y})

floor = ufunc("floor", 1, {"biu": _same, "f": _whole(math.floor)})
ceil = ufunc("ceil", 1, {"biu": _same, "f": _whole(math.ceil)})
trunc = ufunc("trunc", 1, {"biu": _same, "f": _whole(math.trunc)})
rint = ufunc("rint", 1, {"f": _rint, "c": _rint_complex})

sqrt = _analytic("sqrt")
cbrt = ufunc("cbrt", 1, {"f": getattr(math, "cbrt", _cube_root)})
exp = _analytic("exp", special=lambda x: math.inf)
exp2 = ufunc("exp2", 1, {"fc": lambda x: 2.0**x})
expm1 = _analytic("expm1", special=lambda x: math.inf)
log = _analytic("log", special=_log_special(0))
log2 = _analytic("log2", special=_log_special(0))
log10 = _analytic("log10", special=_log_special(0))
log1p = _analytic("log1p", special=_log_special(-1))
logaddexp = ufunc("logaddexp", 2, {"f": _log_add_exp}, identity=-math.inf)
sin = _analytic("sin")
cos = _analytic("cos")
tan = _analytic("tan")
arcsin = _analytic("arcsin", "asin")
arccos = _analytic("arccos", "acos")
arctan = _analytic("arctan", "atan")
sinh = _analytic("sinh", special=lambda x: x * math.inf)
cosh = _analytic("cosh", special=lambda x: math.inf)
tanh = _analytic("tanh")
arcsinh = _analytic("arcsinh", "asinh")
arccosh = _analytic("arccosh", "acosh")
arctanh = _analytic("arctanh", "atanh", lambda x: x * math.inf if x in (1, -1) else math.nan)
arctan2 = ufunc("arctan2", 2, {"f": math.atan2})
hypot = ufunc("hypot", 2, {"f": math.hypot}, identity=0)
copysign = ufunc("copysign", 2, {"f": math.copysign})
heaviside = ufunc("heaviside", 2, {"f": lambda x, y: y if x == 0 else x if x != x else x > 0})
degrees = ufunc("degrees", 1, {"f": math.degrees})
radians = ufunc("radians", 1, {"f": math.radians})

bitwise_and = ufunc("bitwise_and", 2, {"biu": operator.and_}, identity=-1)
bitwise_or = ufunc("bitwise_or", 2, {"biu": operator.or_}, identity=0)
bitwise_xor = ufunc("bitwise_xor", 2, {"biu": operator.xor}, identity=0)
invert = ufunc("invert", 1, {"b": operator.not_, "iu": operator.invert})
left_shift = ufunc("left_shift", 2, {"iu": lambda x, n: x << n if 0 <= n < 64 else 0})
right_shift = ufunc("right_shift", 2, {"iu": lambda x, n: x >> (n if n >= 0 else 64)})

equal = _test("equal", 2, {_NUMBERS + "V": operator.eq})
not_equal = _test("not_equal", 2, {_NUMBERS + "V": operator.ne})
less = _test("less", 2, _ordering(operator.lt))
less_equal = _test("less_equal", 2, _ordering(operator.le))
greater = _test("greater", 2, _ordering(operator.gt))
greater_equal = _test("greater_equal", 2, _ordering(operator.ge))
logical_and = _test("logical_and", 2, {"b": operator.and_, "iufc": lambda x, y: x and y}, True)
logical_or = _test("logical_or", 2, {"b": operator.or_, "iufc": lambda x, y: x or y}, False)
logical_xor = _test("logical_xor", 2, {_NUMBERS: lambda x, y: bool(x) != bool(y)}, False)
logical_not = _test("logical_not", 1, {_NUMBERS: operator.not_})
isnan = _test("isnan", 1, {"biuf": math.isnan, "c": cmath.isnan})
isinf = _test("isinf", 1, {"biuf": math.isinf, "c": cmath.isinf})
isfinite = _test("isfinite", 1, {"biuf": math.isfinite, "c": cmath.isfinite})
signbit = _test("signbit", 1, {"f": lambda x: math.copysign(1, x) < 0})

abs, pow, mod, true_divide, conj, fix = absolute, power, remainder, divide, conjugate, trunc
asin, acos, atan, atan2 = arcsin, arccos, arctan, arctan2
asinh, acosh, atanh = arcsinh, arccosh, arctanh
rad2deg, deg2rad, bitwise_not = degrees, radians, invert


def divmod(x: Any, y: Any) -> tuple[Any, Any]:
    return floor_divide(x, y), remainder(x, y)
