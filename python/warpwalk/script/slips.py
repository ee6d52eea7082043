"""Advice for a beginner's slips, where Python's own words do not name the cause."""

from __future__ import annotations

import ast
import re
from collections.abc import Collection

from warpwalk import driver, sources
from warpwalk.harness.imports import IMPORTS
from warpwalk.messages import Message, msg

# Each is found outside the line's strings and its comment.
FOREIGN = {
    "prompt": r"^\s*>>>",
    "launch": r"<<<",
    "logic": r"&&|\|\||!(?!=)",
    "comment": r"^\s*//|;\s*//|/\*",
    "increment": r"(\+\+|--)\s*(;|$)",
    "declaration": r"^\s*(const|int|unsigned|float|double|__shared__)\s+[A-Za-z_]",
}
OPENS_BLOCK = r"(\)|\belse)\s*\{\s*$"
STRING_OR_COMMENT = r"""'[^']*'|"[^"]*"|#.*"""


def in_syntax(error: SyntaxError, lines: list[str], number: int) -> Message | None:
    """Lines count from 1."""
    code = [re.sub(STRING_OR_COMMENT, "", line) for line in lines[:number]]
    if error.msg == "unexpected indent" and not "".join(code[:-1]).strip():
        return msg("script-slip-indented")
    # Python may take the brace for a set's, and complain of the line after it.
    if any(re.search(OPENS_BLOCK, line) for line in code[-2:]):
        return msg("script-slip-foreign", slip="braces")
    for slip, pattern in FOREIGN.items():
        if re.search(pattern, code[-1]):
            return msg("script-slip-foreign", slip=slip)
    return None


def in_exception(exception: BaseException) -> Message | None:
    match exception:
        case NameError(name=str(name)) if name in IMPORTS:
            return msg("script-slip-import", line=IMPORTS[name])
        case TypeError() if str(exception) == "'function' object is not subscriptable":
            return msg("script-slip-no-decorator")
        case EOFError() if str(exception) == "EOF when reading a line":
            return msg("script-slip-no-input")
    return None


def report_uncalled(source: sources.Source, kernels: Collection[str]) -> bool:
    """Warns of each statement such as `kernel[blocks, threads]`. Gives whether there is one."""
    found = False
    for node in ast.walk(source.tree):
        match node:
            case ast.Expr(ast.Subscript(ast.Name(name))) if name in kernels:
                warning = msg("script-launch-not-called", name=name)
                driver.report("compile-warning", source.span(node), warning)
                found = True
    return found
