"""Bytecode while it is being made: nothing has a number yet, and registers are unlimited."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk import driver
    from warpwalk.messages import Message
    from warpwalk.sources import Span

# An instruction's flags, as in lang/instruction.h.
WHEN_FALSE = 1
EARLY = 4
FELL_OFF = 8
FLOORED = 128


class Pointer(types.CPointer):
    """The type of an address. It is named for the array that it is the start of."""

    def __init__(self, name: str, element: types.Sized, layout: str = "") -> None:
        super().__init__(element)
        self.name = name
        self.layout = layout  # the array's
        self.key = (Pointer, name, element.key, layout)


_MACHINE_TYPES = {
    **{f"int{bits}": f"I{bits}" for bits in (8, 16, 32, 64)},
    **{f"uint{bits}": f"U{bits}" for bits in (8, 16, 32, 64)},
    "bool": "Bool",
    "float16": "U16",
    "float32": "F32",
    "float64": "F64",
}


def machine_type(type: types.Sized) -> str:
    """How it is loaded and stored."""
    return _MACHINE_TYPES.get(type.name, "U64")


def working_type(type: types.Sized) -> str:
    """How it is worked on in a register."""
    return machine_type(type) if type.itemsize >= 4 else "I32"


class Register:
    """A temporary, unless it is `lasting`. The `owner` of one is the name that may overwrite it."""

    __slots__ = ("lasting", "owner")

    def __init__(self, *, lasting: bool = False, owner: str = "") -> None:
        self.lasting = lasting
        self.owner = owner


class Storage:
    """A global in "Shared", "DynamicShared" or "Constant" memory, or a function's "Local" slot."""

    def __init__(
        self, space: str, name: str, type: types.Sized, span: Span, alignment: int = 1
    ) -> None:
        self.space = space
        self.name = name
        self.type = type
        self.span = span
        self.alignment = alignment
        self.data = b""


class Bits(NamedTuple):
    bits: int


class Address(NamedTuple):
    storage: Storage
    offset: int = 0


class Text(NamedTuple):
    text: str


Operand = Register | Bits | Address | Text


class Argument(NamedTuple):
    operand: Operand
    type: types.Sized
    span: Span | None


class Label:
    __slots__ = ()


class Statement(NamedTuple):
    span: Span


class Note(NamedTuple):
    kind: str
    span: Span
    message: Message


class Instruction:
    """`details` are the fields that go into the module as they are, such as spans and `imm`."""

    __slots__ = ("a", "arguments", "b", "details", "dst", "exact", "op", "result", "target", "type")

    def __init__(
        self,
        op: str,
        type: str,
        a: Operand | None,
        b: Operand | None,
        details: dict[str, Any],
    ) -> None:
        self.op = op
        self.type = type
        self.a = a
        self.b = b
        self.details = details
        self.dst: Register | None = None
        self.result: types.Sized | None = None  # or the type that is stored
        self.target: Label | Routine | Storage | str | None = None  # a string names a native
        self.exact = False  # it is rounded by itself, and never fused
        self.arguments: Sequence[Argument] = ()

    def reads(self) -> list[Register]:
        operands = [self.a, self.b, *(argument.operand for argument in self.arguments)]
        return [operand for operand in operands if isinstance(operand, Register)]


Item = Instruction | Label | Statement | Note

# A list inside it is room for what can be written only later, such as a cast before a jump.
Code = list["Item | Code"]


def flatten(code: Code) -> Iterator[Item]:
    for item in code:
        if isinstance(item, list):
            yield from flatten(item)
        else:
            yield item


class Variable(NamedTuple):
    name: str
    type: types.Sized
    span: Span
    home: Register | Storage | Bits  # the last for a constant of the script


class DeviceArray(NamedTuple):
    """A global variable's array that is on the device already."""

    pointer: driver.Pointer
    type: Pointer


class Routine:
    """A function, compiled for one set of argument types."""

    def __init__(self, name: str, span: Span, heading: Span) -> None:
        self.name = name
        self.span = span
        self.heading = heading  # where its end is shown
        self.max_threads = 0
        self.result: types.Type | None = None  # unknown until a first pass is over
        self.raises = False
        self.parameters: list[Register] = []
        self.imports: dict[DeviceArray, Register] = {}  # pointers, which follow the parameters
        self.declared = 0  # how many of the parameters stand for those in the source
        self.variables: list[Variable] = []
        self.expressions: dict[Span, dict[str, object]] = {}
        self.code: list[Item] = []

    @property
    def interface(self) -> object:
        """What the code of a call depends on, besides its arguments."""
        return self.result, self.raises, len(self.imports)
