"""What the tests of cuda/ share: its programs, their test sizes, and a way to simulate them."""

import json
import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

CUDA = Path(__file__).resolve().parents[1]
BUGS = sorted(CUDA.glob("bugs/*.cu"))
PROGRAMS = {
    path.stem: path
    for path in sorted(CUDA.glob("*/*.cu"))
    if path.parent.name not in ("bugs", "exercises", "microbenchmarks", "profiles", "tests")
}
RUNS = [
    line.split()
    for line in (CUDA / "tests/runs.txt").read_text().splitlines()
    if line and not line.startswith("#")
]


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=900, **options)


def expectations(bug):
    """The (kind, line) pairs that a bug's `// expect:` comments allow."""
    lines = enumerate(bug.read_text().splitlines(), 1)
    marks = [
        (n, mark[1]) for n, line in lines if (mark := re.search(r"(?://|#) expect: (.+)", line))
    ]
    return {(kind, number) for number, kinds in marks for kind in kinds.split()}


@dataclass
class Simulation:
    status: int
    output: str
    messages: str
    findings: list
    launches: list

    @property
    def problems(self):
        return [finding for finding in self.findings if finding["severity"] != "note"]


def simulate(source, *options, arguments=()):
    warpwalk = os.environ.get("WARPWALK", CUDA.parent / "build/bin/warpwalk")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "report.json"
        done = run(warpwalk, "run", source, *options, "--report", file, "--", *arguments)
        report = json.loads(file.read_text())
    return Simulation(
        done.returncode, done.stdout, done.stderr, report["findings"], report["launches"]
    )
