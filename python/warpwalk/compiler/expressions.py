"""Code for expressions, and for the tests of `if` and `while`."""

from __future__ import annotations

import ast
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from warpwalk.compiler import arithmetic, calls, flow
from warpwalk.compiler.attributes import attribute, read_name
from warpwalk.compiler.casts import truth
from warpwalk.compiler.comparisons import Comparison, compare, comparison
from warpwalk.compiler.objects import value_of
from warpwalk.compiler.subscripts import get_item
from warpwalk.compiler.survey import Definition
from warpwalk.compiler.syntax import SIGNS, describe, folded, reject
from warpwalk.compiler.values import (
    NONE,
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

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


_LETTERS_FOR_AN_ITEM = 8


def evaluate(frame: Frame, node: ast.expr, build: Callable[..., Value] | None = None) -> Value:
    value = evaluate_or_none(frame, node, build)
    held = items_of(value, "optional")
    return held[1].at(value.span) if held else value


def evaluate_or_none(
    frame: Frame, node: ast.expr, build: Callable[..., Value] | None = None
) -> Value:
    """Only what is assigned, returned or tested may be None on some paths and not on others."""
    span = frame.span_of(node)
    with frame.at(span), frame.unit.budget.nested(span):
        value = (build or _EXPRESSIONS.get(type(node), reject))(frame, node)
    if isinstance(value.type, types.Tuple):  # its name grows with its items, however they nest
        frame.unit.budget.spend(len(value.type.name) // _LETTERS_FOR_AN_ITEM, span)
    describe(frame, node, span)
    return value.at(span)


def _constant(frame: Frame, node: ast.Constant) -> Value:
    return value_of(frame, node.value, "")


def _name(frame: Frame, node: ast.Name) -> Value:
    return read_name(frame, node.id)


def _attribute(frame: Frame, node: ast.Attribute) -> Value:
    return attribute(frame, evaluate(frame, node.value), node.attr)


def subscripted(frame: Frame, node: ast.Subscript, access: str) -> Value:
    """The `a[i]` of `a[i][j]` is indexed for the same purpose as the whole."""
    inner = partial(_subscript, access=access) if isinstance(node.value, ast.Subscript) else None
    return evaluate(frame, node.value, inner)


def _subscript(frame: Frame, node: ast.Subscript, access: str = "Load") -> Value:
    whole = subscripted(frame, node, access)
    return get_item(frame, whole, evaluate(frame, node.slice), access)


def _slice(frame: Frame, node: ast.Slice) -> Value:
    parts = (node.lower, node.upper, node.step)
    return construct("slice", *(evaluate(frame, part) if part else NONE for part in parts))


def _spread(frame: Frame, nodes: list[ast.expr]) -> list[Value]:
    values: list[Value] = []
    for node in nodes:
        if not isinstance(node, ast.Starred):
            values.append(evaluate(frame, node))
        elif (items := items_of(starred := evaluate(frame, node.value))) is not None:
            values += items
        else:
            frame.refuse(msg("numba-not-a-tuple", type=starred.type.name), starred.span)
    return values


def _tuple(frame: Frame, node: ast.Tuple | ast.List) -> Value:
    return tuple_of(_spread(frame, node.elts))


def sequence(frame: Frame, node: ast.expr) -> Value:
    """After `in`, Python's own compiler makes a tuple of a list."""
    return evaluate(frame, node, _tuple if isinstance(node, ast.List) else None)


def _binary(frame: Frame, node: ast.BinOp) -> Value:
    """A long sum leans to the left, and is followed without recursion."""
    chain = []
    first: ast.expr = node
    while isinstance(first, ast.BinOp) and folded(first) is None:
        chain.append(first)
        first = first.left
    if not chain:
        return value_of(frame, folded(node), "")
    value = evaluate(frame, first)
    for link in reversed(chain):
        value = evaluate(frame, link, partial(_with_left, value))
    return value


def _with_left(left: Value, frame: Frame, node: ast.BinOp) -> Value:
    return operate(frame, node.op, left, evaluate(frame, node.right))


def operate(frame: Frame, op: ast.operator, a: Value, b: Value) -> Value:
    if isinstance(op, ast.MatMult):
        frame.refuse(msg("numba-whole-array", operation="@"))
    if any(isinstance(each, Static) and isinstance(each.object, str) for each in (a, b)):
        frame.refuse(msg("numba-formatted-text"))
    return arithmetic.binary(frame, SIGNS[type(op)], a, b)


def _unary(frame: Frame, node: ast.UnaryOp) -> Value:
    if (number := folded(node)) is not None:
        return value_of(frame, number, "")
    return arithmetic.unary(frame, SIGNS[type(node.op)], evaluate(frame, node.operand))


def _compare(frame: Frame, node: ast.Compare) -> Value:
    if len(node.ops) == 1:
        left = _leftmost(frame, node)
        return compare(frame, SIGNS[type(node.ops[0])], left, _compared(frame, node, 0))
    choice = flow.Choice(frame)
    choice.offer(constant(False, types.boolean))
    branch_on(frame, node, False, choice.end)
    choice.arm(lambda: constant(True, types.boolean), last=True)
    return choice.result()


def _leftmost(frame: Frame, node: ast.Compare) -> Value:
    is_identity = isinstance(node.ops[0], ast.Is | ast.IsNot)
    return (evaluate_or_none if is_identity else evaluate)(frame, node.left)


def _compared(frame: Frame, node: ast.Compare, link: int) -> Value:
    is_search = isinstance(node.ops[link], ast.In | ast.NotIn)
    return (sequence if is_search else evaluate)(frame, node.comparators[link])


def _boolean(frame: Frame, node: ast.BoolOp) -> Value:
    """It gives the operand that decides, as in Python."""
    choice = flow.Choice(frame)
    for operand in node.values[:-1]:
        if frame.reachable:
            with flow.path(frame):
                choice.offer(value := evaluate(frame, operand))
                branch_if(frame, truth(frame, value), isinstance(node.op, ast.Or), choice.end)
    choice.arm(lambda: evaluate(frame, node.values[-1]), last=True)
    return choice.result()


def _conditional(frame: Frame, node: ast.IfExp) -> Value:
    choice, otherwise = flow.Choice(frame), flow.Join()
    branch_on(frame, node.test, False, otherwise)
    choice.arm(lambda: evaluate_or_none(frame, node.body), last=not otherwise.edges)
    flow.land(frame, otherwise)
    if otherwise.edges:
        choice.arm(lambda: evaluate_or_none(frame, node.orelse), last=True)
    return choice.result()


def _walrus(frame: Frame, node: ast.NamedExpr) -> Value:
    frame.bind(node.target.id, evaluate_or_none(frame, node.value), frame.span_of(node.target))
    return read_name(frame, node.target.id)


def _call(frame: Frame, node: ast.Call) -> Value:
    function = evaluate(frame, node.func)
    calls.check_callable(frame, function)
    given = _spread(frame, node.args)
    named = {}
    for keyword in node.keywords:
        if keyword.arg is None:
            frame.refuse(msg("numba-container", kind="dict"))
        named[keyword.arg] = evaluate(frame, keyword.value)
    return calls.call(frame, function, given, named)


def inner_function(frame: Frame, node: Definition) -> Value:
    callee = frame.callee.inner(node)
    listed = node.args
    last = reversed([*listed.posonlyargs, *listed.args])
    pairs = [*zip(last, reversed(listed.defaults), strict=False)]
    for parameter, default in [*pairs, *zip(listed.kwonlyargs, listed.kw_defaults, strict=True)]:
        if default is not None:
            callee.defaults[parameter.arg] = value = evaluate(frame, default).at(None)
            if not all(leaf.is_constant for leaf in value.leaves()):
                frame.lack(msg("numba-lacks-syntax", syntax=frame.text_of(frame.span_of(default))))
    return Static(callee)


_EXPRESSIONS: dict[type[ast.expr], Callable[[Frame, Any], Value]] = {
    ast.Attribute: _attribute,
    ast.BinOp: _binary,
    ast.BoolOp: _boolean,
    ast.Call: _call,
    ast.Compare: _compare,
    ast.Constant: _constant,
    ast.IfExp: _conditional,
    ast.Lambda: inner_function,
    ast.Name: _name,
    ast.NamedExpr: _walrus,
    ast.Slice: _slice,
    ast.Subscript: _subscript,
    ast.Tuple: _tuple,
    ast.UnaryOp: _unary,
}


def branch_on(frame: Frame, test: ast.expr, when: bool, target: flow.Join) -> None:
    """Jumps to the target if the truth of the test is `when`."""
    if not frame.reachable:
        return
    span = frame.span_of(test)
    with frame.at(span), frame.unit.budget.nested(span), flow.path(frame):
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            branch_on(frame, test.operand, not when, target)
        elif isinstance(test, ast.BoolOp):
            decides = isinstance(test.op, ast.Or)
            past = flow.Join()
            for operand in test.values[:-1]:
                branch_on(frame, operand, decides, target if decides == when else past)
            branch_on(frame, test.values[-1], when, target)
            flow.land(frame, past)
        elif isinstance(test, ast.Compare):
            _branch_on_chain(frame, test, when, target)
        else:
            branch_if(frame, truth(frame, evaluate_or_none(frame, test)), when, target)
    describe(frame, test, span)


def _branch_on_chain(frame: Frame, test: ast.Compare, when: bool, target: flow.Join) -> None:
    past = flow.Join()
    left = _leftmost(frame, test)
    for link, op in enumerate(test.ops):
        if frame.reachable:
            right = _compared(frame, test, link)
            found = comparison(frame, SIGNS[type(op)], left, right)
            if link == len(test.ops) - 1:
                branch_if(frame, found, when, target)
            else:
                branch_if(frame, found, False, past if when else target)
            left = right
    flow.land(frame, past)


def branch_if(frame: Frame, test: Comparison | Scalar, when: bool, target: flow.Join) -> None:
    if not isinstance(test, Scalar):
        flow.branch(frame, target, *test, when)
    elif not test.is_constant:
        flow.branch(frame, target, "Ne", test, constant(0, test.type), when)
    elif bool(test.known) == when:
        flow.jump(frame, target)
