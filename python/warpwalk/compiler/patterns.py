"""The patterns of `match` that Numba compiles: values, alternatives and names."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from warpwalk.compiler import flow
from warpwalk.compiler.comparisons import comparison
from warpwalk.compiler.expressions import branch_if, evaluate
from warpwalk.compiler.objects import value_of
from warpwalk.messages import msg

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame
    from warpwalk.compiler.values import Value


def branch_unless_matched(
    frame: Frame, subject: Value, pattern: ast.pattern, otherwise: flow.Join
) -> None:
    match pattern:
        case _ if not frame.reachable:
            pass
        case ast.MatchValue(value):
            branch_if(
                frame, comparison(frame, "==", subject, evaluate(frame, value)), False, otherwise
            )
        case ast.MatchSingleton(value):
            branch_if(
                frame,
                comparison(frame, "is", subject, value_of(frame, value, "")),
                False,
                otherwise,
            )
        case ast.MatchAs(inner, name):
            if inner:
                branch_unless_matched(frame, subject, inner, otherwise)
            if name:
                frame.bind(name, subject, frame.span)
        case ast.MatchOr([*others, last]):
            matched = flow.Join()
            for alternative in others:
                failed = flow.Join()
                branch_unless_matched(frame, subject, alternative, failed)
                flow.jump(frame, matched)
                flow.land(frame, failed)
            branch_unless_matched(frame, subject, last, otherwise)
            flow.land(frame, matched)
        case _:
            frame.refuse(msg("numba-refused-syntax", syntax=f"case {ast.unparse(pattern)}"))
