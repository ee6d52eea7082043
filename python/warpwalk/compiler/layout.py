"""The arithmetic that nobody wrote, on extents, strides and addresses. Constants are folded."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import TYPE_CHECKING

from warpwalk.compiler import ir
from warpwalk.compiler.values import Array, Scalar, constant
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.builder import Builder
    from warpwalk.sources import Span

ZERO = constant(0)
ONE = constant(1)
_LONGEST_STEP = 1 << 31  # in bytes, that an instruction holds in itself


def fixed(value: Scalar) -> int | None:
    return int(value.known) if value.is_constant and value.known is not None else None


def _keeping_sign(result: Scalar, a: Scalar, b: Scalar) -> Scalar:
    result.natural = a.natural and b.natural
    return result


def add(code: Builder, a: Scalar, b: Scalar) -> Scalar:
    x, y = fixed(a), fixed(b)
    if x is not None and y is not None:
        return constant(x + y)
    return b if x == 0 else a if y == 0 else _keeping_sign(code.compute("Add", a, b), a, b)


def subtract(code: Builder, a: Scalar, b: Scalar) -> Scalar:
    y = fixed(b)
    return code.compute("Sub", a, b) if y is None else add(code, a, constant(-y))


def multiply(code: Builder, a: Scalar, b: Scalar) -> Scalar:
    x, y = fixed(a), fixed(b)
    if 0 in (x, y) or (x is not None and y is not None):
        return constant((x or 0) * (y or 0))
    return b if x == 1 else a if y == 1 else _keeping_sign(code.compute("Mul", a, b), a, b)


def divide(code: Builder, a: Scalar, b: Scalar) -> Scalar:
    """Rounds down."""
    x, y = fixed(a), fixed(b)
    if x is not None and y:
        return constant(x // y)
    return a if y == 1 else _keeping_sign(code.compute("Div", a, b, flags=ir.FLOORED), a, b)


def product(code: Builder, factors: Sequence[Scalar]) -> Scalar:
    return reduce(lambda a, b: multiply(code, a, b), factors, ONE)


def select(code: Builder, test: Scalar, a: Scalar, b: Scalar) -> Scalar:
    """`a if test else b` for a bool, with no branch: the device has an instruction for it."""
    if test.is_constant:
        return a if test.known else b
    word = types.uint64 if a.type.itemsize == 8 else types.uint32
    x, y = (Scalar(word, each.operand, each.span) for each in (a, b))
    if word == types.uint64:
        test = code.result_of(code.emit("Convert", "U64", test, None, **{"from": "Bool"}), word)
    chosen = code.compute("Add", code.compute("Mul", code.compute("Sub", x, y), test), y)
    if isinstance(a.type, types.Float):  # so that the simulator shows it as one
        return code.move(Scalar(a.type, chosen.operand), ir.Register())
    return _keeping_sign(Scalar(a.type, chosen.operand), a, b)


def smaller(code: Builder, a: Scalar, b: Scalar) -> Scalar:
    if a.is_constant and b.is_constant:
        return b if (b.known or 0) < (a.known or 0) else a
    return select(code, code.compare("Lt", b, a), b, a)


def larger(code: Builder, a: Scalar, b: Scalar) -> Scalar:
    if a.is_constant and b.is_constant:
        return b if (b.known or 0) > (a.known or 0) else a
    result = select(code, code.compare("Gt", b, a), b, a)
    result.natural = a.natural or b.natural
    return result


def strides_of(code: Builder, array: Array) -> Sequence[Scalar]:
    if array.type.layout == "A":
        return array.strides
    order = -1 if array.type.layout == "C" else 1
    strides = [constant(array.type.dtype.itemsize)]
    for extent in array.shape[::order][:-1]:
        strides.append(multiply(code, strides[-1], extent))
    return strides[: array.type.ndim][::order]


def advance(code: Builder, base: Scalar, index: Scalar, step: Scalar, root: Span | None) -> Scalar:
    """The address that lies `index` steps of that many bytes on."""
    count, size = fixed(index), fixed(step)
    if count == 0:
        return base
    if count is not None and size is not None and isinstance(base.operand, ir.Address):
        storage, offset = base.operand
        if offset + count * size >= 0:
            return Scalar(base.type, ir.Address(storage, offset + count * size))
    if size is None or not 0 < size < _LONGEST_STEP:
        index, size = multiply(code, index, step), 1
    return code.result_of(code.emit("Index", "I64", base, index, imm=size, array=root), base.type)


def address_of(code: Builder, array: Array, indices: Sequence[Scalar]) -> Scalar:
    """There is an index for each axis, and it is in range."""
    address = array.base
    order = 1 if array.type.layout == "C" else -1
    extents = array.shape[::order]
    if array.type.layout == "A" or all(extent.is_constant for extent in extents[1:]):
        for index, stride in zip(indices, strides_of(code, array), strict=True):
            address = advance(code, address, index, stride, array.root)
        return address
    flat = ZERO
    for index, extent in zip(indices[::order], extents, strict=True):
        flat = add(code, multiply(code, flat, extent), index)
    return advance(code, address, flat, constant(array.type.dtype.itemsize), array.root)


def unravel(code: Builder, flat: Scalar, shape: Sequence[Scalar]) -> list[Scalar]:
    """The indices of the element that is so far on in C's order."""
    indices = []
    for extent in shape[:0:-1]:
        indices.append(code.compute("Rem", flat, extent))
        flat = divide(code, flat, extent)
    return [flat, *indices[::-1]][: len(shape)]
