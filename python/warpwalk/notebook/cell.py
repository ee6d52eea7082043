"""One cell's program, in a folder of its own: its run, and the still of its figure."""

import ast
import json
import re
import signal
import subprocess
import sys
from codecs import getincrementaldecoder
from io import BufferedReader
from pathlib import Path
from typing import Any, NamedTuple

from warpwalk import command
from warpwalk.notebook.arguments import Arguments
from warpwalk.report import Report, read_report

PYTHON = re.compile(r"^(import \w|from [\w.]+ import |def \w+\(|@\w)", re.MULTILINE)
PICTURE_HEIGHT = 420


def is_python(source: str) -> bool:
    """Python with a mistake in it is still known by how its lines begin."""
    try:
        ast.parse(source)
    except (SyntaxError, ValueError, RecursionError):
        return bool(PYTHON.search(source))
    return True


class Still(NamedTuple):
    svg: bytes
    description: str


class Cell:
    def __init__(self, source: str, folder: Path) -> None:
        self.name = "cell.py" if is_python(source) else "cell.cu"
        self.text = f"\n{source}"  # The cell's first line is the magic's.
        self.log = folder / "log"
        self.saved = folder / "saved"
        self._folder = folder
        (folder / self.name).write_text(self.text, "utf-8")
        self._environment = command.environment() | {
            "WARPWALK_CELL_LOG": str(self.log),
            "WARPWALK_CELL_FOLDER": str(Path.cwd()),
            "MPLBACKEND": "module://warpwalk.notebook.matplotlib_backend",
        }

    def run(self, arguments: Arguments) -> Report:
        """Prints the output as it comes, and then the findings."""
        report, errors = self._folder / "report.json", self._folder / "errors"
        outputs = ["--report", str(report), "--save-files", str(self.saved)]
        with (
            errors.open("wb") as file,
            subprocess.Popen(
                [*self._command(arguments.subcommand), *outputs, *arguments.flags],
                cwd=self._folder,
                env=self._environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=file,
            ) as process,
        ):
            try:
                _relay(process)
            except KeyboardInterrupt:
                process.send_signal(signal.SIGINT)
                _relay(process)
        findings = errors.read_text("utf-8", "replace")
        result = read_report(report, "", findings)
        print(findings, end="", file=sys.stderr if result.exit_status else sys.stdout, flush=True)
        return result

    def draw(self, options: dict[str, Any]) -> Still:
        """Raises ValueError if the options do not suit the program."""
        description = self._folder / "description"
        words = ["--options", json.dumps(options), "--describe", str(description)]
        done = subprocess.run(
            [*self._command("draw"), *words, "--height", str(PICTURE_HEIGHT)],
            cwd=self._folder,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
        )
        if not done.stdout:
            raise ValueError(done.stderr.decode(errors="replace").strip().rpartition("\n")[2])
        return Still(done.stdout, description.read_text("utf-8").strip())

    def _command(self, subcommand: str) -> list[str]:
        return [command.executable(), subcommand, self.name, f"-I{Path.cwd()}"]


def _relay(process: subprocess.Popen[bytes]) -> None:
    assert isinstance(process.stdout, BufferedReader)
    decoder = getincrementaldecoder("utf-8")("replace")
    while data := process.stdout.read1():
        print(decoder.decode(data), end="", flush=True)
