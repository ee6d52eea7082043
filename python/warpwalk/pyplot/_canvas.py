"""A picture in memory: rectangles, lines and digits, and its PNG."""

from __future__ import annotations

import struct
import zlib

Colour = bytes  # red, green and blue
Point = tuple[int, int]

WHITE, INK = b"\xff\xff\xff", b"\x33\x33\x33"
GLYPH_WIDTH, GLYPH_HEIGHT = 8, 10  # with the space that follows it

# Five rows of three dots, each row an octal digit.
_GLYPHS = {
    "0": "75557",
    "1": "26227",
    "2": "71747",
    "3": "71717",
    "4": "55711",
    "5": "74717",
    "6": "74757",
    "7": "71111",
    "8": "75757",
    "9": "75717",
    ".": "00002",
    "-": "00700",
    "+": "02720",
    "e": "74647",
}


class Canvas:
    def __init__(self, width: int, height: int, pixels: bytes | None = None) -> None:
        self.width, self.height = width, height
        self._pixels = bytearray(pixels or WHITE * (width * height))

    def _row(self, y: int) -> bytearray:
        return self._pixels[3 * y * self.width : 3 * (y + 1) * self.width]

    def fill(self, x: int, y: int, width: int, height: int, colour: Colour) -> None:
        left, right = max(x, 0), min(x + width, self.width)
        for row in range(max(y, 0), min(y + height, self.height)) if left < right else ():
            start = 3 * (row * self.width + left)
            self._pixels[start : start + 3 * (right - left)] = colour * (right - left)

    def line(self, start: Point, end: Point, colour: Colour, dash: int = 0) -> None:
        """Two pixels thick, as one upright stroke for each column. A dash has so many columns."""
        (x0, y0), (x1, y1) = sorted((start, end))
        columns = x1 - x0 + 1
        for x in range(max(x0, 0), min(x1, self.width) + 1):
            if dash and x // dash % 2:
                continue
            a, b = (y0 + round((y1 - y0) * (x - x0 + i) / columns) for i in (0, 1))
            self.fill(x - 1, min(a, b) - 1, 2, abs(b - a) + 2, colour)

    def dot(self, centre: Point, radius: int, colour: Colour) -> None:
        x, y = centre
        self.fill(x - radius, y - radius + 1, 2 * radius, 2 * radius - 2, colour)
        self.fill(x - radius + 1, y - radius, 2 * radius - 2, 2 * radius, colour)

    def number(self, x: int, y: int, text: str) -> None:
        for i, character in enumerate(text):
            for row, dots in enumerate(map(int, _GLYPHS[character])):
                for column in (column for column in range(3) if dots & 4 >> column):
                    self.fill(x + i * GLYPH_WIDTH + 2 * column, y + 2 * row, 2, 2, INK)

    def paste(self, x: int, y: int, other: Canvas) -> None:
        for row in range(other.height):
            start = 3 * ((y + row) * self.width + x)
            self._pixels[start : start + 3 * other.width] = other._row(row)

    def png(self) -> bytes:
        def chunk(body: bytes) -> bytes:
            return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

        header = struct.pack(">2I5B", self.width, self.height, 8, 2, 0, 0, 0)
        rows = zlib.compress(b"".join(b"\0" + self._row(y) for y in range(self.height)), 1)
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            map(chunk, (b"IHDR" + header, b"IDAT" + rows, b"IEND"))
        )
