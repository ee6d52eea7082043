"""Gives a function that runs as Python the arithmetic that Numba would compile it to.

NumPy keeps a sum of `uint8` in 8 bits, and `float32 * 0.1` in 32. Numba widens both to 64, and a
reference on the CPU that did otherwise would disagree with a correct kernel.
"""

from __future__ import annotations

import ast
import copy
import linecache
import re
from collections.abc import Callable
from types import CellType, CodeType, FunctionType
from typing import Any

import numpy as np

from warpwalk import driver, sources
from warpwalk.numba import host_library, host_operators, types

OPERATORS = {
    ast.Add: "add",
    ast.Sub: "sub",
    ast.Mult: "mul",
    ast.Div: "truediv",
    ast.FloorDiv: "floordiv",
    ast.Mod: "mod",
    ast.Pow: "pow",
    ast.LShift: "lshift",
    ast.RShift: "rshift",
    ast.BitAnd: "and",
    ast.BitOr: "or",
    ast.BitXor: "xor",
}


def _for_numpy(value: Any) -> Any:
    return types.as_dtype(value) if isinstance(value, types.Sized) else value


def _for_storing(array: Any, value: Any) -> Any:
    """NumPy refuses an integer that its array cannot hold, where Numba keeps the low bits."""
    whole = isinstance(value, int | np.integer)
    if whole and isinstance(array, np.ndarray) and not 0 <= value < 128:
        return np.asarray(value).astype(array.dtype)[()]
    return value


TAKE_DTYPE = re.compile("astype|view|arange|(as)?array|(empty|zeros|ones|full)(_like)?")
CELLS = {
    "<dtype>": CellType(_for_numpy),
    "<store>": CellType(_for_storing),
    "<callee>": CellType(host_library.counterpart),
} | {
    f"<{prefix}{name}>": CellType(host_operators.binary(name, in_place=bool(prefix)))
    for name in OPERATORS.values()
    for prefix in ("", "i")
}


class Rewriter(ast.NodeTransformer):
    """Turns each operator into a call of one of `CELLS`, and passes callees through one."""

    @staticmethod
    def _call(node: ast.BinOp | ast.AugAssign, prefix: str, *operands: ast.expr) -> ast.Call:
        function = ast.Name(f"<{prefix}{OPERATORS[type(node.op)]}>", ast.Load())
        return ast.copy_location(ast.Call(function, list(operands), []), node)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        """Compiled code may give NumPy one of Numba's types, as in `np.zeros(n, float32)`."""

        def translated(value: ast.expr) -> ast.expr:
            if not isinstance(value, ast.Name | ast.Attribute):
                return value
            return ast.copy_location(ast.Call(ast.Name("<dtype>", ast.Load()), [value], []), value)

        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and TAKE_DTYPE.fullmatch(node.func.attr):
            node.args = list(map(translated, node.args))
            for keyword in node.keywords:
                keyword.value = translated(keyword.value)
        if getattr(node.func, "id", getattr(node.func, "attr", "")) in host_library.NAMES:
            callee = ast.Call(ast.Name("<callee>", ast.Load()), [node.func], [])
            node.func = ast.copy_location(callee, node.func)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.stmt:
        self.generic_visit(node)
        match node.targets:
            case [ast.Subscript(value=ast.Name() as array)]:
                call = ast.Call(ast.Name("<store>", ast.Load()), [array, node.value], [])
                node.value = ast.copy_location(call, node.value)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        return self._call(node, "", node.left, node.right) if type(node.op) in OPERATORS else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.stmt:
        self.generic_visit(node)
        if type(node.op) not in OPERATORS or not isinstance(node.target, ast.Name):
            return node
        value = self._call(node, "i", ast.Name(node.target.id, ast.Load()), node.value)
        return ast.copy_location(ast.Assign([node.target], value), node)


def _definition(code: CodeType) -> ast.FunctionDef | None:
    try:
        if driver.is_connected():
            tree = sources.named(code.co_filename).tree
        else:
            tree = ast.parse("".join(linecache.getlines(code.co_filename)))
    except SyntaxError:  # a notebook's cell
        return None
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name == code.co_name:
            first = node.decorator_list[0] if node.decorator_list else node
            if first.lineno == code.co_firstlineno:
                return node
    return None


def _inner_code(code: CodeType) -> CodeType:
    return [constant for constant in code.co_consts if isinstance(constant, CodeType)][-1]


def with_numba_arithmetic(function: Callable[..., Any]) -> Callable[..., Any]:
    """A function whose source is not at hand is left as it is."""
    if not isinstance(function, FunctionType) or not (node := _definition(function.__code__)):
        return function
    code = function.__code__
    cells = CELLS | dict(zip(code.co_freevars, function.__closure__ or (), strict=True))

    # An outer function, never run, whose parameters make those names free in the inner one.
    outer: Any = ast.parse("def outer(): pass").body[0]
    outer.args.args = [ast.arg(name) for name in cells]
    own_name = [] if code.co_name in cells else [ast.Global([code.co_name])]
    outer.body = [*own_name, Rewriter().visit(copy.deepcopy(node))]
    module = ast.fix_missing_locations(ast.Module([outer], []))
    inner = _inner_code(_inner_code(compile(module, code.co_filename, "exec")))

    closure = tuple(cells[name] for name in inner.co_freevars)
    result = FunctionType(inner, function.__globals__, None, function.__defaults__, closure)
    result.__kwdefaults__ = function.__kwdefaults__
    return result


_running = False


def is_running() -> bool:
    return _running


def quietly(function: Callable[..., Any], /, *values: Any, **keywords: Any) -> Any:
    """Compiled code overflows without a warning."""
    global _running
    if _running:
        return function(*values, **keywords)
    _running = True
    try:
        with np.errstate(all="ignore"):
            return function(*values, **keywords)
    finally:
        _running = False
