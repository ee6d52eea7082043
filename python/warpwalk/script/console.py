"""The standard streams, which go through the simulator."""

from __future__ import annotations

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any, Literal

from warpwalk import driver, sources
from warpwalk.messages import msg


class Output(io.RawIOBase):
    def __init__(self, channel: Literal["out", "error"]) -> None:
        self._channel = channel
        self._process = os.getpid()

    def fileno(self) -> int:
        """For other processes, which write past the simulator."""
        return 1 if self._channel == "out" else 2

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        if os.getpid() != self._process:
            return os.write(self.fileno(), data)
        driver.print(self._channel, bytes(data))
        return len(data)


class Input(io.RawIOBase):
    @cached_property
    def _all(self) -> io.BytesIO:
        return io.BytesIO(driver.read_input())

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        return self._all.readinto(buffer)


def _writer(channel: Literal["out", "error"]) -> io.TextIOWrapper:
    return io.TextIOWrapper(
        io.BufferedWriter(Output(channel)),
        "utf-8",
        "backslashreplace",
        newline="\n",
        line_buffering=True,
    )


def _skip_breakpoint(*_arguments: object, **_options: object) -> None:
    """Python's debugger needs a keyboard, and this input is read whole."""
    driver.report("skipped-call", sources.call_site(), msg("script-breakpoint"))


@contextmanager
def connected() -> Iterator[None]:
    saved = sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook
    sys.breakpointhook = _skip_breakpoint
    writers = sys.stdout, sys.stderr = _writer("out"), _writer("error")
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Input()), "utf-8")
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, sys.breakpointhook = saved
        for writer in writers:
            with suppress(driver.RunEnded):
                writer.close()
