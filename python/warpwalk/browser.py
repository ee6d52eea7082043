"""Where a page's worker enters Pyodide. `visualizer/web/sandbox/python.ts` is the other side."""

from collections.abc import Callable
from typing import Protocol

from warpwalk import runner


class Buffer(Protocol):
    """A typed array of JavaScript's."""

    def to_bytes(self) -> bytes: ...


class Worker:
    """The connection to the simulator that shares the worker."""

    def __init__(self, ask: Callable[[str, bytes], str], replied: Callable[[], Buffer]) -> None:
        self._ask = ask
        self._replied = replied

    def exchange(self, request: str, data: bytes) -> tuple[str, bytes]:
        return self._ask(request, data), self._replied().to_bytes()


def run(ask: Callable[[str, bytes], str], replied: Callable[[], Buffer]) -> None:
    runner.main(Worker(ask, replied))
