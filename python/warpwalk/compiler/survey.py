"""Finds a function's syntax tree, and what one walk over it tells of its names."""

from __future__ import annotations

import ast
import sys
from collections.abc import Iterator
from types import CodeType

from warpwalk.sources import Source

Definition = ast.FunctionDef | ast.Lambda
Loop = ast.For | ast.While


def parameter_names(node: Definition) -> list[ast.arg]:
    listed = node.args
    starred = [listed.vararg] if listed.vararg else []
    return [*listed.posonlyargs, *listed.args, *listed.kwonlyargs, *starred]


def find_definition(source: Source, code: CodeType) -> Definition | None:
    if code.co_name == "<lambda>":
        return _find_lambda(source, code)
    for node in _functions_around(source.tree, code.co_firstlineno):
        if node.name == code.co_name and _first_line(node) == code.co_firstlineno:
            return node
    return None


def _first_line(node: ast.stmt) -> int:
    return int(min(each.lineno for each in [node, *getattr(node, "decorator_list", ())]))


def _functions_around(parent: ast.AST, line: int) -> Iterator[ast.FunctionDef]:
    pending = [parent]
    while pending:
        for node in ast.iter_child_nodes(pending.pop()):
            if isinstance(node, ast.excepthandler | ast.match_case):
                pending.append(node)
            elif isinstance(node, ast.stmt) and _first_line(node) <= line <= (node.end_lineno or 0):
                pending.append(node)
                if isinstance(node, ast.FunctionDef):
                    yield node


def _find_lambda(source: Source, code: CodeType) -> ast.Lambda | None:
    """A line may hold several. Python 3.10 tells them apart by their parameters alone."""
    found = [
        node
        for node in ast.walk(source.tree)
        if isinstance(node, ast.Lambda) and node.lineno == code.co_firstlineno
        if [each.arg for each in node.args.args] == list(code.co_varnames[: code.co_argcount])
    ]
    if sys.version_info >= (3, 11) and len(found) > 1:
        ends = {(line, column) for _, line, _, column in code.co_positions()}
        found = [node for node in found if any(_end(part) in ends for part in ast.walk(node.body))]
    return found[-1] if len(found) == 1 or (found and sys.version_info >= (3, 11)) else None


def _end(node: ast.AST) -> tuple[int, int] | None:
    return (node.end_lineno or 0, node.end_col_offset or 0) if isinstance(node, ast.expr) else None


class Survey:
    def __init__(self, function: Definition) -> None:
        self.locals = {each.arg for each in parameter_names(function)}
        self.first_assigned: dict[str, int] = {}  # on which line
        self.read: set[str] = set()
        self.assigned_in: dict[Loop, set[str]] = {}
        self.assigned_midway: set[str] = set()  # by `:=`
        # Names that mean something outside the bodies of `for` loops that step them, or that such
        # a body assigns. Any other can itself be its loop's counter.
        self.more_than_counters: set[str] = set()

        body = function.body if isinstance(function.body, list) else [function.body]
        self._pending: list[tuple[ast.AST, tuple[Loop, ...], frozenset[str]]] = [
            (node, (), frozenset()) for node in body
        ]
        while self._pending:
            self._visit(*self._pending.pop())

    @property
    def free(self) -> set[str]:
        return self.read - self.locals

    def _visit(self, node: ast.AST, loops: tuple[Loop, ...], stepped: frozenset[str]) -> None:
        if isinstance(node, ast.Name):
            if isinstance(node.ctx, ast.Store):
                self._assign(node.id, node.lineno, loops, stepped)
            else:
                self._use(node.id, stepped)
            return
        if isinstance(node, ast.FunctionDef | ast.Lambda):
            if isinstance(node, ast.FunctionDef):
                self._assign(node.name, node.lineno, loops, stepped)
            for name in Survey(node).free:
                self._use(name, frozenset())
            return
        if isinstance(node, ast.MatchAs) and node.name:
            self._assign(node.name, node.lineno, loops, stepped)
        if isinstance(node, ast.NamedExpr):
            self.assigned_midway.add(node.target.id)
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            self._use(node.target.id, stepped)
        if isinstance(node, ast.For | ast.While):
            self.assigned_in[node] = set()
            loops = (*loops, node)
        if isinstance(node, ast.For) and isinstance(node.target, ast.Name):
            self._pending += [(part, loops, stepped | {node.target.id}) for part in node.body]
            parts = iter([node.target, node.iter, *node.orelse])
            self._pending += [(part, loops, stepped) for part in parts]
        else:
            self._pending += [(part, loops, stepped) for part in ast.iter_child_nodes(node)]

    def _assign(
        self, name: str, line: int, loops: tuple[Loop, ...], stepped: frozenset[str]
    ) -> None:
        self.locals.add(name)
        self.first_assigned[name] = min(line, self.first_assigned.get(name, line))
        for loop in loops:
            self.assigned_in[loop].add(name)
        if name in stepped:
            self.more_than_counters.add(name)

    def _use(self, name: str, stepped: frozenset[str]) -> None:
        self.read.add(name)
        if name not in stepped:
            self.more_than_counters.add(name)
