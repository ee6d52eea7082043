"""Where a script's names get their values, so that advice can name the number that sets a size.

`analysis/sizes.cpp` follows these back from a launch, a loop or an allocation.
"""

from __future__ import annotations

import ast
import operator
from collections import defaultdict
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from typing import Literal

from warpwalk import driver
from warpwalk.sources import Source, Span

Scope = ast.Module | ast.FunctionDef
Names = dict[str, Span]  # each with the place that first binds it

LARGEST = 2**62
OPERATORS: dict[type[ast.operator], Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Pow: lambda base, exponent: int(base ** min(exponent, 64)),
    ast.LShift: lambda value, count: value << min(count, 64),
}
# Their first argument is a length or a shape.
ARRAY_MAKERS = {"zeros", "ones", "empty", "full", "arange", "random", "standard_normal"}
ARRAY_MAKERS |= {"rand", "randn", "device_array", "pinned_array", "managed_array", "mapped_array"}
# A seed is a large number, and no size.
GENERATORS = {"default_rng", "RandomState", "create_xoroshiro128p_states"}


@dataclass
class Definition:
    name: str  # empty for a number that stands in a call
    declaration: Span
    value: Span
    kind: Literal["Other", "Integer", "Option"] = "Other"
    number: int = 0


def whole_number(node: ast.expr) -> int | None:
    """The value of such as `1 << 20` or `int(1e6)`, if it could be a size."""
    value: int | None = None
    match node:
        case ast.Constant(int(number)) if not isinstance(number, bool):
            value = number
        case ast.Call(ast.Name("int"), [ast.Constant(float(real))]) if real < LARGEST:
            value = int(real)
        case ast.BinOp(left, sign, right) if type(sign) in OPERATORS:
            a, b = whole_number(left), whole_number(right)
            if a is not None and b is not None:
                value = OPERATORS[type(sign)](a, b)
    return value if value is not None and 0 <= value < LARGEST else None


def called_name(call: ast.Call) -> str:
    match call.func:
        case ast.Name(name) | ast.Attribute(attr=name):
            return name
    return ""


def sizes_in(node: ast.expr) -> Iterator[ast.expr]:
    """The parts of a value that may say how large it is."""
    match node:
        case ast.IfExp(_, one, other):
            parts = [one, other]
        case ast.Tuple(parts):
            pass
        case ast.Call(function, arguments, keywords) if whole_number(node) is None:
            name = called_name(node)
            parts = [each.value for each in keywords if each.arg in ("size", "shape")]
            if not parts and name in ARRAY_MAKERS:
                parts = arguments[:1] if name in ("full", "zeros", "ones", "empty") else arguments
            elif not parts and name not in GENERATORS:
                parts = [each for each in (function, *arguments) if whole_number(each) is None]
        case ast.Attribute(owner):
            parts = [owner]
        case _:
            yield node
            return
    for part in parts:
        yield from sizes_in(part)


def own_nodes(scope: Scope) -> Iterator[ast.AST]:
    """All but what is inside another function."""
    waiting = list(ast.iter_child_nodes(scope))[::-1]
    while waiting:
        yield (node := waiting.pop())
        if not isinstance(node, ast.FunctionDef):
            waiting += list(ast.iter_child_nodes(node))[::-1]


def declarations_in(node: ast.expr, names: Names) -> set[Span]:
    used = (each.id for each in ast.walk(node) if isinstance(each, ast.Name))
    return {names[name] for name in used if name in names}


