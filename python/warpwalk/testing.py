"""For tests: runs a whole program, or lets this process's own kernels run in the simulator."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from io import BufferedReader, BufferedWriter
from pathlib import Path
from tempfile import TemporaryDirectory

from warpwalk import command, driver, runner, stand_ins
from warpwalk.connection import Pipe
from warpwalk.report import Finding, Report, read_report


def run(
    program: str | os.PathLike[str],
    *arguments: str,
    defines: Mapping[str, object] | None = None,
    stdin: str = "",
    options: Sequence[str] = (),
    timeout: float | None = None,
) -> Report:
    """Runs a `.py` or `.cu` file as `warpwalk run` does. `options` are that command's."""
    with TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        flags = [f"-D{name}={value}" for name, value in (defines or {}).items()]
        words = ["run", os.fspath(program), *flags, *options, "--report", str(report)]
        done = subprocess.run(
            [command.executable(), *words, "--", *arguments],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=command.environment(),
            timeout=timeout,
        )
        return read_report(report, done.stdout, done.stderr)


class Simulation:
    """What `simulate` gives. It has a report once its block is over."""

    def __init__(self) -> None:
        self._report: Report | None = None

    @property
    def report(self) -> Report:
        if self._report is None:
            raise RuntimeError("a simulation has no report until its `with` block is over")
        return self._report

    @property
    def findings(self) -> list[Finding]:
        return self.report.findings

    @property
    def problems(self) -> list[Finding]:
        return self.report.problems


class SimulationEnded(RuntimeError):
    """The simulator ended the run before the block was over, at a limit or a deadlock."""


_running: Simulation | None = None


@contextmanager
def simulate(options: Sequence[str] = ()) -> Iterator[Simulation]:
    """In its block, `numba` names the stand-in, whose kernels run on a fresh simulated GPU."""
    global _running
    if _running:
        raise RuntimeError("a simulation is already running in this process")
    _running = simulation = Simulation()
    try:
        with _serving(simulation, options) as pipe, stand_ins.installed():
            driver.connect(pipe)
            runner.forget()
            try:
                yield simulation
            finally:
                driver.exit(0)
    except driver.RunEnded:
        raise SimulationEnded(simulation.report.stderr.strip()) from None
    finally:
        _running = None
        runner.forget()


@contextmanager
def _serving(simulation: Simulation, options: Sequence[str]) -> Iterator[Pipe]:
    with TemporaryDirectory() as folder:
        report, printed = Path(folder, "report.json"), Path(folder, "printed")
        words = [command.executable(), "serve", *options, "--report", str(report)]
        with printed.open("wb") as errors:
            process = subprocess.Popen(
                words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=errors
            )
        assert isinstance(process.stdout, BufferedReader)
        assert isinstance(process.stdin, BufferedWriter)
        try:
            yield Pipe(process.stdout, process.stdin)
        finally:
            with suppress(BrokenPipeError):
                process.communicate()
            simulation._report = read_report(report, "", printed.read_text("utf-8", "replace"))
