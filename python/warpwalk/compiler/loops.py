"""Code for `while` and `for`. The test stands before a loop and at its foot, as in C++."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING

from warpwalk.compiler import flow, ir, layout
from warpwalk.compiler.assignments import assign_to
from warpwalk.compiler.casts import reinterpret, scalar
from warpwalk.compiler.expressions import branch_on, sequence
from warpwalk.compiler.frame import Frame, LoopExits
from warpwalk.compiler.iteration import item_at, length_of
from warpwalk.compiler.values import Scalar, Value, constant, items_of
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.survey import Loop

Block = Callable[[Frame, list[ast.stmt]], None]


def while_loop(frame: Frame, node: ast.While, block: Block) -> None:
    def test(when: bool, target: flow.Join) -> None:
        frame.begin_statement(frame.span_of(node.test))
        branch_on(frame, node.test, when, target)

    skip = flow.Join()
    test(False, skip)
    _repeat(frame, node, block, skip, lambda: None, lambda top: test(True, top))


def for_loop(frame: Frame, node: ast.For, block: Block) -> None:
    """Its steps are shown as `i in range(n)`, which is true for as long as it goes on."""
    heading = frame.span_of(node.target)._replace(end=frame.span_of(node.iter).end)
    frame.begin_statement(heading)
    iterable = sequence(frame, node.iter)
    iterable = frame.detach(iterable, frame.callee.survey.assigned_in[node])
    if (wrapped := items_of(iterable, "literal_unroll")) is not None:
        _unroll(frame, node, block, items_of(wrapped[0]) or ())
    elif items_of(iterable) == ():
        _unroll(frame, node, block, ())
    else:
        _count_through(frame, node, block, iterable)


def _count_through(frame: Frame, node: ast.For, block: Block, iterable: Value) -> None:
    heading = frame.span
    if items_of(iterable, "range") is not None and isinstance(node.target, ast.Name):
        start, stop, step = iterable.leaves()
        counter = _Counter(frame, start, stop, step, node.target)
    else:
        counter = _Counter(frame, layout.ZERO, length_of(frame, iterable), layout.ONE, None)

    def enter() -> None:
        if counter.is_variable:
            return
        frame.begin_statement(heading)
        with frame.at(frame.span_of(node.iter)):
            item = counter.value if counter.target else item_at(frame, iterable, counter.value)
        assign_to(frame, node.target, item)

    def foot(top: flow.Join) -> None:
        frame.begin_statement(heading)
        counter.advance()
        counter.test(True, top)

    skip = flow.Join()
    counter.test(False, skip)
    _repeat(frame, node, block, skip, enter, foot)
    if counter.is_variable and counter.target:
        frame.names.pop(counter.target.id, None)  # nothing reads it, so it needs no merging


class _Counter:
    """Counts in 64 bits. It is the loop's own variable, if nothing could tell the difference."""

    def __init__(
        self, frame: Frame, start: Scalar, stop: Scalar, step: Scalar, target: ast.Name | None
    ) -> None:
        self._frame = frame
        self.target = target
        self.is_variable = bool(target and target.id not in frame.callee.survey.more_than_counters)
        word = types.uint64 if start.type == types.uint64 else types.int64
        first, self._stop, self._step = (scalar(frame, each, word) for each in (start, stop, step))
        span = frame.span_of(target) if target else None

        self._register = ir.Register()
        self.value = Scalar(start.type, self._register, span)
        self.value.wide = start.type == types.int32
        self.value.natural = start.natural and step.natural
        if target and span:
            frame.describe(span, form="Name")
            if self.is_variable:
                self._register = frame.home(target.id, target.id, self.value, span)
                frame.names[target.id] = self.value.held_in(self._register, span)
                frame.doubtful -= {target.id}
            else:
                self._register.lasting, self._register.owner = True, target.id
                frame.routine.variables.append(ir.Variable(target.id, word, span, self._register))
            self.value.operand = self._register
        frame.move(first, self._register, span)
        self._count = reinterpret(self.value, word)

        self._relation = "Gt" if (step.known or 0) < 0 else "Lt"
        self._sign = None
        if word == types.int64 and step.known is None and not step.natural:
            top_bits = frame.compute("Shr", self._step, constant(63))
            self._sign = frame.compute("Or", top_bits, layout.ONE)
            self._stop = self._signed(self._stop)

    def _signed(self, value: Scalar) -> Scalar:
        """Counting down is counting up, with the signs changed."""
        return self._frame.compute("Mul", value, self._sign) if self._sign else value

    def advance(self) -> None:
        made = self._frame.emit("Add", ir.machine_type(self._count.type), self._count, self._step)
        self._frame.result_of(made, self.value.type, self._register)

    def test(self, when: bool, target: flow.Join) -> None:
        count = self._signed(self._count)
        flow.branch(self._frame, target, self._relation, count, self._stop, when)