class References:
    def __init__(self, source: Source) -> None:
        self.uses: list[tuple[Span, Span]] = []  # each with its declaration
        self.definitions: list[Definition] = []
        self._span = source.span
        self._inputs: dict[Span, set[Span]] = defaultdict(set)  # what each name is made from
        self._blocks: set[Span] = set()  # the names that give launches their threads
        self._options: Names = {}  # of argparse, by the attribute that holds each
        self._functions = {
            node.name: node for node in source.tree.body if isinstance(node, ast.FunctionDef)
        }
        self._read(source.tree, {})
        self._pass_over_blocks()

    def _read(self, scope: Scope, outer: Names) -> None:
        nodes = list(own_nodes(scope))
        names = dict(outer)
        for node in reversed(nodes):
            match node:
                case ast.Name(name, ast.Store()) | ast.arg(name):
                    names[name] = self._span(node)
        for node in nodes:
            match node:
                case ast.Name(name, ast.Load()) if name in names:
                    self.uses.append((self._span(node), names[name]))
                case ast.Assign(targets, value):
                    for target in targets:
                        self._assign(target, value, names)
                case ast.AnnAssign(target, value=ast.expr() as value):
                    self._assign(target, value, names)
                case ast.Call(ast.Subscript(slice=ast.Tuple([_, block, *_]))):
                    self._blocks |= declarations_in(block, names)
                case ast.Call(ast.Attribute(attr="add_argument")):
                    self._add_option(node, names)
                case ast.Attribute(ast.Name() as owner, name) if name in self._options:
                    self.uses.append((self._span(owner), self._options[name]))
                case ast.Call(ast.Name(name)) if name in self._functions:
                    self._pass_arguments(node, self._functions[name].args.args, names)
                case ast.FunctionDef(args=ast.arguments(args=parameters, defaults=defaults)):
                    for parameter, value in zip(parameters[::-1], defaults[::-1], strict=False):
                        self._define(parameter.arg, self._span(parameter), value, names)
                    self._read(node, names)

    def _assign(self, target: ast.expr, value: ast.expr, names: Names) -> None:
        match target, value:
            case ast.Name(name), _:
                self._define(name, names[name], value, names)
            case ast.Tuple(targets), ast.Tuple(values) if len(targets) == len(values):
                for each, own in zip(targets, values, strict=True):
                    self._assign(each, own, names)
            case ast.Tuple(targets), _:
                for each in targets:
                    self._assign(each, value, names)

    def _add_option(self, call: ast.Call, names: Names) -> None:
        defaults = [each.value for each in call.keywords if each.arg == "default"]
        match call.args, defaults:
            case [*_, ast.Constant(str(flag))], [default]:
                self._options[flag.lstrip("-").replace("-", "_")] = self._span(call)
                self._define(flag, self._span(call), default, names)

    def _pass_arguments(self, call: ast.Call, parameters: list[ast.arg], names: Names) -> None:
        given = {each.arg: value for each, value in zip(parameters, call.args, strict=False)}
        given |= {each.arg: each.value for each in call.keywords if each.arg}
        for parameter in parameters:
            if parameter.arg in given:
                self._define(parameter.arg, self._span(parameter), given[parameter.arg], names)

    def _define(self, name: str, declaration: Span, value: ast.expr, names: Names) -> None:
        self._inputs[declaration] |= declarations_in(value, names)
        for part in sizes_in(value):
            definition = Definition(name, declaration, self._span(part))
            if number := whole_number(part):
                definition.kind, definition.number = "Integer", number
                if part is not value and not isinstance(value, ast.IfExp):
                    definition.name = ""
            self.definitions.append(definition)

    def _pass_over_blocks(self) -> None:
        """A block's size may be the largest number of a small program, but it adds no work."""
        waiting = list(self._blocks)
        while waiting:
            fresh = self._inputs[waiting.pop()] - self._blocks
            self._blocks |= fresh
            waiting += fresh
        for definition in self.definitions:
            if definition.declaration in self._blocks:
                definition.kind = "Other"


def explain(source: Source, options: Container[str]) -> None:
    """Tells the simulator. `options` are the constants that the command line has set."""
    try:
        references = References(source)
    except RecursionError:
        return  # a script of such depth can run without advice
    for definition in references.definitions:
        if definition.kind == "Integer" and definition.name in options:
            definition.kind = "Option"
    driver.add_references(references.uses, references.definitions)
