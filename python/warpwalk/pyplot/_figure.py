"""A grid of panels, which becomes one PNG."""

from __future__ import annotations

import math
import os
from collections.abc import Iterator
from itertools import accumulate
from pathlib import PurePath
from typing import Any

from warpwalk import driver
from warpwalk.pyplot._axes import Axes
from warpwalk.pyplot._canvas import Canvas
from warpwalk.pyplot._notes import Lenient

_ROOM = {1: (560, 420), 2: (420, 315), 3: (300, 260)}  # in a panel, by the panels along a side
_MOST_PIXELS = 1200  # along a side of a larger grid


class AxesGrid(list[Any]):
    """As much of an array of Axes as scripts use."""

    def __getitem__(self, key: Any) -> Any:
        if not isinstance(key, tuple):
            return super().__getitem__(key)
        rows, column = key
        return (
            [row[column] for row in self[rows]] if isinstance(rows, slice) else self[rows][column]
        )

    @property
    def flat(self) -> AxesGrid:
        return AxesGrid(axes for row in self for axes in (row if isinstance(row, list) else [row]))

    def flatten(self) -> AxesGrid:
        return self.flat

    ravel = flatten

    @property
    def size(self) -> int:
        return len(self.flat)


class Figure(Lenient):
    def __init__(self) -> None:
        self.is_unseen = False  # whether something was drawn since it was last saved or shown
        self._panels: dict[tuple[int, int], Axes] = {}  # by row and column
        self._current = 0, 0

    @property
    def axes(self) -> list[Axes]:
        return list(self._panels.values())

    def gca(self) -> Axes:
        return self._panels.setdefault(self._current, Axes(self))

    def add_subplot(self, *place: Any, **_: Any) -> Axes:
        """By `rows, columns, number`, or by those three as one number's digits."""
        if len(place) == 1 and isinstance(place[0], int):
            place = tuple(map(int, str(place[0])))
        if len(place) == 3 and hasattr(place[2], "__index__"):
            rows, columns, number = map(int, place)
            if not 1 <= number <= rows * columns:
                raise ValueError(
                    f"num must be an integer with 1 <= num <= {rows * columns}, not {number}"
                )
            self._current = divmod(number - 1, columns)
        elif place:
            self._current = len(self._panels), 0
        return self.gca()

    def subplots(self, nrows: int = 1, ncols: int = 1, *, squeeze: bool = True, **_: Any) -> Any:
        grid = AxesGrid(
            AxesGrid(self.add_subplot(nrows, ncols, row * ncols + i + 1) for i in range(ncols))
            for row in range(nrows)
        )
        if not squeeze or min(nrows, ncols) > 1:
            return grid
        return grid.flat if grid.size > 1 else grid[0, 0]

    def clear(self) -> None:
        self.is_unseen, self._panels, self._current = False, {}, (0, 0)

    clf = clear

    def png(self) -> bytes:
        self.gca()
        rows, columns = (1 + max(side) for side in zip(*self._panels, strict=True))
        side = max(rows, columns)
        room = _ROOM.get(side, (math.ceil(_MOST_PIXELS / side),) * 2)
        panels = {place: axes.render(*room) for place, axes in self._panels.items()}

        def extents(axis: int, count: int) -> Iterator[int]:
            for i in range(count):
                sizes = (
                    (p.height, p.width)[axis] for place, p in panels.items() if place[axis] == i
                )
                yield max(sizes, default=0)

        tops, lefts = [0, *accumulate(extents(0, rows))], [0, *accumulate(extents(1, columns))]
        canvas = Canvas(lefts[-1], tops[-1])
        for (row, column), panel in panels.items():
            canvas.paste(lefts[column + 1] - panel.width, tops[row], panel)
        return canvas.png()

    def savefig(self, fname: Any, *_: Any, **__: Any) -> None:
        """Always as a PNG, whatever the name ends in."""
        self.is_unseen = False
        if isinstance(fname, str | os.PathLike):
            driver.write_file(str(PurePath(fname).with_suffix(".png")), self.png())
        else:
            fname.write(self.png())

    def show(self) -> None:
        """It is shown with the others, at `plt.show()` or at the script's end."""
