"""Reads a kernel once through, with the device functions that it calls, into a `Usage`."""

from __future__ import annotations

import ast
import inspect
import re
from collections import ChainMap
from collections.abc import Sequence
from functools import reduce
from types import FunctionType

from warpwalk import sources
from warpwalk.harness.arithmetic import below, compare, operate
from warpwalk.harness.expressions import Expressions, Named, Shape, Value, View
from warpwalk.harness.polynomial import Polynomial, of
from warpwalk.harness.usage import Array, Guard, Local, Usage

CASTS = re.compile(r"u?int(\d*|p|c)|floor|ceil|round")
INTEGER_ATOMICS = {"and_", "or_", "xor", "inc", "dec", "cas", "compare_and_swap", "exch"}
MOST_LOCALS = 20_000  # Past this, calls are not followed: their number may grow exponentially.


def definition(function: FunctionType) -> ast.FunctionDef | None:
    code = function.__code__
    for node in ast.walk(sources.named(code.co_filename).tree):
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            first = node.decorator_list[0] if node.decorator_list else node
            if first.lineno == code.co_firstlineno:
                return node
    return None


def read(function: FunctionType, ranks: Sequence[int]) -> Usage:
    """Twice, since what `a.size` means depends on subscripts that may come later."""
    names = function.__code__.co_varnames[: function.__code__.co_argcount]
    for _ in range(2):
        usage = Usage({name: Array(name, rank=at) for name, at in zip(names, ranks, strict=True)})
        Reader(usage, [function], []).run([View(array) for array in usage.parameters.values()], {})
        ranks = [array.rank for array in usage.parameters.values()]
    return usage


