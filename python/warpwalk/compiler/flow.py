"""Jumps, and the merging of variables where paths meet."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from warpwalk.compiler import ir
from warpwalk.compiler.casts import cast
from warpwalk.compiler.frame import Frame, Postponed
from warpwalk.compiler.promotion import unify
from warpwalk.compiler.values import HIDDEN, Conflict, Scalar, Value, constant
from warpwalk.messages import msg
from warpwalk.numba import types
from warpwalk.sources import Span

_VARIABLES_FOR_A_STATEMENT = 8  # merging so many takes as long as compiling one


class Edge(NamedTuple):
    """A way into a Join. Its room is before its jump, and takes the casts that the merge needs."""

    names: dict[str, Value]
    doubtful: frozenset[str]
    room: ir.Code
    span: Span


class Join:
    def __init__(self) -> None:
        self.label = ir.Label()
        self.edges: list[Edge] = []


def edge_from(frame: Frame) -> Edge:
    frame.unit.budget.spend(len(frame.names) // _VARIABLES_FOR_A_STATEMENT, frame.span)
    return Edge(dict(frame.names), frame.doubtful, frame.leave_room(), frame.span)


def jump(frame: Frame, join: Join) -> None:
    if frame.reachable:
        join.edges.append(edge_from(frame))
        frame.emit("Jump", "I32").target = join.label
        frame.reachable = False


def branch(frame: Frame, join: Join, relation: str, a: Scalar, b: Scalar, when: bool) -> None:
    """Before a branch, a cast writes only a register that the variable is not in just now."""
    join.edges.append(edge_from(frame))
    frame.branch(join.label, relation, a, b, when)


def land(frame: Frame, join: Join) -> None:
    """Goes on from the jumps to the join, and from here too if this can be reached."""
    if not join.edges:
        return
    edges = [*join.edges, edge_from(frame)] if frame.reachable else join.edges
    frame.code.append(join.label)
    frame.names, frame.doubtful = merge(frame, edges)
    frame.reachable = True


@contextmanager
def path(frame: Frame) -> Iterator[None]:
    """Ends the path if it is postponed."""
    try:
        yield
    except Postponed:
        frame.reachable = False


def merge(frame: Frame, edges: Sequence[Edge]) -> tuple[dict[str, Value], frozenset[str]]:
    names: dict[str, Value] = {}
    doubtful = {name for edge in edges for name in edge.doubtful}
    for name in {name: None for edge in edges for name in edge.names}:
        arriving = [edge for edge in edges if name in edge.names]
        if len(arriving) < len(edges):
            doubtful.add(name)
        first = arriving[0].names[name]
        same = all(edge.names[name] is first for edge in arriving)
        names[name] = first if same else _unite(frame, name, arriving)
    return names, frozenset(doubtful)


def common_type(values: Sequence[Value]) -> types.Type | Conflict:
    for value in values:
        if isinstance(value, Conflict):
            return value
    # Narrow types come first, since promotion is not associative.
    common, *others = sorted((v.type for v in values), key=lambda t: getattr(t, "bitwidth", 0))
    for other in others:
        unified = unify(common, other)
        if unified is None:
            return Conflict(common, other)
        common = unified
    return common


def _unite(frame: Frame, name: str, edges: Sequence[Edge]) -> Value:
    common = common_type([edge.names[name] for edge in edges])
    if isinstance(common, Conflict):
        return common
    values = []
    for edge in edges:
        value = edge.names[name]
        if isinstance(value, Scalar) and value.known is not None and value.type != common:
            value = constant(value.known, value.type, value.span)
        with frame.writing(edge.room, edge.span):
            values.append(cast(frame, value, common))
    parts = [part for part, _ in values[0].parts(name)]
    columns = zip(*(value.leaves() for value in values), strict=True)
    leaves = [_gather(frame, name, *pair, edges) for pair in zip(parts, columns, strict=True)]
    return values[0].rebuilt(iter(leaves))


def _gather(
    frame: Frame, name: str, part: str, leaves: Sequence[Scalar], edges: Sequence[Edge]
) -> Scalar:
    """One word of a variable, in the same operand whichever way it came."""
    first = leaves[0]
    united = Scalar(first.type, first.operand, first.span)
    united.wide = all(leaf.wide for leaf in leaves)
    united.natural = all(leaf.natural for leaf in leaves)
    if all(leaf.known == first.known for leaf in leaves):
        united.known, united.literal = first.known, all(leaf.literal for leaf in leaves)
    if any(leaf.operand != first.operand for leaf in leaves):
        united.operand = home = frame.home(name, part, united, first.span or frame.span)
        for leaf, edge in zip(leaves, edges, strict=True):
            if leaf.operand is not home:
                with frame.writing(edge.room, leaf.span or edge.span):
                    frame.move(leaf, home)
    return united


class Choice:
    """The value of an expression that has several paths, such as `a if test else b`."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame
        self.end = Join()
        self._name = f"{HIDDEN}{frame.unit.fresh_number()}"

    def offer(self, value: Value) -> None:
        """It is the result, for jumps to `end` from here on."""
        self._frame.names[self._name] = value

    def arm(self, compute: Callable[[], Value], last: bool = False) -> None:
        if self._frame.reachable:
            with path(self._frame):
                self.offer(compute())
        if not last:
            jump(self._frame, self.end)

    def result(self) -> Value:
        frame = self._frame
        land(frame, self.end)
        if not frame.reachable:
            raise Postponed
        value = frame.names.pop(self._name)
        if isinstance(value, Conflict):
            frame.refuse(msg("numba-two-results", first=value.first.name, second=value.second.name))
        return value
