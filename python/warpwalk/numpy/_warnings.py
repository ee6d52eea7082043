"""Floating-point errors, and what `seterr` says is to be done about them."""

from __future__ import annotations

import sys
import warnings
from contextlib import ContextDecorator
from types import FrameType

_WORDS = {"divide": "divide by zero", "over": "overflow", "invalid": "invalid value"}
_DEFAULTS = {"divide": "warn", "over": "warn", "under": "ignore", "invalid": "warn"}
_actions = dict(_DEFAULTS)


def forget() -> None:
    _actions.update(_DEFAULTS)


def warn(text: str, category: type[Warning] = RuntimeWarning) -> None:
    """At the line that called into this package."""
    level = 1
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_globals.get("__name__", "").startswith("warpwalk."):
        frame, level = frame.f_back, level + 1
    warnings.warn(text, category, stacklevel=level)


def signal(error: str, operation: str) -> None:
    text = f"{_WORDS[error]} encountered in {operation}"
    if _actions[error] == "raise":
        raise FloatingPointError(text)
    if _actions[error] != "ignore":
        warn(text)


def geterr() -> dict[str, str]:
    return dict(_actions)


def seterr(all: str | None = None, **actions: str | None) -> dict[str, str]:
    before = geterr()
    _actions.update({error: actions.get(error) or all or before[error] for error in before})
    return before


class errstate(ContextDecorator):
    def __init__(self, **actions: str | None) -> None:
        self._actions = actions

    def __enter__(self) -> None:
        self._before = seterr(**self._actions)

    def __exit__(self, *exception: object) -> None:
        seterr(**self._before)