def _unroll(frame: Frame, node: ast.For, block: Block, items: tuple[Value, ...]) -> None:
    """Each round has types of its own."""
    heading, breaks = frame.span, flow.Join()
    for item in items:
        if frame.reachable:
            frame.begin_statement(heading)
            assign_to(frame, node.target, item)
            _body(frame, node, block, breaks)
    block(frame, node.orelse)
    flow.land(frame, breaks)


def _body(frame: Frame, node: Loop, block: Block, breaks: flow.Join) -> None:
    frame.loops.append(LoopExits(breaks, flow.Join()))
    block(frame, node.body)
    flow.land(frame, frame.loops.pop().continues)


def _repeat(
    frame: Frame,
    node: Loop,
    block: Block,
    skip: flow.Join,
    enter: Callable[[], None],
    foot: Callable[[flow.Join], None],
) -> None:
    """Compiles the body again until the types at its top are those that come round to it."""
    breaks = flow.Join()
    if frame.reachable:
        head = _Head(frame, node)
        while True:
            top, breaks = head.begin_pass(), flow.Join()
            enter()
            _body(frame, node, block, breaks)
            if frame.reachable:
                foot(top)
            if head.has_settled(top):
                break
        breaks.edges = [_with_earlier_rounds(edge, top) for edge in breaks.edges]
    flow.land(frame, skip)
    block(frame, node.orelse)
    flow.land(frame, breaks)


def _with_earlier_rounds(edge: flow.Edge, top: flow.Join) -> flow.Edge:
    """A `break` leaves with variables that only an earlier round has assigned."""
    earlier = {name: value for back in top.edges for name, value in back.names.items()}
    added = earlier.keys() - edge.names.keys()
    return edge._replace(names=earlier | edge.names, doubtful=edge.doubtful | added)


def _vague(value: Value) -> Value:
    return value.rebuilt(leaf.vague() for leaf in value.leaves()) if value.leaves() else value


def _form(value: Value) -> object:
    return value.type, [leaf.operand for leaf in value.leaves()]


class _Head:
    """What is assumed of the variables at the top of a loop."""

    def __init__(self, frame: Frame, node: Loop) -> None:
        self._frame = frame
        self._entry = flow.edge_from(frame)
        self._assigned = frame.callee.survey.assigned_in[node]
        self._before = len(frame.code), len(frame.returns), dict(frame.missed)
        self._names = self._loosened(frame.names)
        if isinstance(node, ast.For) and isinstance(node.target, ast.Name):
            own = node.target.id
            if own not in frame.callee.survey.more_than_counters and own in frame.names:
                self._assigned = self._assigned - {own}
                self._names[own] = frame.names[own]

    def _loosened(self, names: dict[str, Value]) -> dict[str, Value]:
        return {name: _vague(v) if name in self._assigned else v for name, v in names.items()}

    def begin_pass(self) -> flow.Join:
        frame, entry, top = self._frame, self._entry, flow.Join()
        instructions, returns, missed = self._before
        del frame.code[instructions:], frame.returns[returns:], entry.room[:]
        frame.missed = dict(missed)
        frame.names = dict(self._names)
        frame.doubtful = entry.doubtful | (self._names.keys() - entry.names.keys())
        frame.reachable = True
        frame.code.append(top.label)
        return top

    def has_settled(self, top: flow.Join) -> bool:
        frame, assumed = self._frame, self._names
        wanted = assumed.keys() | frame.missed.keys() | frame.doubted
        edges = [self._entry._replace(names=assumed, room=[]), self._entry]
        for back in top.edges:
            edges.append(back._replace(names={n: v for n, v in back.names.items() if n in wanted}))
        self._names = self._loosened(flow.merge(frame, edges)[0])
        return all(
            name in assumed and (value is assumed[name] or _form(value) == _form(assumed[name]))
            for name, value in self._names.items()
        )
