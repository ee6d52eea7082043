"""Matplotlib's colours by name, and its commonest colour maps, each from a few of its colours."""

from __future__ import annotations

import re
from functools import cache
from typing import Any

from warpwalk.messages import msg
from warpwalk.pyplot._canvas import Colour
from warpwalk.pyplot._notes import note


def _colours(text: str) -> list[Colour]:
    return list(map(bytes.fromhex, text.split()))


CYCLE = _colours("1f77b4 ff7f0e 2ca02c d62728 9467bd 8c564b e377c2 7f7f7f bcbd22 17becf")
LETTERS = dict(
    zip(
        "bgrcmykw", _colours("0000ff 008000 ff0000 00bfbf bf00bf bfbf00 000000 ffffff"), strict=True
    )
)
_NAMES = {
    **LETTERS,
    **{f"C{i}": colour for i, colour in enumerate(CYCLE)},
    **{name: LETTERS[name[0]] for name in ("blue", "green", "red", "white")},
    "black": LETTERS["k"],
    "orange": b"\xff\xa5\x00",
    "purple": b"\x80\x00\x80",
    "gray": b"\x80\x80\x80",
}
_MAPS = {
    "viridis": "440154 472d7b 3b528b 2c728e 21918c 28ae80 5ec962 addc30 fde725",
    "plasma": "0d0887 4c02a1 7e03a8 aa2395 cc4778 e66c5c f89540 fdc527 f0f921",
    "inferno": "000004 210c4a 57106e 8a226a bc3754 e45a31 f98e09 f9cb35 fcffa4",
    "magma": "000004 1d1147 51127c 832681 b73779 e75263 fc8961 fec488 fcfdbf",
    "hot": "0b0000 5f0000 b30000 ff0800 ff5c00 ffb000 ffff07 ffff85 ffffff",
    "jet": "000080 0000ff 0080ff 15ffe2 7dff7a e6ff11 ff9400 ff1e00 800000",
    "coolwarm": "3b4cc0 8db0fe dddddd f4987a b40426",
    "gray": "000000 ffffff",
    "binary": "ffffff 000000",
}
_SYNONYMS = {"grey": "gray", "gist_gray": "gray", "Greys": "binary"}


def line_colour(given: Any) -> Colour | None:
    if isinstance(given, tuple | list) and len(given) in (3, 4):
        return bytes(round(255 * part) for part in given[:3])
    if isinstance(given, str) and re.fullmatch("#[0-9a-fA-F]{6}", given):
        return bytes.fromhex(given[1:])
    return _NAMES.get(str(given))


@cache
def _channels(name: str) -> tuple[bytes, ...]:
    stops = _colours(_MAPS[name])

    def level(channel: int, value: int) -> int:
        place = value / 255 * (len(stops) - 1)
        i = min(int(place), len(stops) - 2)
        low, high = stops[i][channel], stops[i + 1][channel]
        return round(low + (high - low) * (place - i))

    return tuple(bytes(level(channel, value) for value in range(256)) for channel in range(3))


def colour_map(given: Any) -> list[bytes]:
    """A table of 256 levels for each of red, green and blue."""
    asked = str(getattr(given, "name", given or "viridis"))
    name = asked.removesuffix("_r")
    name = _SYNONYMS.get(name, name)
    if name not in _MAPS:
        note(msg("plot-colour-map", name=asked, names=", ".join(_MAPS)))
        return list(_channels("viridis"))
    return [table[::-1] if asked.endswith("_r") else table for table in _channels(name)]
