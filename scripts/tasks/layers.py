"""Fails on an #include that points from a layer of visualizer/src/ to one above or beside it."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from course.paths import ROOT

# From the bottom up. A layer may include itself, and the layers of the rows before its own.
LAYERS = [
    {"text", "device", "charset"},
    {"lang"},
    {"machine"},
    {"analysis"},
    {"scene"},
    {"cli", "wasm"},
]
HEIGHTS = {layer: height for height, row in enumerate(LAYERS) for layer in row}
INCLUDE = re.compile(r'\s*#\s*include\s*["<](?:\.\./)*([^/]+)/')


def violations(source: Path) -> Iterator[str]:
    for path in sorted(path for path in source.glob("*/**/*") if path.is_file()):
        name = path.relative_to(source)
        layer = name.parts[0]
        if layer not in HEIGHTS:
            yield f"{name}: {layer} is not among the layers of scripts/tasks/layers.py"
            continue
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            other = include[1] if (include := INCLUDE.match(line)) else layer
            if other != layer and HEIGHTS.get(other, -1) >= HEIGHTS[layer]:
                yield f"{name}:{number}: {layer} may not include {other}"


if __name__ == "__main__":
    sys.exit("\n".join(violations(ROOT / "visualizer" / "src")) or None)
