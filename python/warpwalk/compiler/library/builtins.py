"""Python's own functions, the `operator` module, and the attributes of numbers."""

from __future__ import annotations

from functools import reduce
from typing import TYPE_CHECKING

from warpwalk.compiler import layout
from warpwalk.compiler.arithmetic import binary, choose, unary
from warpwalk.compiler.casts import cast, scalar, truth
from warpwalk.compiler.comparisons import compare, joined
from warpwalk.compiler.flow import common_type
from warpwalk.compiler.iteration import length_of
from warpwalk.compiler.library.tables import FUNCTIONS, Build, attribute, function
from warpwalk.compiler.objects import as_type
from warpwalk.compiler.promotion import (
    COMPLEXES,
    REALS,
    SIGNED,
    UNSIGNED,
    Overloads,
    alike,
    is_number,
)
from warpwalk.compiler.routines import arrays, reals
from warpwalk.compiler.subscripts import get_item
from warpwalk.compiler.values import (
    NONE,
    Array,
    Compound,
    Scalar,
    Static,
    Value,
    constant,
    construct,
    items_of,
    tuple_of,
)
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.numba.types import (
    boolean,
    complex64,
    complex128,
    float32,
    float64,
    int32,
    int64,
    uint64,
)

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame

# Conversions


@function("cast")
def _cast(frame: Frame, type: Static, value: Value) -> Value:
    assert isinstance(type.object, types.Sized)
    if isinstance(value, Array):
        frame.refuse(msg("numba-whole-array", operation=frame.called))
    return cast(frame, value, type.object)


@function("int")
def _int(frame: Frame, x: Value) -> Value:
    frame.describe(frame.span, form="Cast", operand=x.span)
    return x if isinstance(x.type, types.Integer) else cast(frame, x, int64)


@function("float")
def _float(frame: Frame, x: Value) -> Value:
    """A float32 stays one."""
    if isinstance(x, Static) and isinstance(x.object, str):
        try:
            return constant(float(x.object), float64)
        except ValueError:
            pass
    frame.describe(frame.span, form="Cast", operand=x.span)
    if x.type == boolean:
        frame.refuse(msg("numba-float-of-bool"))
    return x if isinstance(x.type, types.Float) else cast(frame, x, float64)


@function("bool", "operator.truth")
def _bool(frame: Frame, x: Value) -> Value:
    return cast(frame, truth(frame, x), boolean)


@function("complex")
def _complex(frame: Frame, real: Value, imag: Value | None = None) -> Value:
    type = complex64 if real.type == (imag or real).type == float32 else complex128
    if imag is None:
        return cast(frame, real, type)
    return Compound(type, [scalar(frame, part, type.underlying_float) for part in (real, imag)])


@function("type")
def _type(frame: Frame, x: Value) -> Value:
    return Static(x.type)


_PYTHON_TYPES: dict[object, type[types.Type]] = {
    bool: types.Boolean,
    int: types.Integer,
    float: types.Float,
    complex: types.Complex,
    tuple: types.Tuple,
}


@function("isinstance")
def _is_instance(frame: Frame, x: Value, classes: Value) -> Value:
    def matches(wanted: Value) -> bool:
        kind = _PYTHON_TYPES.get(wanted.object) if isinstance(wanted, Static) else None
        if kind is None and as_type(wanted) is None:
            frame.lack(msg("numba-lacks-function", name=f"isinstance(..., {wanted.type.name})"))
        return isinstance(x.type, kind) if kind else as_type(wanted) == x.type

    return constant(any(map(matches, items_of(classes) or [classes])), boolean)


# Sequences

_RANGES = {count: Overloads(*alike((int32, int64, uint64), count)) for count in (1, 2, 3)}


@function("range")
def _range(
    frame: Frame, start: Value, stop: Value | None = None, step: Value | None = None
) -> Value:
    given = [each for each in (start, stop, step) if each is not None]
    type, *_ = choose(frame, "range", _RANGES[len(given)], *given)
    if isinstance(step, Scalar) and step.known == 0:
        frame.refuse(msg("numba-zero-step"), step.span)
    bounds = [layout.ZERO, start] if stop is None else [start, stop]
    return construct("range", *(cast(frame, each, type) for each in (*bounds, step or layout.ONE)))


@function("slice")
def _slice(frame: Frame, start: Value, stop: Value | None = None, step: Value = NONE) -> Value:
    return construct("slice", *([NONE, start] if stop is None else [start, stop]), step)


@function("enumerate")
def _enumerate(frame: Frame, iterable: Value, start: Value = layout.ZERO) -> Value:
    return construct("enumerate", iterable, start)


@function("zip")
def _zip(frame: Frame, first: Value, *others: Value) -> Value:
    return construct("zip", first, *others)


@function("cuda.literal_unroll")
def _literal_unroll(frame: Frame, container: Value) -> Value:
    return construct("literal_unroll", _tuple(frame, container))


@function("tuple")
def _tuple(frame: Frame, iterable: Value) -> Value:
    if items_of(iterable) is None:
        frame.refuse(msg("numba-not-a-tuple", type=iterable.type.name), iterable.span)
    return iterable


@function("len")
def _len(frame: Frame, sequence: Value) -> Value:
    return length_of(frame, sequence)


@function("sum")
def _sum(frame: Frame, iterable: Value, start: Value = layout.ZERO) -> Value:
    if (items := items_of(iterable)) is None:
        return frame.call(arrays.builtin_sum, iterable, start)
    return reduce(lambda a, b: binary(frame, "+", a, b), items, start)


