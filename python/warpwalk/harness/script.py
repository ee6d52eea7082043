"""The learner's script as a plain Python would need it, which is the start of the whole program."""

import ast
from collections.abc import Mapping

from warpwalk.harness.imports import bound_names
from warpwalk.script import magics
from warpwalk.sources import Source


def as_run(source: Source) -> str:
    """Without a notebook's lines, and with the constants that `-D` has replaced."""
    text, _ = magics.remove(source.text)
    lines = text.encode().split(b"\n")
    for written, run in reversed(list(zip(ast.parse(text).body, source.tree.body, strict=True))):
        if isinstance(run, ast.Assign | ast.AnnAssign) and ast.dump(run) != ast.dump(written):
            first, last = written.lineno - 1, (written.end_lineno or written.lineno) - 1
            before, after = (
                lines[first][: written.col_offset],
                lines[last][written.end_col_offset :],
            )
            lines[first : last + 1] = [before + ast.unparse(run).encode() + after]
    return b"\n".join(lines).decode()


def added_constants(text: str, defines: list[str], namespace: Mapping[str, object]) -> list[str]:
    """The assignments for those of `-D` that the script has none of."""
    assigned = set(bound_names(ast.parse(text)))
    names = (define.partition("=")[0] for define in defines)
    return [f"{name} = {namespace[name]!r}" for name in names if name not in assigned]


def with_preamble(text: str, preamble: list[str]) -> str:
    """It goes before the first statement that may need it."""
    if not preamble:
        return text
    tree = ast.parse(text)
    body = tree.body[1:] if ast.get_docstring(tree) is not None else tree.body
    first = next(each for each in body if getattr(each, "module", "") != "__future__")
    lines = text.split("\n")
    at = min(each.lineno for each in [first, *getattr(first, "decorator_list", [])]) - 1
    while at and lines[at - 1].startswith("#") and not lines[at - 1].startswith("#!"):
        at -= 1
    gap = [] if isinstance(first, ast.Import | ast.ImportFrom) else ["", ""]
    return "\n".join([*lines[:at], *preamble, *gap, *lines[at:]])
