"""What an expression gives while compiling: a type, and the operands that hold its parts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from warpwalk.compiler.ir import Bits, Operand, Pointer, Register
from warpwalk.compiler.numbers import Real, bits_of, coerce
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.sources import Span

HIDDEN = "#"  # in the name of a part that the learner is not shown


class Value:
    """`span` is the expression that gave it, if the learner wrote one."""

    __slots__ = ()
    type: types.Type
    span: Span | None = None

    def parts(self, name: str) -> Iterator[tuple[str, Scalar]]:
        """Each word that it is made of, and what to call that if the whole has this name."""
        return iter(())

    def leaves(self) -> list[Scalar]:
        return [leaf for _, leaf in self.parts("")]

    def rebuilt(self, leaves: Iterator[Scalar]) -> Value:
        """The same, made of other words."""
        return self

    def at(self, span: Span | None) -> Value:
        return self


class Scalar(Value):
    """A number or an address in one operand, and what is known of it."""

    __slots__ = ("known", "literal", "natural", "operand", "span", "type", "wide")
    type: types.Sized

    def __init__(self, type: types.Sized, operand: Operand, span: Span | None = None) -> None:
        self.type = type
        self.operand = operand
        self.span = span
        self.known: Real | None = None  # its value, though that may be in a register
        self.literal = False  # Numba knows the value too, and takes it for a shape
        self.natural = False  # not negative, unless it has overflowed
        self.wide = False  # an int32 whose register holds it as an int64 too

    @property
    def is_constant(self) -> bool:
        return isinstance(self.operand, Bits)

    def parts(self, name: str) -> Iterator[tuple[str, Scalar]]:
        yield name, self

    def rebuilt(self, leaves: Iterator[Scalar]) -> Scalar:
        return next(leaves)

    def at(self, span: Span | None) -> Scalar:
        return self.held_in(self.operand, span)

    def held_in(self, operand: Operand, span: Span | None) -> Scalar:
        copy = Scalar(self.type, operand, span)
        copy.known, copy.literal = self.known, self.literal
        copy.natural, copy.wide = self.natural, self.wide
        return copy

    def vague(self) -> Scalar:
        """Without what may not hold in a loop's later rounds."""
        if self.is_constant:
            return self
        copy = Scalar(self.type, self.operand, self.span)
        copy.wide = self.wide
        return copy


def constant(value: Real, type: types.Sized = types.int64, span: Span | None = None) -> Scalar:
    value = coerce(value, type)
    made = Scalar(type, Bits(bits_of(value, type)), span)
    made.known = value
    made.natural = value >= 0
    return made


class Construct(types.Type):
    """The type of a range, a slice, a bound method or the like, by its kind and its items."""

    def __init__(self, kind: str, items: Iterable[types.Type]) -> None:
        self.kind = kind
        self.types = tuple(items)
        super().__init__(kind, (kind, self.types))


class Compound(Value):
    """A tuple, a complex number, a Construct, or a record, whose one item is its address."""

    __slots__ = ("items", "span", "type")

    def __init__(self, type: types.Type, items: Iterable[Value], span: Span | None = None) -> None:
        self.type = type
        self.items = tuple(items)
        self.span = span

    def parts(self, name: str) -> Iterator[tuple[str, Scalar]]:
        for index, item in enumerate(self.items):
            yield from item.parts(name + self._suffix(index))

    def _suffix(self, index: int) -> str:
        if isinstance(self.type, types.Tuple):
            return f".{self.type.fields[index]}" if self.type.fields else f"[{index}]"
        if isinstance(self.type, types.Complex):
            return (".real", ".imag")[index]
        is_whole = isinstance(self.type, types.Record) or (kind_of(self), index) == ("optional", 1)
        return "" if is_whole else f"{HIDDEN}{index}"

    def rebuilt(self, leaves: Iterator[Scalar]) -> Compound:
        return Compound(self.type, [item.rebuilt(leaves) for item in self.items], self.span)

    def at(self, span: Span | None) -> Compound:
        return Compound(self.type, self.items, span)


