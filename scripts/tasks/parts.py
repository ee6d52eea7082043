"""The parts of scripts/test. Each finds its own files, so a new test needs no edit here."""

import json
import shlex
import shutil
import subprocess
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from course.paths import BUILD, ROOT
from tasks import targets, wheel
from tasks.alone import CXX_FLAGS

REPORTS = BUILD / "reports"
DOWNLOAD_TESTS = "scripts/tests/downloads"
PACKAGE_TESTS = "scripts/tests/package"
MESSAGE_TESTS = ["scripts/tests/messages.test.ts", "scripts/tests/packs.test.ts"]


@dataclass(frozen=True)
class Check:
    """One command. With a JUnit report it counts as the tests in that report, otherwise as one."""

    name: str
    command: Sequence[str | Path]
    report: Path | None = None
    environment: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Part:
    summary: str
    checks: Callable[[], Iterator[Check]]
    needs: Callable[[], None] | None = None


def files(*patterns: str) -> list[str]:
    """The project's files that match git pathspecs, committed or not."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *patterns]
    names = subprocess.check_output(command, cwd=ROOT, text=True).split("\0")
    return sorted(name for name in names if (ROOT / name).is_file())


def pytest(name: str, *arguments: str, **environment: str) -> Check:
    report = REPORTS / f"{name}.xml"
    return Check(name, ["pytest", "-q", f"--junitxml={report}", *arguments], report, environment)


def node_test(file: str) -> Check:
    report = REPORTS / f"{file.replace('/', '-')}.xml"
    reporters = ["--test-reporter=spec", "--test-reporter-destination=stdout"]
    reporters += ["--test-reporter=junit", f"--test-reporter-destination={report}"]
    return Check(file, ["node", "--test", *reporters, file], report)


def lint() -> Iterator[Check]:
    # The cases keep the layout that they test, and the lines that their findings name.
    sources = files("*.cpp", "*.h", "*.cu", "*.cuh", ":!visualizer/tests/cases")
    yield Check("clang-format", ["clang-format", "--dry-run", "--Werror", *sources])
    yield Check("biome", ["biome", "ci", "--error-on-warnings"])
    yield Check("ruff check", ["ruff", "check", "--no-cache"])
    yield Check("ruff format", ["ruff", "format", "--check", "--no-cache", *files("*.py")])
    shell = files(".ci/run", ":(glob)scripts/*", "*.sh", ":!*.ts")
    yield Check("shellcheck", ["shellcheck", "--external-sources", *shell])
    yield Check("actionlint", ["actionlint"])
    yield Check("generated files", ["node", "scripts/schema/generate.ts", "--check"])


def messages() -> Iterator[Check]:
    yield Check("messages", ["node", "scripts/messages/check.ts"])
    yield from map(node_test, MESSAGE_TESTS)


def layers() -> Iterator[Check]:
    yield Check("layers", ["python", "-m", "tasks.layers"])


def alone() -> Iterator[Check]:
    for name, folders in {
        "source": ["src"],
        "tests": ["tests/unit", "tests/support", "tests/fuzz"],
    }.items():
        names = files(*(f"visualizer/{folder}/*" for folder in folders))
        # A header is the first include of its own source file, if it has one.
        sources = [each for each in names if each.endswith(".cpp")]
        sources += [
            each for each in names if each.endswith(".h") and f"{each[:-1]}cpp" not in sources
        ]
        yield Check(f"alone {name}", ["python", "-m", "tasks.alone", name, *sources])


def exercises_as_package() -> Path:
    """mypy takes no two files of one name, and every exercise has a starter.py."""
    package = BUILD / "types" / "exercises"
    shutil.rmtree(package, ignore_errors=True)
    package.mkdir(parents=True)
    (package / "__init__.py").touch()
    for path in map(Path, files("cuda/exercises/*.py")):
        shutil.copy(ROOT / path, package / f"{path.parent.name.replace('-', '_')}_{path.name}")
    return package


def types() -> Iterator[Check]:
    yield Check("tsc", ["tsc"])
    sources = files("*.py", ":!*/tests/*", ":!cuda/exercises")
    yield Check("mypy", ["mypy", *sources, exercises_as_package()])


def tidy() -> Iterator[Check]:
    clang_tidy = ["clang-tidy", "--quiet"]
    for unit in json.loads((BUILD / "compile_commands.json").read_text("utf-8")):
        if not unit["file"].endswith("_files.cpp"):
            target = Path(unit["output"].partition(".dir/")[0]).name
            yield Check(f"clang-tidy {target}", [*clang_tidy, "-p", BUILD, unit["file"]])

    # The native build holds neither the WebAssembly boundary nor the fuzzers.
    wasm = shlex.split(subprocess.check_output(["em++", "--cflags"], text=True))
    for file in files("visualizer/src/wasm/*.cpp"):
        yield Check(
            f"clang-tidy {file}", [*clang_tidy, file, "--", *CXX_FLAGS, *wasm, "-fexceptions"]
        )
    for file in files("visualizer/tests/fuzz/*.cpp"):
        yield Check(f"clang-tidy {file}", [*clang_tidy, file, "--", *CXX_FLAGS])


def unit() -> Iterator[Check]:
    for layer in sorted(path for path in ROOT.glob("visualizer/tests/unit/*") if path.is_dir()):
        name = f"{layer.name}_tests"
        report = REPORTS / f"{name}.xml"
        options = ["--gtest_brief=1", f"--gtest_output=xml:{report}"]
        yield Check(name, [BUILD / "bin" / name, *options], report)


def cases() -> Iterator[Check]:
    yield pytest("cases", "visualizer/tests", "-k", "not wasm")


def sanitize() -> Iterator[Check]:
    command = str(targets.SANITIZED.command)
    once_each = "not wasm and not test_translation"
    # Where each allocation was made takes a tenth of the time. Leave this out to see it.
    options = {"WARPWALK": command, "ASAN_OPTIONS": "malloc_context_size=0"}
    yield pytest("sanitize", "visualizer/tests/cases", "-k", once_each, **options)


def wasm() -> Iterator[Check]:
    yield pytest("wasm", "visualizer/tests", "-k", "wasm")
    yield from map(node_test, files("visualizer/*.test.ts", ":!visualizer/tests/browser"))


def python() -> Iterator[Check]:
    yield pytest("python", "python/tests")


def cuda() -> Iterator[Check]:
    for file in files("cuda/*/test_*.py"):
        yield pytest(file.removesuffix(".py").replace("/", "-"), file)


def scripts() -> Iterator[Check]:
    yield pytest(
        "scripts", "scripts/tests", f"--ignore={DOWNLOAD_TESTS}", f"--ignore={PACKAGE_TESTS}"
    )


def downloads() -> Iterator[Check]:
    yield pytest("downloads", DOWNLOAD_TESTS)
    yield from map(node_test, files(f"{DOWNLOAD_TESTS}/*.test.ts"))


def packed_wheel() -> None:
    targets.command()
    targets.module()
    wheel.build(BUILD / "package")


def package() -> Iterator[Check]:
    yield pytest("package", PACKAGE_TESTS)
    yield from map(node_test, files(f"{PACKAGE_TESTS}/*.test.ts"))


def browser() -> Iterator[Check]:
    return map(node_test, files("visualizer/tests/browser/*.test.ts"))


def pages() -> Iterator[Check]:
    elsewhere = (f":!{path}" for path in [DOWNLOAD_TESTS, PACKAGE_TESTS, *MESSAGE_TESTS])
    return map(node_test, files("scripts/tests/*.test.ts", *elsewhere))


# The slowest come first, so that the quick ones fill the gaps at the end.
PARTS = {
    "sanitize": Part("the cases under ASan and UBSan", sanitize, targets.sanitized_command),
    "pages": Part("a strict site build, then every page in browsers", pages, targets.site),
    "cuda": Part("samples, bugs and exercises: nvcc and the simulator", cuda, targets.command),
    "downloads": Part("every download, built as it says", downloads, targets.site),
    "browser": Part("figures, exercises and the playground in Chromium", browser, targets.site),
    "package": Part("the wheel, installed with pip and used in Jupyter", package, packed_wheel),
    "tidy": Part("clang-tidy", tidy, targets.unit_tests),
    "alone": Part("every C++ file compiles without the unity files", alone),
    "wasm": Part("the cases in WebAssembly, and TypeScript unit tests", wasm, targets.site_inputs),
    "cases": Part("the cases, through the native command", cases, targets.command),
    "python": Part("the Python package, through the native command", python, targets.command),
    "unit": Part("the C++ unit tests", unit, targets.unit_tests),
    "scripts": Part("the page syntax and the packing", scripts, targets.command),
    "types": Part("tsc and mypy", types),
    "lint": Part("clang-format, Biome, ruff, shellcheck and actionlint", lint),
    "messages": Part("the catalogues against the code, and their packs", messages),
    "layers": Part("the layers' includes point one way", layers),
}

# What a contributor runs between commits. It needs no browser, nvcc or WebAssembly.
QUICK = ["cases", "python", "unit", "scripts", "types", "lint", "messages", "layers"]
