"""Builds the wheel: the Python package, with the command and the notebook's runtime inside."""

import platform
import shutil
import subprocess
from pathlib import Path

from course.paths import BUILD, ROOT
from tasks import licences, targets

STAGE = BUILD / "wheel"

METADATA = """\
Metadata-Version: 2.1
Name: warpwalk
Version: {version}
Summary: Runs CUDA C++ and Numba programs on a simulated GPU, and explains their bugs
License: MIT
Requires-Python: >=3.10
Requires-Dist: numpy
Description-Content-Type: text/markdown

{description}"""

# The command needs only glibc 2.34, and the package no particular Python.
WHEEL = """\
Wheel-Version: 1.0
Generator: warpwalk
Root-Is-Purelib: false
Tag: py3-none-manylinux_2_34_{machine}
"""

ENTRY_POINTS = """\
[console_scripts]
warpwalk = warpwalk.command:main
"""


def build(folder: Path, configuration: targets.Configuration = targets.RELEASE) -> None:
    """Takes the command and the WebAssembly module as they were last built."""
    shutil.rmtree(STAGE, ignore_errors=True)
    package = STAGE / "warpwalk"
    shutil.copytree(
        ROOT / "python" / "warpwalk", package, ignore=shutil.ignore_patterns("__pycache__")
    )
    (package / "py.typed").touch()
    (package / "bin").mkdir()
    shutil.copy(configuration.command, package / "bin")
    runtime = package / "notebook" / "runtime"
    targets.run("node", "scripts/bundle_notebook.ts", runtime, configuration=configuration)

    version = subprocess.check_output([configuration.command, "--version"], text=True).split()[-1]
    description = (ROOT / "docs" / "reference" / "package.md").read_text("utf-8")
    information = STAGE / f"warpwalk-{version}.dist-info"
    information.mkdir()
    for name, text in {
        "METADATA": METADATA.format(version=version, description=description),
        "WHEEL": WHEEL.format(machine=platform.machine()),
        "entry_points.txt": ENTRY_POINTS,
        "LICENSE": licences.of_wheel(),
    }.items():
        (information / name).write_text(text, encoding="utf-8")

    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("warpwalk-*.whl"):
        old.unlink()
    targets.run("python", "-m", "wheel", "pack", STAGE, "--dest-dir", folder, quiet=True)
