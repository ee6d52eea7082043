"""The learner's names for arrays, by which findings and pictures speak of their memory."""

from __future__ import annotations

import ast
import re
import sys
from types import FrameType

from warpwalk import sources
from warpwalk.numba.cuda import state

SHORT_SUBSCRIPT = re.compile(r"[\w.]{1,24}\[.{1,24}\]")


def _learners_frame() -> FrameType | None:
    frame: FrameType | None = sys._getframe(1)
    while frame and not sources.is_learners(frame.f_code.co_filename):
        frame = frame.f_back
    return frame


def of_value(value: object) -> str:
    """A variable of the caller's that holds it, or the array that it is a view of."""
    frame = _learners_frame()
    while frame and value is not None:
        for variables in (frame.f_locals, frame.f_globals):
            for name, held in list(variables.items()):
                if held is value and not name.startswith("_"):
                    return name
        value = getattr(value, "base", None)
    return ""


def of_result() -> str:
    """What the result of the call that is being carried out will be assigned to."""
    frame = _learners_frame()
    if frame is None:
        return ""
    source = sources.named(frame.f_code.co_filename)
    names = state.current().names
    if source.number not in names:
        names[source.number] = _targets(source)
    return names[source.number].get(sources.call_site().end, "")


def of_subscript(otherwise: str) -> str:
    """The indexing that is being carried out, as the learner wrote it, such as `d_x[0]`."""
    frame = _learners_frame()
    if frame is None:
        return otherwise
    site = sources.call_site()
    text = sources.named(frame.f_code.co_filename).text.encode()[site.begin : site.end].decode()
    return text if SHORT_SUBSCRIPT.fullmatch(text) else otherwise


def _targets(source: sources.Source) -> dict[int, str]:
    """By where each assigned call ends."""
    targets: dict[int, str] = {}

    def pair(target: ast.expr, value: ast.expr | None) -> None:
        match target, value:
            case ast.Tuple(elts=names), ast.Tuple(elts=values):
                for each in zip(names, values, strict=False):
                    pair(*each)
            case _, ast.IfExp(body=first, orelse=second):
                pair(target, first)
                pair(target, second)
            case ast.Name() | ast.Attribute(), ast.Call() as call:
                targets[source.span(call).end] = ast.unparse(target)

    try:
        tree = source.tree
    except SyntaxError:  # a notebook's cell
        return targets
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign):
            pair(node.targets[0], node.value)
        elif isinstance(node, ast.AnnAssign):
            pair(node.target, node.value)
    return targets
