"""A function's text and surroundings, whether Python has defined it or device code does."""

from __future__ import annotations

import ast
import builtins
import inspect
from collections import ChainMap
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from warpwalk import sources
from warpwalk.compiler.survey import Definition, Survey, find_definition
from warpwalk.messages import msg
from warpwalk.numba.errors import TypingError

if TYPE_CHECKING:
    from warpwalk.numba.types import Signature


class Callee:
    def __init__(
        self, source: sources.Source, node: Definition, outside: Mapping[str, object]
    ) -> None:
        self.source = source
        self.node = node
        self.outside = outside  # the closure's names, the module's and the built-in ones
        self.__name__ = node.name if isinstance(node, ast.FunctionDef) else "lambda"
        self.survey = Survey(node)
        self.defaults: dict[str, object] = {}
        self.signatures: tuple[Signature, ...] = ()
        self.fastmath = False
        self.enclosing: Callee | None = None  # the device code that defines it
        self.captured: list[str] = []  # the variables of that, which it is passed at each call

    @classmethod
    def of(cls, function: Callable[..., Any]) -> Callee:
        code = function.__code__
        source = sources.named(code.co_filename)
        node = find_definition(source, code)
        if node is None:
            raise TypingError(msg("numba-no-source", name=code.co_name), None, "unsupported")
        closure: dict[str, object] = {}
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            with suppress(ValueError):  # the enclosing function has not assigned it yet
                closure[name] = cell.cell_contents
        made = cls(source, node, ChainMap(closure, function.__globals__, vars(builtins)))
        declared = inspect.signature(function, follow_wrapped=False).parameters.values()
        made.defaults = {
            each.name: each.default for each in declared if each.default is not each.empty
        }
        return made

    def inner(self, node: Definition) -> Callee:
        made = Callee(self.source, node, self.outside)
        made.fastmath = self.fastmath
        made.enclosing = self
        made.captured = sorted(made.survey.free & {*self.survey.locals, *self.captured})
        return made

    @property
    def heading(self) -> sources.Span:
        """The `def name` of it."""
        whole = self.source.span(self.node)
        words = f"def {self.__name__}" if isinstance(self.node, ast.FunctionDef) else "lambda"
        return whole._replace(end=whole.begin + len(words.encode()))
