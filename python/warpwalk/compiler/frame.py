"""The state of one function while it is compiled: above all, what each name holds just now.

As in Numba, an assignment gives a name its value's type. So a name has a register for each type
that it takes, and `flow.py` casts between them where paths meet.
"""

from __future__ import annotations

import ast
from collections.abc import Callable, Collection
from typing import TYPE_CHECKING, Any, NamedTuple

from warpwalk.compiler import ir
from warpwalk.compiler.builder import Builder
from warpwalk.compiler.values import HIDDEN, Scalar, Value

if TYPE_CHECKING:
    from warpwalk.compiler.callee import Callee
    from warpwalk.compiler.flow import Join
    from warpwalk.compiler.unit import Unit
    from warpwalk.messages import Message
    from warpwalk.numba import types
    from warpwalk.sources import Span


class Postponed(Exception):
    """This path needs a type that only another path gives. A later pass will follow it."""


class Return(NamedTuple):
    value: Value
    room: ir.Code
    span: Span
    flags: int
    raises: bool = False  # it ends the thread, which each caller must then do in its turn


class LoopExits(NamedTuple):
    breaks: Join
    continues: Join


class Frame(Builder):
    def __init__(self, unit: Unit, callee: Callee, routine: ir.Routine, key: object) -> None:
        super().__init__(routine.heading)
        self.unit = unit
        self.callee = callee
        self.routine = routine
        self.key = key  # the same for all the routines that Numba would compile as one
        self.reachable = True
        self.names: dict[str, Value] = {}
        self.doubtful: frozenset[str] = frozenset()  # names that only some paths here assign
        self.doubted: set[str] = set()  # and those that were read when that was so
        self.missed: dict[str, Span] = {}  # names that were read before any assignment
        self.loops: list[LoopExits] = []
        self.returns: list[Return] = []
        self.target: ast.Name | None = None  # of the assignment that is being compiled
        self.homes: dict[tuple[str, types.Sized, bool], ir.Register] = {}
        self._slots: dict[ir.Storage, ir.Register] = {}

    def span_of(self, node: ast.expr | ast.stmt | ast.arg | ast.pattern) -> Span:
        return self.callee.source.span(node)

    def text_of(self, span: Span) -> str:
        return self.callee.source.text.encode()[span.begin : span.end].decode()

    def describe(self, span: Span, **facts: object) -> None:
        """Tells formulas what kind of expression it is. The first to tell is believed."""
        self.routine.expressions.setdefault(span, facts)

    def note(self, kind: str, message: Message) -> None:
        if not self.callee.source.library:
            self.code.append(ir.Note(kind, self.span, message))

    def begin_statement(self, span: Span) -> None:
        self.span = span
        self.code.append(ir.Statement(span))

    def call(self, routine: Callable[..., Any], *arguments: Value) -> Value:
        """Calls one of `routines/`."""
        return self.unit.call(self, self.unit.callee_of(routine), list(arguments))

    def leave(self, value: Value, flags: int, raises: bool = False) -> None:
        """The Return is written when the function's type is known."""
        self.returns.append(Return(value, self.leave_room(), self.span, flags, raises))

    def imported(self, array: ir.DeviceArray) -> Scalar:
        return Scalar(array.type, self.routine.imports.setdefault(array, ir.Register(lasting=True)))

    def fixed_register(self, slot: ir.Storage) -> ir.Register:
        """For the slot's address, which is the same in each round of a loop."""
        return self._slots.setdefault(slot, ir.Register(lasting=True))

    def home(self, name: str, part: str, leaf: Scalar, span: Span) -> ir.Register:
        """The register for that part of the variable, while it is of the leaf's type."""
        key = part, leaf.type, leaf.wide
        if key not in self.homes:
            self.homes[key] = ir.Register(lasting=HIDDEN not in name, owner=name)
            if HIDDEN not in part:
                self.routine.variables.append(ir.Variable(part, leaf.type, span, self.homes[key]))
        return self.homes[key]

    def detach(self, value: Value, names: Collection[str]) -> Value:
        """A copy of the value that assigning those variables will not change."""

        def detached(leaf: Scalar) -> Scalar:
            held = leaf.operand
            at_risk = isinstance(held, ir.Register) and held.owner in names
            return self.move(leaf, ir.Register(), leaf.span) if at_risk else leaf

        leaves = value.leaves()
        copies = [detached(leaf) for leaf in leaves]
        return value if copies == leaves else value.rebuilt(iter(copies)).at(value.span)

    def bind(self, name: str, value: Value, span: Span) -> None:
        if not isinstance(value, Scalar):
            value = self.detach(value, [name])
        leaves = [self._settle(name, part, leaf, span) for part, leaf in value.parts(name)]
        self.names[name] = value.rebuilt(iter(leaves))
        if name in self.doubtful:
            self.doubtful -= {name}

    def _settle(self, name: str, part: str, leaf: Scalar, span: Span) -> Scalar:
        held = leaf.operand
        changes = isinstance(held, ir.Register) and (held.owner or not held.lasting)
        if not changes and (HIDDEN in part or isinstance(leaf.type, ir.Pointer)):
            return leaf
        home = self.home(name, part, leaf, span)
        return (leaf if held is home else self.move(leaf, home, span)).at(span)
