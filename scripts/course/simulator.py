"""Runs the native command on a page's program, and remembers each answer by its inputs."""

import functools
import hashlib
import json
import os
import subprocess
import tempfile
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from course import sources
from course.page import Options, Page, PageError
from course.paths import BUILD, ROOT

TIMEOUT_SECONDS = 120
RESULT = "result.out"  # The file that a command is told to write its report or sentence to.


@dataclass(frozen=True)
class Program:
    """A program with the arguments and macros that a block gives it."""

    files: list[sources.Source]
    args: list[str]
    defines: list[str]

    @staticmethod
    def take(page: Page, options: Options) -> "Program":
        return Program(
            sources.load_program(page.cuda, options.required("file", str)),
            options.words("args"),
            options.words("defines"),
        )

    def command_line(self, *flags: str) -> list[str]:
        """The words after `warpwalk`, as typed in the folder of the main file."""
        defines = [f"-D{define}" for define in self.defines]
        args = ["--", *self.args] if self.args else []
        return ["run", self.files[0].base_name, *defines, *flags, *args]


@dataclass(frozen=True)
class Answer:
    status: int
    stdout: str
    stderr: str
    result: str

    @property
    def report(self) -> dict[str, Any]:
        return dict(json.loads(self.result))


@functools.cache
def fingerprint(command: Path, _modified: float) -> str:
    return hashlib.sha256(command.read_bytes()).hexdigest()


@functools.cache
def translation() -> list[str]:
    """The catalogues that WARPWALK_MESSAGES gives the command, if any."""
    folder = os.environ.get("WARPWALK_MESSAGES")
    paths = sorted(Path(folder).rglob("*.ftl")) if folder else []
    return [path.read_text("utf-8") for path in paths]


@functools.cache
def package() -> str:
    """Stands for the Python package, on which the answer for a script depends too."""
    paths = sorted(ROOT.glob("python/warpwalk/**/*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


def find_command() -> Path:
    command = Path(os.environ.get("WARPWALK", BUILD / "bin" / "warpwalk")).resolve()
    if not command.is_file():
        raise PageError("the warpwalk command is not built: use scripts/serve or scripts/build")
    return command


def execute(command: Path, files: list[sources.Source], words: list[str], where: str) -> Answer:
    with tempfile.TemporaryDirectory() as scratch:
        for source in files:
            path = Path(scratch, source.name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(source.text, encoding="utf-8")
        folder = Path(scratch, where)
        try:
            done = subprocess.run(
                [command, *words],
                cwd=folder,
                # A page must show what the browser will, and building it needs no NumPy.
                env={**os.environ, "WARPWALK_NUMPY": "own"},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise PageError(f"the program ran for more than {TIMEOUT_SECONDS} seconds") from None
        result = (folder / RESULT).read_text("utf-8") if (folder / RESULT).exists() else ""
        return Answer(done.returncode, done.stdout, done.stderr, result)


def call(page: Page, files: list[sources.Source], words: list[str]) -> Answer:
    """Runs `warpwalk WORDS` in the folder of the first file."""
    command = find_command()
    program = fingerprint(command, command.stat().st_mtime)
    inputs = [program, translation(), words, list(map(asdict, files))]
    if files and files[0].language == "python":
        inputs.append(package())
    entry = page.cache / f"{hashlib.sha256(json.dumps(inputs).encode()).hexdigest()}.json"
    if not entry.exists():
        answer = execute(command, files, words, str(Path(files[0].name).parent) if files else ".")
        entry.parent.mkdir(parents=True, exist_ok=True)
        partial = entry.with_suffix(f".{os.getpid()}")
        partial.write_text(json.dumps(asdict(answer)), encoding="utf-8")
        partial.replace(entry)
    return Answer(**json.loads(entry.read_text("utf-8")))


def run(page: Page, program: Program, expected: list[str], *flags: str) -> Answer:
    """Runs a program whose errors and warnings must be of exactly the expected kinds.

    A note need not be declared, but one that is declared must appear. The word `failure` declares
    a non-zero exit status that no finding explains.
    """
    answer = call(page, program.files, program.command_line(*flags, "--report", RESULT))
    if not answer.result:
        raise PageError(f"warpwalk wrote no report:\n{answer.stderr}")
    findings = answer.report["findings"]
    serious = {finding["kind"] for finding in findings if finding["severity"] != "note"}
    if answer.status != 0 and not serious:
        serious.add("failure")
    if undeclared := sorted(serious - set(expected)):
        kinds = ", ".join(undeclared)
        raise PageError(f"`expect` does not declare {kinds}:\n{answer.stdout}{answer.stderr}")
    if absent := sorted(set(expected) - serious - {finding["kind"] for finding in findings}):
        raise PageError(f"`expect` declares {', '.join(absent)}, which the run did not give")
    return answer
