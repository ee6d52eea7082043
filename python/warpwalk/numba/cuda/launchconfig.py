"""`numba.cuda.launchconfig`: the launch for which a kernel is being compiled."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

from warpwalk.numba.cuda import state

if TYPE_CHECKING:
    from warpwalk.numba.cuda.dispatcher import CUDADispatcher, Launch

_launch: ContextVar[Launch | None] = ContextVar("launch", default=None)


def current_launch_config() -> Launch | None:
    return _launch.get()


def ensure_current_launch_config() -> Launch:
    if launch := _launch.get():
        return launch
    raise RuntimeError("No launch config set for this thread")


@contextmanager
def capture_compile_config(dispatcher: CUDADispatcher) -> Iterator[dict[str, Launch | None]]:
    """Its "config" becomes the last launch that had to compile this kernel."""
    captures = state.current().captures
    captures[dispatcher] = {"config": None}
    try:
        yield captures[dispatcher]
    finally:
        captures.pop(dispatcher, None)


@contextmanager
def compiling_for(launch: Launch) -> Iterator[None]:
    token = _launch.set(launch)
    try:
        yield
    finally:
        _launch.reset(token)


def note_compilation(dispatcher: CUDADispatcher) -> None:
    if capture := state.current().captures.get(dispatcher):
        capture["config"] = _launch.get()