def _of_all(sign: str) -> Build:
    def build(frame: Frame, iterable: Value) -> Value:
        if isinstance(iterable, Array):
            return frame.call(arrays.every if sign == "&" else arrays.some, iterable)
        return joined(
            frame, sign, (_bool(frame, item) for item in items_of(_tuple(frame, iterable)) or ())
        )

    return build


FUNCTIONS.update(all=_of_all("&"), any=_of_all("|"))

# Numbers


def extreme(frame: Frame, smallest: bool, a: Value, b: Value) -> Value:
    """Of two floats, a NaN loses. Otherwise the first stays unless the second beats it."""
    type = common_type([a, b])
    if not isinstance(type, types.Sized) or not isinstance(a, Scalar) or not isinstance(b, Scalar):
        frame.refuse(
            msg("numba-no-overload", operation=frame.called, types=f"{a.type.name}, {b.type.name}")
        )
    x, y = scalar(frame, a, type), scalar(frame, b, type)
    if isinstance(type, types.Integer):
        return (layout.smaller if smallest else layout.larger)(frame, x, y)
    if a.type in REALS and b.type in REALS:
        return frame.native("fmin" if smallest else "fmax", [x, y], type)
    return layout.select(frame, compare(frame, "<" if smallest else ">", y, x), y, x)


def _min_or_max(smallest: bool) -> Build:
    def build(frame: Frame, first: Value, *others: Value) -> Value:
        items = (first, *others) if others else items_of(first)
        if items:
            return reduce(lambda a, b: extreme(frame, smallest, a, b), items)
        if not isinstance(first, Array) or first.type.ndim != 1:
            frame.refuse(msg("numba-no-overload", operation=frame.called, types=first.type.name))
        return frame.call(arrays.least if smallest else arrays.greatest, first)

    return build


FUNCTIONS.update(min=_min_or_max(True), max=_min_or_max(False))

_MAGNITUDES = Overloads(
    *alike((*SIGNED, *UNSIGNED, *REALS), 1),
    *((type.underlying_float, type) for type in COMPLEXES),
)


@function("abs", "operator.abs")
def absolute(frame: Frame, x: Value) -> Value:
    if x.type == types.float16:
        return cast(frame, absolute(frame, cast(frame, x, float32)), x.type)
    result, type = choose(frame, frame.called, _MAGNITUDES, x)
    parts = cast(frame, x, type).leaves()
    if not isinstance(type, types.Integer):
        return frame.native("hypot" if len(parts) == 2 else "fabs", parts, result)
    if not type.signed:
        return parts[0]
    wide = scalar(frame, parts[0], int64)
    return cast(frame, layout.larger(frame, wide, unary(frame, "-", wide).leaves()[0]), result)


_ROUNDINGS = Overloads(*alike(REALS, 1))


@function("round")
def _round(frame: Frame, number: Value, ndigits: Value | None = None) -> Value:
    type, _ = choose(frame, "round", _ROUNDINGS, number)
    value = scalar(frame, number, type)
    if ndigits is None:
        return cast(frame, frame.native("rint", [value], type), int64)
    return cast(frame, frame.call(reals.round_to, value, scalar(frame, ndigits, int64)), type)


_DIVMODS = Overloads(*alike((int64, uint64, *REALS), 2))


@function("divmod")
def _divmod(frame: Frame, x: Value, y: Value) -> Value:
    type, *_ = choose(frame, "divmod", _DIVMODS, x, y)
    x, y = cast(frame, x, type), cast(frame, y, type)
    return tuple_of(binary(frame, sign, x, y) for sign in ("//", "%"))


@attribute("number.real")
def real_part(frame: Frame, number: Value) -> Value:
    if not is_number(number.type):
        frame.refuse(msg("numba-no-overload", operation=frame.called, types=number.type.name))
    return number.leaves()[0]


@attribute("number.imag")
def imaginary_part(frame: Frame, number: Value) -> Value:
    zero = cast(frame, layout.ZERO, real_part(frame, number).type)
    return number.items[1] if isinstance(number, Compound) else zero


@function("number.conjugate")
def conjugate(frame: Frame, number: Value) -> Value:
    if not isinstance(number.type, types.Complex):
        return real_part(frame, number)
    real, imaginary = number.leaves()
    return Compound(number.type, [real, unary(frame, "-", imaginary)])


FUNCTIONS["number.item"] = lambda frame, number: number

# The operator module

_BINARY = {"add": "+", "sub": "-", "mul": "*", "truediv": "/", "floordiv": "//", "mod": "%"} | {
    "pow": "**",
    "lshift": "<<",
    "rshift": ">>",
    "and_": "&",
    "or_": "|",
    "xor": "^",
}
_COMPARISONS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">=", "eq": "==", "ne": "!="}
_UNARY = {"neg": "-", "pos": "+", "invert": "~", "not_": "not"}


def binary_operator(sign: str) -> Build:
    apply = compare if sign in _COMPARISONS.values() else binary
    return lambda frame, a, b: apply(frame, sign, a, b)


def unary_operator(sign: str) -> Build:
    return lambda frame, a: unary(frame, sign, a)


for _name, _sign in _BINARY.items():
    FUNCTIONS[f"operator.{_name}"] = FUNCTIONS[f"operator.i{_name.rstrip('_')}"] = binary_operator(
        _sign
    )
FUNCTIONS.update((f"operator.{name}", binary_operator(sign)) for name, sign in _COMPARISONS.items())
FUNCTIONS.update((f"operator.{name}", unary_operator(sign)) for name, sign in _UNARY.items())
FUNCTIONS["operator.getitem"] = lambda frame, a, b: get_item(frame, a, b)
FUNCTIONS["pow"] = binary_operator("**")
