"""Fails on an #include that points from a layer of visualizer/src/ to one above or beside it, or
from above the front end into its insides.
"""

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
    {"harness"},
    {"scene"},
    {"cli", "wasm"},
]
HEIGHTS = {layer: height for height, row in enumerate(LAYERS) for layer in row}
# What the layers above may include of lang/. None of these gives a way to read source characters,
# so those layers serve a front end of any language.
LANG_INTERFACE = {
    "assist.h",
    "bytecode.h",
    "compile.h",
    "excerpt.h",
    "finding_kind.h",
    "finding_kinds.def",
    "instruction.h",
    "inventory.h",
    "language.h",
    "name_list.h",
    "nvcc/build_plan.h",
    "nvcc/pytorch_stand_in.h",
    "prelude_message.h",
    "python/compile.h",
    "python/growing_program.h",
    "quotation.h",
    "script.h",
    "source.h",
    "source_map.h",
    "submission.h",
    "symbols.h",
}
INCLUDE = re.compile(r'\s*#\s*include\s*["<](?:\.\./)*([^/]+)/([^">]*)')


def violations(source: Path) -> Iterator[str]:
    for path in sorted(path for path in source.glob("*/**/*") if path.is_file()):
        name = path.relative_to(source)
        layer = name.parts[0]
        if layer not in HEIGHTS:
            yield f"{name}: {layer} is not among the layers of scripts/tasks/layers.py"
            continue
        above_front_end = HEIGHTS[layer] > HEIGHTS["lang"]
        is_interface = layer == "lang" and name.relative_to(layer).as_posix() in LANG_INTERFACE
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
            if not (include := INCLUDE.match(line)):
                continue
            other, header = include.groups()
            if other != layer and HEIGHTS.get(other, -1) >= HEIGHTS[layer]:
                yield f"{name}:{number}: {layer} may not include {other}"
            if (
                other == "lang"
                and header not in LANG_INTERFACE
                and (above_front_end or is_interface)
            ):
                yield f"{name}:{number}: lang/{header} is for the front end alone"


if __name__ == "__main__":
    sys.exit("\n".join(violations(ROOT / "visualizer" / "src")) or None)
