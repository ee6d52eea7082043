"""Makes the `time` module tell simulated time, in which a kernel takes what it would on a GPU."""

from __future__ import annotations

import os
import time
from _thread import get_ident
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from warpwalk import driver, sources

EPOCH = 1_735_689_600  # when a C++ program starts, too


class Clock:
    def __init__(self) -> None:
        self._slept = 0.0

    def busy(self) -> float:
        return driver.clock(sources.call_site())

    def elapsed(self) -> float:
        return self.busy() + self._slept

    def date(self) -> float:
        return EPOCH + self.elapsed()

    def sleep(self, seconds: float) -> None:
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._slept += seconds


def _in_nanoseconds(read: Callable[[], float]) -> Callable[[], int]:
    return lambda: round(read() * 1e9)


def _on_this_thread(ours: Callable[..., Any], real: Callable[..., Any]) -> Callable[..., Any]:
    """Another thread, such as a progress bar's, or a forked process lives in real time."""
    thread = os.getpid(), get_ident()

    @wraps(real)
    def either(*arguments: object) -> Any:
        return (ours if _running and (os.getpid(), get_ident()) == thread else real)(*arguments)

    return staticmethod(either)  # like a built-in, it is no method when a class holds it


_running = False


@contextmanager
def simulated() -> Iterator[None]:
    global _running
    clock = Clock()
    readers = {
        "time": clock.date,
        "perf_counter": clock.elapsed,
        "monotonic": clock.elapsed,
        "process_time": clock.busy,
    }
    ours: dict[str, Callable[..., Any]] = {"sleep": clock.sleep, **readers}
    ours |= {f"{name}_ns": _in_nanoseconds(read) for name, read in readers.items()}
    real = {name: getattr(time, name) for name in ours}
    vars(time).update({name: _on_this_thread(ours[name], real[name]) for name in ours})
    _running = True
    try:
        yield
    finally:
        _running = False
        vars(time).update(real)
