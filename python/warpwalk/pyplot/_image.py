"""What `imshow` draws."""

from __future__ import annotations

import math
from typing import Any

import numpy as np

from warpwalk.pyplot._canvas import WHITE, Canvas
from warpwalk.pyplot._colours import colour_map
from warpwalk.pyplot._notes import Lenient


def _levels(values: Any, low: float, high: float) -> bytes:
    """From 0 to 255, and 0 for a NaN."""
    scale = 256 / (high - low) if high > low else 0.0

    def convert(row: Any) -> bytes:
        return bytes(
            [(255 if x >= 255 else int(x)) if (x := (v - low) * scale) > 0 else 0 for v in row]
        )

    if values.dtype == np.uint8:
        return bytes(values.tobytes()).translate(convert(range(256)))
    return convert(values.ravel().tolist())


class Image(Lenient):
    def __init__(
        self,
        X: Any,
        cmap: Any = None,
        *,
        aspect: Any = None,
        vmin: float | None = None,
        vmax: float | None = None,
        origin: str | None = None,
        extent: Any = None,
        **_: Any,
    ) -> None:
        data = np.array(X)
        data = data[..., 0] if data.shape[2:] == (1,) else data
        if data.dtype.kind not in "biuf":
            raise TypeError(f"Image data of dtype {data.dtype} cannot be converted to float")
        if not data.size or (data.ndim != 2 and data.shape[2:] not in ((3,), (4,))):
            raise TypeError(f"Invalid shape {data.shape} for image data")
        self._data = data[::-1] if origin == "lower" else data
        self._tables = colour_map(cmap)
        self._given = vmin, vmax
        self._stretches = aspect == "auto"
        height, width = data.shape[:2]
        rows = (-0.5, height - 0.5) if origin == "lower" else (height - 0.5, -0.5)
        self.extent = [*map(float, (-0.5, width - 0.5, *rows) if extent is None else extent)]

    def _range(self) -> tuple[float, float]:
        low, high = self._given
        if low is not None and high is not None:
            return float(low), float(high)
        least, most = float(self._data.min()), float(self._data.max())
        if not math.isfinite(most - least):
            finite = self._data[np.isfinite(self._data)].tolist() or [0.0]
            least, most = min(finite), max(finite)
        return least if low is None else float(low), most if high is None else float(high)

    def _pixels(self, data: Any) -> bytearray:
        """Red, green and blue for each element. Transparency is left out."""
        if data.ndim == 3:
            return bytearray(_levels(data[..., :3], 0, 1 if data.dtype.kind in "fb" else 256))
        levels, pixels = _levels(data, *self._range()), bytearray(3 * data.size)
        for channel, table in enumerate(self._tables):
            pixels[channel::3] = levels.translate(table)
        if data.dtype.kind == "f" and math.isnan(data.max()):
            for i in np.flatnonzero(np.isnan(data)).tolist():
                pixels[3 * i : 3 * i + 3] = WHITE
        return pixels

    def draw(self, width: int, height: int) -> Canvas:
        """Within that room. Each element that is shown gets the same whole number of pixels."""
        rows, columns = self._data.shape[:2]
        down, across = height / rows, width / columns  # pixels for an element
        if not self._stretches:
            down = across = min(down, across)
        data = self._data[:: math.ceil(1 / down), :: math.ceil(1 / across)]
        pixels = np.frombuffer(self._pixels(data), np.uint8).reshape(*data.shape[:2], 3)
        pixels = pixels.repeat(max(1, int(across)), 1).repeat(max(1, int(down)), 0)
        return Canvas(pixels.shape[1], pixels.shape[0], pixels.tobytes())
