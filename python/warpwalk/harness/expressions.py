"""Evaluates a kernel's expressions in symbols, and notes each use of an array."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from math import prod
from numbers import Integral

from warpwalk.harness.arithmetic import OPPOSITES, compare, operate
from warpwalk.harness.polynomial import Atom, Kind, Polynomial, of
from warpwalk.harness.usage import AXES, WARP_SIZE, Access, Array, Guard, Local, Usage

BUILTINS: dict[str, Kind] = {
    "threadIdx": "threadIdx",
    "blockIdx": "blockIdx",
    "blockDim": "blockDim",
    "gridDim": "gridDim",
}


@dataclass(frozen=True)
class View:
    """An array, or what subscripts have left of it: `axis` is the next, and begins at `offset`."""

    array: Array
    axis: int = 0
    offset: Polynomial | None = None
    twin: View | None = None  # what another branch has put in the same variable


@dataclass(frozen=True)
class Shape:
    view: View


@dataclass(frozen=True)
class Named:
    """A module, a function or a type, such as `cuda.atomic.add`."""

    path: tuple[str, ...]
    value: object = None


Value = Polynomial | View | Shape | Named | tuple["Value", ...]


class Expressions:
    """Calls are left to a subclass."""

    def __init__(self, usage: Usage, outer: Mapping[str, object], guards: list[Guard]) -> None:
        self.usage = usage
        self.outer = outer
        self.guards = guards
        self.variables: dict[str, Value] = {}

    def call(self, node: ast.Call) -> Value:
        raise NotImplementedError

    @contextmanager
    def under(self, guards: list[Guard]) -> Iterator[None]:
        before = self.guards
        self.guards = before + guards
        yield
        self.guards = before

    def builtin(self, kind: Kind, axis: int) -> Polynomial:
        atom = Atom(kind, number=axis)
        self.usage.builtins.add(atom)
        return of(atom)

    def number(self, node: ast.expr) -> Polynomial:
        return self.as_number(self.value(node))

    def as_number(self, value: Value) -> Polynomial:
        match value:
            case Polynomial():
                return value
            case View(twin=View() as twin):
                return self.usage.unknown(*map(self.as_number, (replace(value, twin=None), twin)))
            case View(Array(space="parameter") as array, 0):
                return of(Atom("scalar", array.name))
            case View(Array(space="parameter") as array):
                array.uses.add("read")
                return self.usage.local(Local(frozenset([array.name]), stop=of(array.limit)))
            case View(array):
                return self.usage.local(Local(array.holds))
        return self.usage.local(Local())

    def value(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(int(number)):
                return of(number)
            case ast.Name(name) if name in self.variables:
                return self.variables[name]
            case ast.Name(name):
                return self._global((name,), self.outer.get(name))
            case ast.Tuple(items):
                return tuple(map(self.value, items))
            case ast.Attribute(owner, name):
                return self._attribute(self.value(owner), name)
            case ast.Subscript(owner, index):
                return self.subscript(self.value(owner), index)
            case ast.BinOp(left, op, right):
                return operate(self.usage, op, self.number(left), self.number(right))
            case ast.UnaryOp(ast.USub(), operand):
                return self.number(operand) * -1
            case ast.IfExp(test, body, orelse):
                with self.under(self.condition(test, True)):
                    one = self.value(body)
                with self.under(self.condition(test, False)):
                    return self.either(one, self.value(orelse))
            case ast.Compare() | ast.BoolOp():
                self.condition(node, True)
                return self.usage.local(Local(whole=True, stop=of(2)))
            case ast.Call():
                return self.call(node)
        children = (child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr))
        return self.usage.local(Local(self.usage.sources(*map(self.number, children))))

    def either(self, one: Value, other: Value) -> Value:
        if one == other:
            return one
        if isinstance(one, tuple) and isinstance(other, tuple):
            return tuple(map(self.either, one, other))
        if isinstance(one, View) and isinstance(other, View):
            return replace(one, twin=replace(other, twin=None))
        return self.usage.unknown(self.as_number(one), self.as_number(other))

    def condition(self, node: ast.expr, holds: bool) -> list[Guard]:
        """What is known where the test comes out as `holds`."""
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return self.condition(operand, not holds)
            case ast.BoolOp(op, operands):
                goes_on = isinstance(op, ast.And)
                known: list[Guard] = []
                for operand in operands:
                    with self.under(known):
                        known = known + self.condition(operand, goes_on)
                        if holds != goes_on and isinstance(operand, ast.Compare):
                            self.condition(operand, holds)  # It may still tell a size.
                return known if holds == goes_on else []
            case ast.Compare(first, ops, rest) if all(type(op) in OPPOSITES for op in ops):
                sides = [self.number(side) for side in (first, *rest)]
                if not holds and len(ops) > 1:
                    return []
                kinds = [type(op) if holds else OPPOSITES[type(op)] for op in ops]
                pairs = zip(kinds, sides, sides[1:], strict=False)
                return [guard for pair in pairs for guard in compare(self.usage, *pair)]
            case ast.Compare():
                return []
        self.number(node)
        return []

    def length(self, view: View, axis: int) -> Polynomial:
        array = view.array
        axis = view.axis + axis if axis >= 0 else max(array.rank + axis, 0)
        if array.space != "parameter":
            return array.shape[axis] if axis < len(array.shape) else self.usage.unknown()
        array.rank = max(array.rank, axis + 1)
        return of(array.length(axis))

    def subscript(self, owner: Value, index: ast.expr) -> Value:
        if isinstance(owner, View):
            for item in index.elts if isinstance(index, ast.Tuple) else [index]:
                if isinstance(item, ast.Slice):
                    owner = self._slice(owner, item, alone=item is index)
                else:
                    owner = self.element(owner, self.value(item))
            return owner
        position = self.number(index)
        if not position.atoms:
            at = int(position.constant)
            if isinstance(owner, Shape):
                return self.length(owner.view, at)
            if isinstance(owner, tuple) and -len(owner) <= at < len(owner):
                return owner[at]
        return self.usage.local(Local())

    def element(self, view: View, index: Value) -> View:
        array = view.array
        twin = view.twin and self.element(view.twin, index)
        for item in index if isinstance(index, tuple) else (index,):
            position = self.as_number(item) + (view.offset or 0)
            self.usage.mark("integer", position)
            self.usage.mark("index", position)
            self.usage.accesses.append(Access(array, view.axis, position, tuple(self.guards)))
            view = View(array, view.axis + 1, twin=twin)
        array.rank = max(array.rank, view.axis)
        return view

    def _slice(self, view: View, part: ast.Slice, *, alone: bool) -> View:
        """A slice among several subscripts is taken to come after those that choose one row."""
        bounds = [self.number(bound) for bound in (part.lower, part.upper) if bound]
        self.usage.mark("integer", *bounds)
        view.array.rank = max(view.array.rank, view.axis + 1)
        if alone and part.lower:
            return View(view.array, view.axis, bounds[0] + (view.offset or 0))
        return view

    def _global(self, path: tuple[str, ...], value: object) -> Value:
        if isinstance(value, Integral):
            self.usage.constants.add(int(value))
            return of(int(value))
        if isinstance(value, tuple):
            return tuple(self._global(path, item) for item in value)
        return Named(path, value)

    def _attribute(self, owner: Value, name: str) -> Value:
        match owner, name:
            case View() as view, "shape":
                return Shape(view)
            case View(array, axis) as view, "size":
                axes = range(max(array.rank - axis, 1))
                return prod((self.length(view, each) for each in axes), start=of(1))
            case _, "real" | "imag":
                if isinstance(owner, View):
                    owner.array.uses.add("complex")
                return self.usage.unknown(self.as_number(owner))
            case Named((*_, last)), "x" | "y" | "z" if last in BUILTINS:
                return self.builtin(BUILTINS[last], AXES.index(name))
            case Named(), "warpsize":
                return of(WARP_SIZE)
            case Named(), "laneid":
                return operate(self.usage, ast.Mod(), self.builtin("threadIdx", 0), of(WARP_SIZE))
            case Named(path, value), _:
                # A module of the learner's may hold constants and device functions.
                return self._global((*path, name), getattr(value, "__dict__", {}).get(name))
        return Named((name,))
