"""The Python files of a run, and places in them."""

from __future__ import annotations

import ast
import linecache
import sys
from functools import cached_property
from itertools import accumulate, islice
from pathlib import Path
from types import CodeType, FrameType
from typing import NamedTuple

from warpwalk import driver

PACKAGE = str(Path(__file__).parent)
LIBRARIES = [str(Path(prefix, "lib")) for prefix in (sys.base_prefix, sys.prefix)]


class Span(NamedTuple):
    """The bytes from `begin` up to `end` of a file's UTF-8."""

    file: int = 0
    begin: int = 0
    end: int = 0


NOWHERE = Span()


class Source:
    """A file that the simulator has been shown. Its lines end in a line feed alone."""

    def __init__(self, name: str, text: str, *, library: bool, harness: bool) -> None:
        self.name = name
        self.text = text
        self.library = library
        self.number = driver.add_source(name, text, library=library, harness=harness)
        self._lines = text.encode().split(b"\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._lines)]

    @cached_property
    def tree(self) -> ast.Module:
        return ast.parse(self.text, self.name)

    def between(self, line: int, column: int, end_line: int, end_column: int) -> Span:
        """Lines count from 1 and columns are bytes from 0, as in a syntax tree."""
        starts = self._starts
        return Span(self.number, starts[line - 1] + column, starts[end_line - 1] + end_column)

    def span(self, node: ast.expr | ast.stmt | ast.arg | ast.pattern) -> Span:
        end = node.end_lineno or node.lineno, node.end_col_offset or node.col_offset
        return self.between(node.lineno, node.col_offset, *end)

    def line(self, number: int) -> Span:
        """All of a line but its indentation."""
        number = max(1, min(number, len(self._lines)))
        text = self._lines[number - 1]
        return self.between(number, len(text) - len(text.lstrip()), number, len(text.rstrip()))


_sources: dict[str, Source] = {}
_sites: dict[tuple[CodeType, str, int], Span] = {}


def forget() -> None:
    """Between runs."""
    _sources.clear()
    _sites.clear()


def add(name: str, text: str, *, harness: bool = False) -> Source:
    """A file that is to be compiled from this text, whatever the disk holds."""
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    _sources[name] = Source(name, text, library=is_library(name), harness=harness)
    return _sources[name]


def named(name: str) -> Source:
    """By a code object's `co_filename`. The text is empty if Python has none."""
    return _sources.get(name) or add(name, "".join(linecache.getlines(name)))


def is_library(name: str) -> bool:
    return name.startswith(PACKAGE)


def is_learners(name: str) -> bool:
    """Whether it is neither this package, nor Python's own, nor an installed one."""
    if name in _sources:
        return not _sources[name].library
    return not name.startswith((PACKAGE, *LIBRARIES, "<frozen", "<string>", "<timeit-src>"))


def position(code: CodeType, instruction: int, line: int) -> Span:
    """The expression that a frame or a traceback stands at. Python 3.10 knows only its line."""
    source = named(code.co_filename)
    if sys.version_info >= (3, 11) and source.text:
        first, last, column, end = next(islice(code.co_positions(), instruction // 2, None))
        if first and last and column is not None and end is not None:
            return source.between(first, column, last, end)
    return source.line(line)


def call_site() -> Span:
    """The learner's call that is being carried out."""
    frame: FrameType | None = sys._getframe(1)
    while frame and not is_learners(frame.f_code.co_filename):
        frame = frame.f_back
    if frame is None:
        return NOWHERE
    key = frame.f_code, frame.f_code.co_filename, frame.f_lasti
    if key not in _sites:
        _sites[key] = position(frame.f_code, frame.f_lasti, frame.f_lineno)
    return _sites[key]
