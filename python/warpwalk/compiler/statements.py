"""Code for statements."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from warpwalk.compiler import calls, flow, ir, library, loops
from warpwalk.compiler.assignments import assignment, augmented_assignment
from warpwalk.compiler.expressions import branch_on, evaluate, evaluate_or_none, inner_function
from warpwalk.compiler.frame import Frame
from warpwalk.compiler.patterns import branch_unless_matched
from warpwalk.compiler.syntax import reject
from warpwalk.compiler.values import NONE
from warpwalk.messages import msg

if TYPE_CHECKING:
    from warpwalk.sources import Span


def block(frame: Frame, body: list[ast.stmt]) -> None:
    """What cannot be reached is not compiled, so `if DEBUG:` may guard anything."""
    for node in body:
        if not frame.reachable:
            return
        span = frame.span_of(node)
        frame.begin_statement(span)
        with frame.unit.budget.nested(span), flow.path(frame):
            _STATEMENTS.get(type(node), reject)(frame, node)


def _expression(frame: Frame, node: ast.Expr) -> None:
    if isinstance(node.value, ast.Constant):
        return
    value = evaluate(frame, node.value)
    if isinstance(node.value, ast.Name | ast.Attribute) and calls.builtin_name(value):
        frame.note("compile-warning", msg("numba-not-called", name=frame.text_of(frame.span)))


def _if(frame: Frame, node: ast.If) -> None:
    end = flow.Join()
    rest: list[ast.stmt] = [node]
    while len(rest) == 1 and isinstance(arm := rest[0], ast.If) and frame.reachable:
        otherwise = flow.Join()
        frame.begin_statement(frame.span_of(arm.test))
        branch_on(frame, arm.test, False, otherwise)
        block(frame, arm.body)
        rest = arm.orelse if otherwise.edges else []
        if rest:
            flow.jump(frame, end)
        flow.land(frame, otherwise)
    block(frame, rest)
    flow.land(frame, end)


def _match(frame: Frame, node: ast.Match) -> None:
    frame.begin_statement(frame.span_of(node.subject))
    subject, end = evaluate(frame, node.subject), flow.Join()
    for case in node.cases:
        otherwise = flow.Join()
        if frame.reachable:
            frame.begin_statement(frame.span_of(case.pattern))
            branch_unless_matched(frame, subject, case.pattern, otherwise)
        if case.guard:
            branch_on(frame, case.guard, False, otherwise)
        block(frame, case.body)
        flow.jump(frame, end)
        flow.land(frame, otherwise)
    flow.land(frame, end)


def leave(frame: Frame, node: ast.expr | None, flags: int) -> None:
    frame.leave(evaluate_or_none(frame, node) if node else NONE, flags)
    frame.reachable = False


def _return(frame: Frame, node: ast.Return) -> None:
    body = frame.callee.node.body
    leave(frame, node.value, 0 if isinstance(body, list) and node is body[-1] else ir.EARLY)


def _fail(frame: Frame, shown: Span) -> None:
    """Without `debug=True`, Numba ends the thread and tells nobody."""
    if frame.unit.debug:
        frame.native("__assert_fail", [library.text(frame.text_of(shown))])
    else:
        frame.note("compile-warning", msg("numba-silent-exception"))
    frame.leave(NONE, ir.EARLY, raises=True)
    frame.reachable = False


def _assert(frame: Frame, node: ast.Assert) -> None:
    holds = flow.Join()
    branch_on(frame, node.test, True, holds)
    if frame.reachable:
        _fail(frame, frame.span_of(node.test))
    flow.land(frame, holds)


def _define(frame: Frame, node: ast.FunctionDef) -> None:
    if node.decorator_list:
        frame.refuse(msg("numba-inner-decorator"), frame.span_of(node.decorator_list[0]))
    frame.bind(node.name, inner_function(frame, node), frame.span)


def _global(frame: Frame, node: ast.Global) -> None:
    for name in node.names:
        if name in frame.callee.survey.locals:
            frame.refuse(msg("numba-global-store", name=name))


_STATEMENTS: dict[type[ast.stmt], Callable[[Frame, Any], None]] = {
    ast.AnnAssign: assignment,
    ast.Assert: _assert,
    ast.Assign: assignment,
    ast.AugAssign: augmented_assignment,
    ast.Break: lambda frame, _: flow.jump(frame, frame.loops[-1].breaks),
    ast.Continue: lambda frame, _: flow.jump(frame, frame.loops[-1].continues),
    ast.Expr: _expression,
    ast.For: lambda frame, node: loops.for_loop(frame, node, block),
    ast.FunctionDef: _define,
    ast.Global: _global,
    ast.If: _if,
    ast.Match: _match,
    ast.Pass: lambda frame, node: None,
    ast.Raise: lambda frame, node: _fail(frame, frame.span),
    ast.Return: _return,
    ast.While: lambda frame, node: loops.while_loop(frame, node, block),
}