def tuple_of(items: Iterable[Value], fields: tuple[str, ...] = ()) -> Compound:
    items = tuple(items)
    return Compound(types.Tuple((item.type for item in items), fields), items)


def optional(type: types.Type) -> Construct:
    """None, or else a value of that type. Its first item says that there is a value."""
    return Construct("optional", (types.boolean, type))


def payload(type: types.Type) -> types.Type:
    """What an optional holds when it is not None. Any other type is its own."""
    return type.types[1] if isinstance(type, Construct) and type.kind == "optional" else type


def construct(kind: str, *items: Value) -> Compound:
    return Compound(Construct(kind, (item.type for item in items)), items)


def items_of(value: Value, kind: str = "tuple") -> tuple[Value, ...] | None:
    """Of a tuple, or else of a Construct of that kind."""
    return value.items if isinstance(value, Compound) and kind_of(value) == kind else None


class Array(Value):
    """Its strides are in bytes, and it has none of its own if it is contiguous."""

    __slots__ = ("base", "root", "shape", "skipped", "span", "strides", "type")
    type: types.Array

    def __init__(
        self,
        type: types.Array,
        base: Scalar,
        shape: Iterable[Scalar],
        strides: Iterable[Scalar] = (),
    ) -> None:
        self.type = type
        self.base = Scalar(Pointer(type.name, type.dtype, type.layout), base.operand)
        self.shape = tuple(shape)
        self.strides = tuple(strides)
        self.span = None
        self.root: Span | None = None  # the `a` of `a[i][j]`
        self.skipped = 0  # how many of the root's axes have been indexed already

    def parts(self, name: str) -> Iterator[tuple[str, Scalar]]:
        yield name, self.base
        for index, word in enumerate(self.shape + self.strides):
            yield f"{name}{HIDDEN}{index}", word

    def rebuilt(self, leaves: Iterator[Scalar]) -> Array:
        base, *words = (next(leaves).at(None) for _ in self.leaves())
        return Array(self.type, base, words[: len(self.shape)], words[len(self.shape) :])

    def at(self, span: Span | None) -> Array:
        copy = Array(self.type, self.base, self.shape, self.strides)
        copy.span = copy.base.span = span
        copy.root, copy.skipped = self.root or span, self.skipped
        return copy


class Static(Value):
    """An object that exists only while compiling: a module, a function, a type, text or None."""

    __slots__ = ("object", "span", "type")

    def __init__(self, object: object, span: Span | None = None) -> None:
        self.object = object
        self.type = types.Opaque(object)
        self.span = span

    def at(self, span: Span | None) -> Static:
        return Static(self.object, span)


NONE = Static(None)


class Conflict(Value):
    """A variable where paths meet that gave it types with nothing in common. It cannot be read."""

    __slots__ = ("first", "second")
    type = types.Type("conflict")

    def __init__(self, first: types.Type, second: types.Type) -> None:
        self.first = first
        self.second = second


def kind_of(value: Value) -> str:
    """The name under which the library keeps its attributes and methods."""
    type = value.type
    if isinstance(type, Construct):
        return type.kind
    if isinstance(type, types.Number | types.Boolean):
        return "number"
    if isinstance(type, types.Tuple):
        return "tuple"
    if isinstance(type, types.Array):
        return "array"
    return "record" if isinstance(type, types.Record) else "object"


def blank(type: types.Type) -> Value:
    """A value of that type in new temporaries, which are yet to be written."""
    if isinstance(type, types.Opaque):
        return Static(type.value)
    if isinstance(type, types.Tuple | Construct):
        return Compound(type, map(blank, type.types))
    if isinstance(type, types.Complex):
        return Compound(type, map(blank, [type.underlying_float] * 2))
    if isinstance(type, types.Record):
        return Compound(type, [blank(Pointer(type.name, type))])
    if isinstance(type, types.Array):
        shape = [Scalar(types.int64, Register()) for _ in range(type.ndim)]
        strides = [Scalar(types.int64, Register()) for _ in shape if type.layout == "A"]
        for extent in shape:
            extent.natural = True
        return Array(type, Scalar(types.uint64, Register()), shape, strides)
    assert isinstance(type, types.Sized)
    return Scalar(type, Register())
