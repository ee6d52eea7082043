"""Code for `=` and `+=`, to names, elements, fields and tuples of those."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from warpwalk.compiler.expressions import evaluate, evaluate_or_none, operate, subscripted
from warpwalk.compiler.memory import Place, field_of, load
from warpwalk.compiler.subscripts import assign, get_item, locate
from warpwalk.compiler.syntax import describe, reject
from warpwalk.compiler.values import Array, Value, constant, items_of
from warpwalk.messages import msg
from warpwalk.numba import types

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame


def assignment(frame: Frame, node: ast.Assign | ast.AnnAssign) -> None:
    if node.value is None:
        return
    targets = node.targets if isinstance(node, ast.Assign) else [node.target]
    frame.target = targets[0] if isinstance(targets[0], ast.Name) else None
    is_to_name = len(targets) == 1 and frame.target is not None
    value = (evaluate_or_none if is_to_name else evaluate)(frame, node.value)
    frame.target = None
    if len(targets) > 1 or isinstance(targets[0], ast.Tuple | ast.List):
        parts = (part for target in targets for part in ast.walk(target))
        names = {p.id for p in parts if isinstance(p, ast.Name) and isinstance(p.ctx, ast.Store)}
        value = frame.detach(value, names)  # as in `a, b = b, a`
    for target in targets:
        assign_to(frame, target, value)


def assign_to(frame: Frame, target: ast.expr, value: Value) -> None:
    span = frame.span_of(target)
    with frame.at(span):
        if isinstance(target, ast.Name):
            frame.bind(target.id, value, span)
        elif isinstance(target, ast.Tuple | ast.List):
            for part, item in zip(target.elts, _unpack(frame, target.elts, value), strict=True):
                assign_to(frame, part, item)
        else:
            assign(frame, _place(frame, target, "Store"), value)
    describe(frame, target, span)


def _unpack(frame: Frame, targets: list[ast.expr], value: Value) -> tuple[Value, ...]:
    for target in targets:
        if isinstance(target, ast.Starred):
            reject(frame, target)
    if isinstance(value, Array) and value.type.ndim > 0:
        with frame.at(value.span or frame.span):
            return tuple(get_item(frame, value, constant(at)) for at in range(len(targets)))
    items = items_of(value)
    if items is None:
        frame.refuse(msg("numba-unpack-one", type=value.type.name, wanted=len(targets)), value.span)
    if len(items) != len(targets):
        frame.refuse(msg("numba-unpack-count", count=len(items), wanted=len(targets)))
    return items


def _place(frame: Frame, target: ast.expr, access: str) -> Place | Array:
    if isinstance(target, ast.Subscript):
        whole = subscripted(frame, target, access)
        return locate(frame, whole, evaluate(frame, target.slice), access)
    if isinstance(target, ast.Attribute):
        owner = evaluate(frame, target.value)
        if isinstance(owner.type, types.Record):
            return field_of(frame, owner, target.attr)
    return frame.refuse(msg("numba-not-assignable", target=frame.text_of(frame.span)))


def augmented_assignment(frame: Frame, node: ast.AugAssign) -> None:
    whole, span = frame.span, frame.span_of(node.target)
    if isinstance(node.target, ast.Name):
        result = operate(frame, node.op, evaluate(frame, node.target), evaluate(frame, node.value))
        frame.bind(node.target.id, result.at(whole), span)
        return
    with frame.at(span):
        place = _place(frame, node.target, "Store")
        old = load(frame, place) if isinstance(place, Place) else place
    describe(frame, node.target, span)
    result = operate(frame, node.op, old.at(span), evaluate(frame, node.value))
    with frame.at(span):
        assign(frame, place, result.at(whole))
