"""Compiles each C++ file without its layer's unity file, where it could lean on its neighbours.

That link already fails on a definition that is missing or doubled, and clang-tidy on one that a
header would double. What remains is a definition that only another file can see.

Reading headers again for each file would take most of the time. So a file starts from the largest
of a few precompiled headers that it includes anyway.
"""

import re
import subprocess
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

from course.paths import BUILD, ROOT
from tasks import targets

# Enough to read any C++ file of the visualizer without CMake.
INCLUDED = [ROOT / "visualizer" / folder for folder in ("src", "tests", "tests/support")]
CXX_FLAGS = [
    "-std=c++20",
    '-DWARPWALK_VERSION=""',
    '-DWARPWALK_ROOT=""',
    *(f"-I{folder}" for folder in INCLUDED),
    f"-isystem{ROOT}/node_modules/ced/vendor/compact_enc_det",
    f"-idirafter{targets.TOOLS}/include",
]
HIDDEN = [f"-Werror=undefined-{kind}" for kind in ("func-template", "inline", "internal")]

SYSTEM_HEADERS = ["algorithm", "chrono", "functional", "map", "ranges", "set", "nlohmann/json.hpp"]
HUBS = [
    "analysis/check.h",
    "analysis/trace/trace.h",
    "harness/plan.h",
    "lang/bytecode.h",
    "lang/check/checker.h",
    "lang/model/entities.h",
    "lang/parse/parser.h",
    "machine/events.h",
    "machine/world.h",
    "scene/session/navigator.h",
    "scene/view.h",
]
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)


@cache
def reached(path: Path) -> frozenset[Path]:
    """A file, and the project's headers that it includes."""
    names = INCLUDE.findall(path.read_text("utf-8"))
    headers = (folder / name for name in names for folder in INCLUDED)
    return frozenset([path]).union(*map(reached, filter(Path.exists, headers)))


def hub_of(source: str) -> str:
    included = reached(ROOT / source) - {ROOT / source}
    hubs = [hub for hub in HUBS if INCLUDED[0] / hub in included]
    return max(hubs, key=lambda hub: len(reached(INCLUDED[0] / hub)), default="")


def precompile(folder: Path, hub: str, with_tests: bool) -> Path:
    header = folder / f"{hub.replace('/', '-')}all.h"
    names = [*SYSTEM_HEADERS, *["gmock/gmock.h"] * with_tests, *[hub] * bool(hub)]
    header.write_text("".join(f"#include <{name}>\n" for name in names))
    options = ["-c", "-xc++-header", "-fpch-instantiate-templates", *CXX_FLAGS]
    subprocess.run(["clang++", *options, header, "-o", f"{header}.pch"], check=True)
    return Path(f"{header}.pch")


def main(name: str, sources: list[str]) -> int:
    folder = BUILD / "alone" / name
    folder.mkdir(parents=True, exist_ok=True)
    options = ["-fsyntax-only", "-Wno-pragma-once-outside-header", *HIDDEN, *CXX_FLAGS, "-xc++"]
    groups = defaultdict(list)
    for source in sources:
        groups["wasm" if "/wasm/" in source else hub_of(source)].append(source)
    failures = 0
    for hub, group in groups.items():
        if hub == "wasm":
            failures += subprocess.call(["em++", *options, *group])
            continue
        precompiled = precompile(folder, hub, with_tests=name == "tests")
        failures += subprocess.call(["clang++", "-include-pch", precompiled, *options, *group])
        precompiled.unlink()
    return min(failures, 1)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
