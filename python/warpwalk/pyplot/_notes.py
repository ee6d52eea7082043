"""Plotting calls that are not carried out, and the one note that each gets."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from warpwalk import driver, sources
from warpwalk.messages import Message, msg

# How many values a script may unpack from a call, where that is not one.
_RESULTS = {
    "hist": 3,
    "hist2d": 4,
    "pie": 2,
    "stem": 3,
    "xlim": 2,
    "ylim": 2,
    "xticks": 2,
    "yticks": 2,
}

_noted: set[tuple[int, int]] = set()


def forget() -> None:
    _noted.clear()


def note(message: Message) -> None:
    """Once for a place in the script. All the calls of a chain begin at the same place."""
    site = sources.call_site()
    if (site.file, site.begin) not in _noted:
        _noted.add((site.file, site.begin))
        driver.report("skipped-call", site, message)


class Lenient:
    """Has every public attribute, so that a script gets past its plotting."""

    def __getattr__(self, name: str) -> Any:
        return skipped(name)


class Skipped:
    """A part of Matplotlib that we lack, and whatever a script makes of it."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __call__(self, *arguments: Any, **options: Any) -> Skipped:
        note(msg("plot-skipped", name=self.name))
        return self

    def __getattr__(self, name: str) -> Skipped:
        return skipped(name)

    def __getitem__(self, key: Any) -> Skipped:
        return Skipped(key) if isinstance(key, str) else self

    def __setitem__(self, key: Any, value: Any) -> None:
        self()

    def __iter__(self) -> Iterator[Skipped]:
        return iter([self] * _RESULTS.get(self.name.removeprefix("get_"), 1))

    def __enter__(self) -> Skipped:
        return self

    def __exit__(self, *exception: object) -> None:
        pass


def skipped(name: str) -> Skipped:
    if name.startswith("_"):
        raise AttributeError(name)
    return Skipped(name)
