"""Tables of Python's syntax: its signs, how formulas treat it, and what device code cannot hold."""

from __future__ import annotations

import ast
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

from warpwalk.compiler.arithmetic import BINARY
from warpwalk.messages import msg

if TYPE_CHECKING:
    from warpwalk.compiler.frame import Frame
    from warpwalk.sources import Span

SIGNS: dict[type[ast.AST], str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.Div: "/",
    ast.FloorDiv: "//",
    ast.Mod: "%",
    ast.Pow: "**",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.UAdd: "+",
    ast.USub: "-",
    ast.Invert: "~",
    ast.Not: "not",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}

_FORMS: dict[type[ast.AST], str] = {
    ast.Constant: "Literal",
    ast.Name: "Name",
    ast.Attribute: "Member",
    ast.Subscript: "Element",
    ast.Call: "Call",
}
_ARITHMETIC = ("+", "-", "*", "/", "//", "%", "**")


def describe(frame: Frame, node: ast.expr, span: Span) -> None:
    if isinstance(node, ast.BinOp | ast.UnaryOp) and SIGNS.get(type(node.op)) in _ARITHMETIC:
        frame.describe(span, precedence="Arithmetic")
    elif type(node) in _FORMS:
        frame.describe(span, form=_FORMS[type(node)])
    else:
        frame.describe(span, precedence="Low")


_UNARY: dict[str, Callable[[Any], Any]] = {"+": operator.pos, "-": operator.neg, "~": operator.inv}
_LARGEST_FOLDED_EXPONENT = 128
_DEEPEST_FOLD = 32


def folded(node: ast.expr, depth: int = 0) -> complex | None:
    """Python works out arithmetic on literals before Numba sees it: `2 ** -1` is 0.5 there."""
    if isinstance(node, ast.Constant):
        return node.value if isinstance(node.value, int | float | complex) else None
    if not isinstance(node, ast.BinOp | ast.UnaryOp) or depth == _DEEPEST_FOLD:
        return None
    sign = SIGNS.get(type(node.op), "")
    right = folded(node.right if isinstance(node, ast.BinOp) else node.operand, depth + 1)
    if right is None:
        return None
    try:
        if isinstance(node, ast.UnaryOp):
            result = _UNARY[sign](right)
        elif (left := folded(node.left, depth + 1)) is None or (
            sign in ("**", "<<") and isinstance(left, int) and _is_vast(left, right)
        ):
            return None
        else:
            result = BINARY[sign][2](left, right)
    except (ArithmeticError, KeyError, TypeError, ValueError):
        return None
    return result if isinstance(result, int | float | complex) else None


def _is_vast(base: int, exponent: complex) -> bool:
    return isinstance(exponent, int) and max(exponent, base.bit_length()) > _LARGEST_FOLDED_EXPONENT


_CONTAINERS = {
    **dict.fromkeys(("List", "ListComp"), "list"),
    **dict.fromkeys(("Dict", "DictComp"), "dict"),
    **dict.fromkeys(("Set", "SetComp"), "set"),
}
_REFUSED = {
    **dict.fromkeys(("Import", "ImportFrom"), "import"),
    **dict.fromkeys(("Try", "TryStar"), "try"),
    **dict.fromkeys(("AsyncFor", "AsyncFunctionDef", "AsyncWith", "Await"), "async"),
    "ClassDef": "class",
    "With": "with",
    "Delete": "del",
    "YieldFrom": "yield from",
}
_LACKED = {"Nonlocal": "nonlocal", "Yield": "yield"}


def reject(frame: Frame, node: ast.expr | ast.stmt) -> NoReturn:
    kind = type(node).__name__
    if kind in _CONTAINERS:
        frame.refuse(msg("numba-container", kind=_CONTAINERS[kind]))
    if kind in ("JoinedStr", "TemplateStr"):
        frame.refuse(msg("numba-formatted-text"))
    if kind == "GeneratorExp":
        frame.refuse(msg("numba-generator"))
    if kind in _LACKED:
        frame.lack(msg("numba-lacks-syntax", syntax=_LACKED[kind]))
    frame.refuse(msg("numba-refused-syntax", syntax=_REFUSED.get(kind) or ast.unparse(node)))
