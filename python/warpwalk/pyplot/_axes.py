"""One panel of a figure: an image, lines over it, and a frame with ticks."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import cycle
from typing import Any, NamedTuple

from warpwalk.pyplot import _lines
from warpwalk.pyplot._canvas import GLYPH_HEIGHT, GLYPH_WIDTH, INK, Canvas
from warpwalk.pyplot._colours import CYCLE
from warpwalk.pyplot._image import Image
from warpwalk.pyplot._notes import Lenient

_TICK, _GAP, _MARGIN = 4, 4, 16  # pixels


class _Axis(NamedTuple):
    """The values at the first pixel's near edge, and at the last one's far edge."""

    start: float
    end: float
    pixels: int

    def places(self, values: list[float]) -> list[int]:
        start, scale = self.start, self.pixels / (self.end - self.start or 1)
        return [int((value - start) * scale) for value in values]

    def ticks(self, spacing: int, least_step: float) -> list[tuple[int, str]]:
        """At round values, about so many pixels apart."""
        low, high = sorted((self.start, self.end))
        rough = max((high - low) * min(spacing / self.pixels, 0.5), least_step) or 1
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * n for n in (1, 2, 5, 10) if power * n >= rough)
        values = [i * step for i in range(math.ceil(low / step), math.floor(high / step) + 1)]
        digits = max(6, math.ceil(math.log10(max(-low, high, step) / step)) + 1)
        labels = [f"{value:.{digits}g}" for value in values]
        return list(zip(self.places(values), labels, strict=True))


def _around(stretches: Iterable[list[float]]) -> tuple[float, float]:
    """A range for some values, with a margin."""
    ends = [end for values in stretches for end in (min(values), max(values))] or [0.0, 1.0]
    low, high = min(ends), max(ends)
    margin = (high - low or abs(high) or 1) / 20
    return low - margin, high + margin


class Axes(Lenient):
    def __init__(self, figure: Any) -> None:
        self.figure = figure
        self._image: Image | None = None
        self._lines: list[_lines.Line] = []

    def imshow(self, X: Any, *arguments: Any, **options: Any) -> Image:
        self._image = Image(X, *arguments, **options)
        self.figure.is_unseen = True
        return self._image

    matshow = imshow

    def plot(self, *arguments: Any, **options: Any) -> list[_lines.Line]:
        added = list(_lines.parse(arguments, options))
        self._lines += added
        self.figure.is_unseen = True
        return added

    def clear(self) -> None:
        self._image, self._lines = None, []

    cla = clear

    def render(self, width: int, height: int) -> Canvas:
        """The room is for what lies inside the frame."""
        if self._image:
            inside = self._image.draw(width, height)
            left, right, bottom, top = self._image.extent
        else:
            inside = Canvas(width, height)
            stretches = [stretch for line in self._lines for stretch in line.stretches]
            left, right = _around(xs for xs, _ in stretches)
            bottom, top = _around(ys for _, ys in stretches)
        across, down = _Axis(left, right, inside.width), _Axis(top, bottom, inside.height)
        colours = cycle(CYCLE)
        for line in self._lines:
            line.draw(inside, across.places, down.places, line.colour or next(colours))
        least_step = 1 if self._image and left == -0.5 else 0  # Rows and columns are whole.
        return _framed(inside, across.ticks(70, least_step), down.ticks(40, least_step))


def _framed(inside: Canvas, across: list[tuple[int, str]], down: list[tuple[int, str]]) -> Canvas:
    def widest(ticks: list[tuple[int, str]]) -> int:
        return GLYPH_WIDTH * max((len(label) for _, label in ticks), default=0)

    overhang = max(_MARGIN, widest(across) // 2)
    left, top = max(overhang, _MARGIN + widest(down) + _GAP + _TICK), _MARGIN
    bottom = top + inside.height
    canvas = Canvas(left + inside.width + overhang, bottom + _TICK + _GAP + GLYPH_HEIGHT + _MARGIN)
    canvas.fill(left - 1, top - 1, inside.width + 2, inside.height + 2, INK)
    canvas.paste(left, top, inside)
    for x, label in across:
        canvas.fill(left + x, bottom + 1, 1, _TICK, INK)
        canvas.number(left + x + 1 - GLYPH_WIDTH * len(label) // 2, bottom + _TICK + _GAP, label)
    for y, label in down:
        canvas.fill(left - _TICK - 1, top + y, _TICK, 1, INK)
        x = left - _TICK - _GAP - GLYPH_WIDTH * len(label)
        canvas.number(x, top + y - GLYPH_HEIGHT // 2, label)
    return canvas
