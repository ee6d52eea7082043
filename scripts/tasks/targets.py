"""The things that can be built, and where each one lands."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from course.paths import BUILD, DOCS, ROOT

TOOLS = Path(sys.prefix)
SITE = ROOT / "site"


@dataclass(frozen=True)
class Configuration:
    """One of the build types of visualizer/cmake/flags.cmake, and the folder of its products."""

    build_type: str
    folder: Path
    first_time: str  # What either product takes on two cores, with empty caches.

    @property
    def command(self) -> Path:
        return self.folder / "bin" / "warpwalk"

    @property
    def module(self) -> Path:
        return self.folder / "wasm" / "bin" / "warpwalk.js"


RELEASE = Configuration("Release", BUILD, "1 to 4 minutes")
DRAFT = Configuration("Draft", BUILD / "draft", "20 to 60 seconds")
SANITIZED = Configuration("Sanitize", BUILD / "sanitize", "1 to 4 minutes")


class BuildError(Exception):
    """A build step failed, and has printed why."""


def say(message: str) -> None:
    print(f"==> {message}", file=sys.stderr, flush=True)


def announce(what: str, product: Path, first_time: str) -> None:
    wait = "" if product.exists() else f" (the first time: {first_time})"
    say(f"Building {what}{wait}")


def environment(configuration: Configuration = RELEASE) -> dict[str, str]:
    """The environment that tells pages, tests and benchmarks where the products are."""
    products = {
        "WARPWALK": configuration.command,
        "WARPWALK_WASM": configuration.module,
        "WARPWALK_SITE": SITE,
        "WARPWALK_PACKAGE": ROOT / "python",  # so that Python compiles it only once
    }
    return {**os.environ, **{name: str(path) for name, path in products.items()}}


def run(*command: str | Path, configuration: Configuration = RELEASE, quiet: bool = False) -> None:
    """A quiet command's output is shown only if it fails."""
    output = subprocess.PIPE if quiet else None
    errors = subprocess.STDOUT if quiet else None
    done = subprocess.run(
        command, cwd=ROOT, env=environment(configuration), stdout=output, stderr=errors
    )
    if done.returncode != 0:
        sys.stderr.buffer.write(done.stdout or b"")
        raise BuildError(f"{Path(command[0]).name} failed")


def cmake(
    configuration: Configuration, *options: str, target: str = "warpwalk", wasm: bool = False
) -> None:
    folder = configuration.folder / "wasm" if wasm else configuration.folder
    configure = ["emcmake", "cmake"] if wasm else ["cmake"]
    common = ["-DCMAKE_UNITY_BUILD=ON", f"-DCMAKE_BUILD_TYPE={configuration.build_type}"]
    run(*configure, "-S", "visualizer", "-B", folder, *common, *options, quiet=True)
    # On a terminal, progress is one line that changes. In a log it would be a line a file.
    progress = [] if sys.stdout.isatty() else ["--quiet"]
    run("ninja", "-C", folder, f"-j{os.cpu_count()}", *progress, target)


def command(configuration: Configuration = RELEASE) -> None:
    announce("the warpwalk command", configuration.command, configuration.first_time)
    cmake(configuration)


def unit_tests() -> None:
    announce("the unit tests", BUILD / "bin" / "scene_tests", RELEASE.first_time)
    cmake(RELEASE, "-DWARPWALK_TESTS=ON", target="all")


def sanitized_command() -> None:
    announce("the command with sanitizers", SANITIZED.command, SANITIZED.first_time)
    cmake(SANITIZED, "-DWARPWALK_SANITIZE=ON")


def module(configuration: Configuration = RELEASE) -> None:
    announce("the WebAssembly module", configuration.module, configuration.first_time)
    if configuration == DRAFT:
        # The link names these itself, so Emscripten would not notice that its package lacks them.
        run("embuilder", "build", "libc-debug", "libc++-noexcept")
    cmake(configuration, wasm=True)


def bundles(configuration: Configuration = RELEASE) -> None:
    say("Bundling scripts, styles, catalogues and headers")
    run("node", "scripts/bundle.ts", configuration=configuration)
    run("python", "-m", "tasks.licences", DOCS / "licences.txt")


def downloads(configuration: Configuration = RELEASE) -> None:
    say("Packing the downloads")
    run("python", "-m", "course.downloads", configuration=configuration)


def site_inputs(configuration: Configuration = RELEASE) -> None:
    for step in (command, module, bundles, downloads):
        step(configuration)


def site() -> None:
    site_inputs()
    say("Building the site")
    run("mkdocs", "build", "--strict", "--site-dir", SITE)
