"""Compiles a script, with the constants that the command line gives it."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from types import CodeType
from typing import Any

from warpwalk import driver, references, sources
from warpwalk.messages import Refusal, msg
from warpwalk.script import magics, slips

Defines = dict[str, ast.expr]

# What web pages and input methods put for the characters that Python wants.
TYPOGRAPHIC = dict(
    zip(
        "\xa0\u3000\u2018\u2019\u201c\u201d\u2013\u2212\uff08\uff09\uff0c\uff1a",
        "  ''\"\"--(),:",
        strict=True,
    )
)


def parse_defines(defines: list[str]) -> Defines:
    """A name alone is 1, as in C++. A value that is a word, or not Python, is a string."""
    values: Defines = {}
    for define in defines:
        name, equals, text = define.partition("=")
        try:
            value = ast.parse(text.strip() if equals else "1", mode="eval").body
        except SyntaxError:
            value = ast.Constant(text)
        values[name] = ast.Constant(text) if isinstance(value, ast.Name) else value
    return values


def script(name: str, text: str, defines: Defines, namespace: dict[str, Any]) -> CodeType:
    """A define that names no constant of the script goes into the namespace."""
    source = sources.add(name, _as_python_reads(text))
    python, found = magics.remove(source.text)
    source.tree = _parse(source, python)
    for magic in found:
        note = msg("script-notebook-line", command=magic.command, timed=magic.timed)
        driver.report("skipped-call", source.line(magic.line), note)
    for unused, value in _replace_constants(source.tree, defines).items():
        expression = ast.fix_missing_locations(ast.Expression(value))
        namespace[unused] = eval(compile(expression, "<define>", "eval"), namespace)
    references.explain(source, defines)
    return _compile(source, source.tree)


def harness(parts: driver.Harness) -> tuple[CodeType, CodeType]:
    """Its parts are one file, in which the second may begin with blank lines for the first."""
    before = _as_python_reads(parts.before)
    before += "\n" if before and not before.endswith("\n") else ""
    lines = before.count("\n")
    after = _as_python_reads(parts.after).removeprefix("\n" * lines)
    source = sources.add(parts.name, before + after, harness=True)
    body = _parse(source, source.text).body
    count = sum(statement.lineno <= lines for statement in body)
    return (
        _compile(source, ast.Module(body[:count], [])),
        _compile(source, ast.Module(body[count:], [])),
    )


def _as_python_reads(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))


def _parse(source: sources.Source, text: str) -> ast.Module:
    try:
        return ast.parse(text, source.name)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise refusal(source, error) from None


def _compile(source: sources.Source, tree: ast.Module) -> CodeType:
    try:
        return compile(tree, source.name, "exec", dont_inherit=True)
    except (SyntaxError, RecursionError) as error:
        raise refusal(source, error) from None


def refusal(source: sources.Source, error: Exception) -> Refusal:
    """For what Python's own compiler has said."""
    if not isinstance(error, SyntaxError):
        reason = str(error) or type(error).__name__
        return Refusal(msg("script-syntax", reason=reason), source.line(1))
    message = msg("script-syntax", reason=error.msg)
    lines = source.text.split("\n")
    number = min(error.lineno or 1, len(lines))
    if advice := slips.in_syntax(error, lines, number):
        message = msg("script-advised", problem=message, advice=advice)
    line = lines[number - 1]
    begin = (error.offset or 0) - 1
    if not 0 <= begin < len(line):
        return Refusal(message, source.line(number))
    if line[begin] in TYPOGRAPHIC:
        message = msg("script-typographic", reason=error.msg, plain=TYPOGRAPHIC[line[begin]])
    end = max(begin + 1, (error.end_offset or 0) - 1) if error.end_lineno == number else len(line)
    columns = len(line[:begin].encode()), len(line[:end].encode())
    return Refusal(message, source.between(number, columns[0], number, columns[1]))


def _replace_constants(tree: ast.Module, defines: Defines) -> Defines:
    """Changes the first assignment to each name, and gives the defines that are left."""
    left = dict(defines)

    def replaced(target: ast.expr, value: ast.expr) -> ast.expr:
        match target, value:
            case ast.Name(id=name), _ if name in left:
                for node in ast.walk(left[name]):
                    ast.copy_location(node, value)
                return left.pop(name)
            case ast.Tuple(elts=names), ast.Tuple(elts=values) if len(names) == len(values):
                values[:] = map(replaced, names, values)
        return value

    for statement, target in _assignments(tree):
        if statement.value:
            statement.value = replaced(target, statement.value)
    return left


def _assignments(tree: ast.Module) -> Iterator[tuple[ast.Assign | ast.AnnAssign, ast.expr]]:
    for statement in tree.body:
        if isinstance(statement, ast.Assign):
            yield from ((statement, target) for target in statement.targets)
        elif isinstance(statement, ast.AnnAssign):
            yield statement, statement.target
