"""What `plot` draws."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Any

import numpy as np

from warpwalk.pyplot._canvas import Canvas, Colour, Point
from warpwalk.pyplot._colours import LETTERS, line_colour
from warpwalk.pyplot._notes import Lenient

Scale = Callable[[list[float]], list[int]]  # from data to pixels


class Line(Lenient):
    def __init__(self, x: Any, y: Any, style: str, options: dict[str, Any]) -> None:
        # A value that is not finite leaves a gap between two stretches.
        finite = np.isfinite(x) & np.isfinite(y)
        gaps = [-1, *np.flatnonzero(~finite).tolist(), len(x)]
        self.stretches: list[tuple[list[float], list[float]]] = [
            (x[a + 1 : b].tolist(), y[a + 1 : b].tolist()) for a, b in pairwise(gaps) if b > a + 1
        ]
        named = re.search(f"C\\d|[{''.join(LETTERS)}]", style)
        self.colour = line_colour(options.get("color", options.get("c", named and named[0])))
        marker = re.sub(r"C\d|-\.|[-:]", "", style).strip("".join(LETTERS))
        dashes = options.get("linestyle", options.get("ls", "-"))
        self._joined = (not marker or "-" in style or ":" in style) and dashes not in (
            "",
            "None",
            "none",
        )
        self._dash = 7 if re.search(r"--|-\.|:|dash|dot", f"{style} {dashes}") else 0
        marker = options.get("marker", marker)
        self._radius = 0 if not marker else 2 if marker in (".", ",") else 4

    def draw(self, canvas: Canvas, across: Scale, down: Scale, colour: Colour) -> None:
        for xs, ys in self.stretches:
            points = list(zip(across(xs), down(ys), strict=True))
            for start, end in set(pairwise(_thinned(points))) if self._joined else ():
                canvas.line(start, end, colour, self._dash)
            for point in set(points) if self._radius else ():
                canvas.dot(point, self._radius, colour)


def _thinned(points: list[Point]) -> Iterator[Point]:
    """Of a run of points in one column, only the ends and the extremes make a difference."""
    for _, group in groupby(points, itemgetter(0)):
        run = list(group)
        yield from (run[0], min(run), max(run), run[-1]) if len(run) > 4 else run


def _columns(values: Any) -> Any:
    table = np.atleast_1d(np.asarray(values).real).astype(float)
    if table.ndim > 2:
        raise ValueError(f"x and y can be no greater than 2D, but have shape {table.shape}")
    return table.reshape(len(table), math.prod(table.shape[1:])).T


def _positions(values: Any) -> Any:
    """Labels stand at 0, 1, 2..."""
    if isinstance(values, list | tuple) and values and isinstance(values[0], str):
        return range(len(values))
    return values if hasattr(values, "__getitem__") or np.isscalar(values) else list(values)


def parse(arguments: tuple[Any, ...], options: dict[str, Any]) -> Iterator[Line]:
    """Any number of groups `[x,] y [, style]`. Each column of a table is a line."""
    rest = list(arguments)
    while rest:
        group = [_positions(rest.pop(0))]
        if rest and not isinstance(rest[0], str):
            group.append(_positions(rest.pop(0)))
        style = rest.pop(0) if rest and isinstance(rest[0], str) else ""
        ys = _columns(group[-1])
        xs = _columns(group[0] if len(group) == 2 else np.arange(ys.shape[1]))
        if xs.shape[1] != ys.shape[1]:
            raise ValueError(
                "x and y must have same first dimension, but have shapes "
                f"{np.shape(group[0])} and {np.shape(group[1])}"
            )
        for x, y in zip(*np.broadcast_arrays(xs, ys), strict=True):
            yield Line(x, y, style, options)
