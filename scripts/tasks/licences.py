"""Gathers the licences of everything that the site and the command contain."""

import json
import re
import sys
from collections.abc import Iterable
from pathlib import Path

from course.paths import BUILD, ROOT
from tasks.targets import TOOLS

Notice = tuple[str, str]


def read_all(files: Iterable[Path]) -> str:
    return "\n\n".join(file.read_text("utf-8", "replace").strip() for file in sorted(files))


def conda_notice(package: str) -> Notice:
    """The licence that a conda package came with."""
    [record_file] = TOOLS.glob(f"conda-meta/{package}-[0-9]*.json")
    record = json.loads(record_file.read_text("utf-8"))
    folder = Path(record["extracted_package_dir"], "info", "licenses")
    text = read_all(file for file in folder.rglob("*") if file.is_file())
    return f"{package} {record['version']}", text or f"Licence: {record['license']}"


def npm_notices(listing: str) -> list[Notice]:
    """The licence of each npm package that the bundler took a file from."""
    inputs = json.loads((BUILD / listing).read_text("utf-8"))
    matches = (re.match(r".*node_modules/(@[^/]+/)?[^/]+", name) for name in inputs)
    notices = []
    for folder in sorted({ROOT / match[0] for match in matches if match}):
        package = json.loads((folder / "package.json").read_text("utf-8"))
        text = read_all(folder.glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"))
        name = f"{package['name']} {package['version']}"
        notices.append((name, text or f"Licence: {package['license']}"))
    return notices


def installed_notice(name: str, pattern: str) -> Notice:
    return name, next(TOOLS.glob(pattern)).read_text("utf-8").strip()


def detector_notice() -> Notice:
    """CMake compiles this from an npm package, so the bundler does not list it."""
    licence = ROOT / "node_modules/ced/vendor/compact_enc_det/LICENSE"
    return "Compact Encoding Detection", read_all([licence])


def pyodide_notices() -> list[Notice]:
    """Its npm package has no licence file. The tools hold other builds of most that it links."""
    source = "Its source, with the licence's text, is at https://github.com/pyodide/pyodide."
    libraries = {
        "bzip2": "bzip2",
        "Expat": "libexpat",
        "libffi": "libffi",
        "zlib": "libzlib",
        "Zstandard": "zstd",
    }
    return [
        ("Pyodide, with hiwire", f"Licence: MPL-2.0. {source}"),
        installed_notice("Python", "lib/python3*/LICENSE.txt"),
        ("mpdecimal", "Copyright Stefan Krah. Licence: BSD-2-Clause"),
        ("HACL*", "Copyright INRIA, CMU and Microsoft Corporation. Licence: MIT"),
        *((name, conda_notice(package)[1]) for name, package in libraries.items()),
    ]


def document(notices: list[Notice]) -> str:
    own = ("Warpwalk", (ROOT / "LICENSE").read_text("utf-8").strip())
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text}\n" for name, text in [own, *notices])


def command_notices() -> list[Notice]:
    packages = ("cli11", "libiconv", "libstdcxx", "nlohmann_json")
    return [*map(conda_notice, packages), detector_notice()]


def emscripten_notices() -> list[Notice]:
    system = "lib/emscripten-*/system/lib"
    return [
        conda_notice("emscripten"),
        installed_notice("musl", f"{system}/libc/musl/COPYRIGHT"),
        installed_notice("libc++", f"{system}/libcxx/LICENSE.TXT"),
    ]


def of_command() -> str:
    return document(command_notices())


def of_wheel() -> str:
    bundled = npm_notices("notebook-files.json")
    return document([*command_notices(), *emscripten_notices(), *bundled])


def of_site() -> str:
    icons = "lib/python3*/site-packages/material/templates/.icons/material"
    return document(
        [
            *(conda_notice(name) for name in ("mkdocs-material", "nlohmann_json")),
            installed_notice("Material Design Icons", f"{icons}/LICENSE"),
            *emscripten_notices(),
            detector_notice(),
            *npm_notices("bundled-files.json"),
            *pyodide_notices(),
        ]
    )


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(of_site(), encoding="utf-8")
