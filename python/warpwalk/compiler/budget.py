"""The limits on one compilation, which docs/reference/numba.md states."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from warpwalk.messages import msg
from warpwalk.numba.errors import TypingError

if TYPE_CHECKING:
    from warpwalk.sources import Span

DEEPEST_NESTING = 200  # statements, expressions and calls, inside one another
MOST_WORK = 100_000  # statements and expressions, each time that one is compiled

_FRAMES_FOR_A_LEVEL = 12  # of Python's own


@contextmanager
def room_to_recurse() -> Iterator[None]:
    """So that our limit is met before Python's."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + DEEPEST_NESTING * _FRAMES_FOR_A_LEVEL)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


class Budget:
    def __init__(self) -> None:
        self._depth = 0
        self._work = 0

    def spend(self, work: int, span: Span) -> None:
        self._work += work
        if self._work > MOST_WORK:
            raise TypingError(msg("numba-too-large", most=MOST_WORK), span, "limit")

    @contextmanager
    def nested(self, span: Span) -> Iterator[None]:
        if self._depth == DEEPEST_NESTING:
            raise TypingError(msg("numba-too-deep", most=DEEPEST_NESTING), span, "limit")
        self.spend(1, span)
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1
