"""Stands in for `matplotlib.pyplot`: `imshow` and `plot` draw, and the rest is skipped."""

from __future__ import annotations

from typing import Any

from warpwalk import driver
from warpwalk.messages import msg
from warpwalk.pyplot import _notes
from warpwalk.pyplot._axes import Axes
from warpwalk.pyplot._figure import Figure

MOST_SHOWN = 24

# The second list is of skipped names that `from pylab import *` should still give.
__all__ = ["Axes", "Figure", "cla", "clf", "close", "figure", "gca", "gcf", "imshow", "matshow"]
__all__ += ["plot", "savefig", "show", "subplot", "subplots"]
__all__.extend(["axis", "cm", "colorbar", "grid", "hist", "legend", "title", "xlabel", "ylabel"])

_open: dict[object, Figure] = {}  # by number or name; the current one is last
_shown: list[str] = []


def __getattr__(name: str) -> Any:
    return _notes.skipped(name)


def forget() -> None:
    _open.clear()
    _shown.clear()


def figure(num: Any = None, *_: Any, **__: Any) -> Figure:
    if num is None:
        num = 1 + max((key for key in _open if isinstance(key, int)), default=0)
    _open[num] = _open.pop(num) if num in _open else Figure()
    return _open[num]


def gcf() -> Figure:
    return next(reversed(_open.values()), None) or figure()


def gca() -> Axes:
    return gcf().gca()


def subplot(*place: Any, **_: Any) -> Axes:
    return gcf().add_subplot(*place)


def subplots(*shape: int, **options: Any) -> tuple[Figure, Any]:
    made = figure()
    return made, made.subplots(*shape, **options)


def imshow(X: Any, *arguments: Any, **options: Any) -> Any:
    return gca().imshow(X, *arguments, **options)


def matshow(A: Any, **options: Any) -> Any:
    return figure().gca().imshow(A, **options)


def plot(*arguments: Any, **options: Any) -> Any:
    return gca().plot(*arguments, **options)


def savefig(fname: Any, *_: Any, **__: Any) -> None:
    gcf().savefig(fname)


def cla() -> None:
    gca().clear()


def clf() -> None:
    gcf().clear()


def close(fig: Any = None) -> None:
    chosen = gcf() if fig is None else fig
    for key, one in list(_open.items()):
        if chosen in (key, one, "all"):
            del _open[key]


def show(*_: Any, **__: Any) -> None:
    """Writes each figure that has something new in it, and closes them all."""
    for unseen in (one for one in _open.values() if one.is_unseen):
        if len(_shown) == MOST_SHOWN:
            _notes.note(msg("plot-too-many", limit=MOST_SHOWN))
        else:
            _shown.append(f"figure-{len(_shown) + 1}.png")
            driver.write_file(_shown[-1], unseen.png())
    _open.clear()


finish = show  # for the runner, at the script's end