class Reader(Expressions):
    """Of the last function of `stack`."""

    def __init__(self, usage: Usage, stack: list[FunctionType], guards: list[Guard]) -> None:
        closure = dict(inspect.getclosurevars(stack[-1]).nonlocals)
        super().__init__(usage, ChainMap(closure, stack[-1].__globals__), guards)
        self._stack = stack
        self._results: list[Value] = []

    def run(self, arguments: Sequence[Value], keywords: dict[str, Value]) -> Value:
        if node := definition(self._stack[-1]):
            names = (parameter.arg for parameter in node.args.args)
            self.variables = dict(zip(names, arguments, strict=False)) | keywords
            self._block(node.body)
        return reduce(self.either, self._results or [Named(())])

    def _block(self, statements: list[ast.stmt]) -> bool:
        """Whether control leaves by a jump."""
        return any(self._statement(statement) for statement in statements)

    def _statement(self, node: ast.stmt) -> bool:
        match node:
            case ast.Assign(targets, value):
                result = self.value(value)
                for target in targets:
                    self._assign(target, result)
            case ast.AnnAssign(target, _, ast.expr() as value):
                self._assign(target, self.value(value))
            case ast.AugAssign(ast.Name(name) as target, op, value):
                before, step = self.number(target), self.number(value)
                if isinstance(op, ast.Add):
                    self.usage.steps.append((before, step))
                self.variables[name] = operate(self.usage, op, before, step)
            case ast.AugAssign(target, op, value):
                use = "add" if isinstance(op, ast.Add) else "update"
                self._store(self.value(target), self.number(value), use)
            case ast.If():
                return self._if(node)
            case ast.For(target, items, body):
                counter = self._item(items)
                self._forget(body)
                self._assign(target, counter)
                with self.under([]):
                    self._block(body)
                self._forget(body)
            case ast.While(test, body):
                self.condition(test, True)
                self._forget(body)
                with self.under(self.condition(test, True)):
                    self._block(body)
                self._forget(body)
            case ast.Return(ast.expr() as value):
                self._results.append(self.value(value))
            case ast.Expr(value) | ast.Assert(value):
                self.value(value)
        return isinstance(node, ast.Return | ast.Break | ast.Continue | ast.Raise)

    def _if(self, node: ast.If) -> bool:
        tests = [self.condition(node.test, holds) for holds in (True, False)]
        before = self.variables
        going_on = []
        for known, branch in zip(tests, (node.body, node.orelse), strict=True):
            self.variables = dict(before)
            with self.under(known):
                if not self._block(branch):
                    going_on.append((self.variables, self.guards))
        if len(going_on) == 1:
            [(self.variables, self.guards)] = going_on
        elif going_on:
            for name, value in going_on[0][0].items():
                self.variables[name] = self.either(value, self.variables.get(name, value))
        return not going_on

    def _forget(self, body: list[ast.stmt]) -> None:
        """What a loop assigns is not known in a later round, or after it."""
        for node in (each for statement in body for each in ast.walk(statement)):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                value = self.variables.get(node.id)
                if isinstance(value, Polynomial):
                    self.variables[node.id] = self.usage.unknown(value)

    def _item(self, items: ast.expr) -> Value:
        match items:
            case ast.Call(ast.Name("range"), [_, *_] as arguments):
                return self._counter(*map(self.number, arguments[:3]))
            case ast.Call(ast.Name("enumerate"), [inner]):
                return self._numbered(self.value(inner))
            case ast.Call(ast.Name("zip"), sequences):
                return tuple(map(self._item, sequences))
        return self._numbered(self.value(items))[1]

    def _numbered(self, items: Value) -> tuple[Value, Value]:
        if not isinstance(items, View):
            return self.usage.unknown(), self.usage.unknown()
        counter = self._counter(self.length(items, 0))
        return counter, self.element(items, counter)

    def _counter(self, *bounds: Polynomial) -> Polynomial:
        start, stop, step = (of(0), *bounds, of(1)) if len(bounds) == 1 else (*bounds, of(1))[:3]
        self.usage.mark("integer", *bounds)
        self.usage.mark("range", start, stop)
        if not step.positive:
            return self.usage.local(Local(whole=True, stop=start + 1, start=stop + 1))
        if start.varying:
            self.usage.steps.append((start, step))
            compare(self.usage, ast.Lt, start, stop)
        if start.varying or step.varying:
            return self.usage.local(Local(whole=True, stop=stop))
        return self.usage.local(Local(whole=True, stop=stop, start=start, step=step))

    def _assign(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name(name):
                self.variables[name] = value
            case ast.Tuple(items):
                for at, item in enumerate(items):
                    if isinstance(value, Shape):
                        self._assign(item, self.length(value.view, at))
                    elif isinstance(value, View):
                        self._assign(item, self.element(value, of(at)))
                    else:
                        known = isinstance(value, tuple) and value[at : at + 1]
                        self._assign(item, known[0] if known else self.usage.unknown())
            case _:
                self._store(self.value(target), self.as_number(value), "write")

    def _store(self, place: Value, value: Polynomial, use: str) -> None:
        if not isinstance(place, View):
            return
        if place.twin:
            self._store(place.twin, value, use)
        if place.array.space == "parameter":
            place.array.uses.add(use)
        else:
            place.array.holds |= self.usage.sources(value)

    def call(self, node: ast.Call) -> Value:
        callee = self.value(node.func)
        arguments = [self.value(argument) for argument in node.args]
        keywords = {each.arg or "": self.value(each.value) for each in node.keywords}
        if not isinstance(callee, Named):
            return self.usage.unknown()
        function = getattr(callee.value, "py_func", callee.value)
        if (
            isinstance(function, FunctionType)
            and sources.is_learners(function.__code__.co_filename)
            and function not in self._stack
            and len(self.usage.locals) < MOST_LOCALS
        ):
            return Reader(self.usage, [*self._stack, function], self.guards).run(
                arguments, keywords
            )
        arguments += [keywords[name] for name in sorted(keywords, key=lambda key: key == "dtype")]
        return self._intrinsic(callee.path, arguments)

    def _intrinsic(self, path: tuple[str, ...], arguments: list[Value]) -> Value:
        match path, arguments:
            case (*_, "grid" | "gridsize" as name), [Polynomial() as rank] if 0 < rank.constant < 4:
                sides = tuple(self._grid(name, axis) for axis in range(int(rank.constant)))
                return sides if len(sides) > 1 else sides[0]
            case (*_, "shared" | "local" as space, "array"), [shape, *rest]:
                return View(self._declare(space == "shared", shape, rest))
            case (*_, "atomic", name), [View() as view, *rest] if rest:
                index = of(0) if name == "compare_and_swap" else rest[0]
                use = "least" if name.endswith("min") else "add"
                self._store(self.element(view, index), self.as_number(rest[-1]), use)
                if name in INTEGER_ATOMICS:
                    view.array.uses.add("integer")
                return self.usage.local(Local(frozenset(filter(None, [view.array.name]))))
            case (*_, name), [View() as states, index] if name.startswith("xoroshiro"):
                self.element(states, index).array.uses.add("states")
                return self.usage.local(Local())
            case ("len",), [View() as view]:
                return self.length(view, 0)
        return self._function(path[-1] if path else "", [*map(self.as_number, arguments)])

    def _function(self, name: str, numbers: list[Polynomial]) -> Polynomial:
        usage = self.usage
        usage.knows_warps |= name.endswith("_sync")
        usage.cooperates |= name.endswith("_sync") or name.startswith("sync")
        fixed = [number for number in numbers if not number.varying]
        varying = [number for number in numbers if number.varying]
        if CASTS.fullmatch(name) and numbers:
            if not varying or usage.is_whole(numbers[0]):
                return numbers[0]
            usage.mark("scaled", numbers[0])
            return usage.local(Local(whole=True))
        if name == "min" and fixed and varying:
            compare(usage, ast.Lt, varying[0], fixed[0])
            return below(usage, fixed[0] + 1, varying[0])
        if name == "max" and len(varying) == 1:
            return varying[0]
        if name in ("min", "max", "abs"):
            return usage.unknown(*numbers)
        return usage.local(Local(usage.sources(*numbers)))

    def _grid(self, name: str, axis: int) -> Polynomial:
        threads = self.builtin("blockDim", axis)
        if name == "gridsize":
            return self.builtin("gridDim", axis) * threads
        return self.builtin("blockIdx", axis) * threads + self.builtin("threadIdx", axis)

    def _declare(self, shared: bool, shape: Value, rest: list[Value]) -> Array:
        sides = tuple(map(self.as_number, shape if isinstance(shape, tuple) else (shape,)))
        self.usage.cooperates |= shared
        array = Array("", "shared" if shared else "local", len(sides), sides)
        if sides == (of(0),):
            array.space, array.shape = "dynamic", ()
        elif any(side.atoms for side in sides):
            array.shape = ()  # The compiler will say that it is no constant.
        if rest and isinstance(rest[0], Named) and (bits := re.search(r"\d\d+$", rest[0].path[-1])):
            array.item_size = int(bits[0]) // 8
        return array
