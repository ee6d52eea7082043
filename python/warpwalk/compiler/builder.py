"""Writes instructions, with the spans from which the simulator makes its formulas."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import TYPE_CHECKING, Any, NoReturn

from warpwalk.compiler import ir
from warpwalk.compiler.values import Scalar, constant
from warpwalk.numba import types
from warpwalk.numba.errors import TypingError

if TYPE_CHECKING:
    from warpwalk.messages import Message
    from warpwalk.sources import Span


class Builder:
    def __init__(self, span: Span) -> None:
        self.code: ir.Code = []
        self.span = span  # of what is being compiled
        self.called = ""  # the learner's name for the built-in that is being compiled

    def refuse(self, message: Message, span: Span | None = None) -> NoReturn:
        """Numba would refuse it too."""
        raise TypingError(message, span or self.span)

    def lack(self, message: Message, span: Span | None = None) -> NoReturn:
        """Numba would compile it."""
        raise TypingError(message, span or self.span, "unsupported")

    def leave_room(self) -> ir.Code:
        room: ir.Code = []
        self.code.append(room)
        return room

    @contextmanager
    def writing(self, code: ir.Code, span: Span) -> Iterator[None]:
        outer = self.code, self.span
        self.code, self.span = code, span
        try:
            yield
        finally:
            self.code, self.span = outer

    def at(self, span: Span) -> AbstractContextManager[None]:
        return self.writing(self.code, span)

    def emit(
        self, op: str, type: str, a: Scalar | None = None, b: Scalar | None = None, **details: Any
    ) -> ir.Instruction:
        details = {"span": self.span, "a_span": a and a.span, "b_span": b and b.span, **details}
        made = ir.Instruction(op, type, a.operand if a else None, b.operand if b else None, details)
        self.code.append(made)
        return made

    def result_of(
        self, instruction: ir.Instruction, type: types.Sized, into: ir.Register | None = None
    ) -> Scalar:
        instruction.dst = into or ir.Register()
        instruction.result = type
        return Scalar(type, instruction.dst)

    def compute(self, op: str, a: Scalar, b: Scalar | None = None, **details: Any) -> Scalar:
        """An operation whose result is of its first operand's type."""
        return self.result_of(self.emit(op, ir.working_type(a.type), a, b, **details), a.type)

    def compare(self, relation: str, a: Scalar, b: Scalar) -> Scalar:
        made = self.emit("Compare", ir.working_type(a.type), a, b, relation=relation)
        return self.result_of(made, types.boolean)

    def move(self, value: Scalar, into: ir.Register, span: Span | None = None) -> Scalar:
        type = "I64" if value.wide else ir.machine_type(value.type)
        self.result_of(self.emit("Move", type, value, span=span or self.span), value.type, into)
        return value.held_in(into, value.span)

    def native(
        self, name: str, arguments: Sequence[Scalar], result: types.Sized = types.int32
    ) -> Scalar:
        """Calls a function of the simulator's, by the name that the prelude declares it under."""
        made = self.emit("CallNative", ir.machine_type(result), inlined=self.called or None)
        made.target = name
        made.arguments = [ir.Argument(each.operand, each.type, each.span) for each in arguments]
        return self.result_of(made, result)

    def branch(self, label: ir.Label, relation: str, a: Scalar, b: Scalar, when: bool) -> None:
        flags = None if when else ir.WHEN_FALSE
        made = self.emit("Branch", ir.working_type(a.type), a, b, relation=relation, flags=flags)
        made.target = label

    def slot_address(self, slot: ir.Storage, into: ir.Register | None = None) -> Scalar:
        made = self.emit("Local", "U64")
        made.target = slot
        return self.result_of(made, ir.Pointer(slot.type.name, slot.type), into)

    @contextmanager
    def counting(self, count: Scalar) -> Iterator[Scalar]:
        """A loop that nobody wrote, inside a statement. It must assign no variable."""
        top, end, counter = ir.Label(), ir.Label(), ir.Register()
        index = self.move(constant(0), counter).vague()
        self.branch(end, "Lt", index, count, when=False)
        self.code.append(top)
        yield index
        self.result_of(self.emit("Add", "I64", index, constant(1)), types.int64, counter)
        self.branch(top, "Lt", index, count, when=True)
        self.code.append(end)
