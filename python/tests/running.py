"""Runs a script with the command that `WARPWALK` names."""

import json
import os
import subprocess
from pathlib import Path
from typing import NamedTuple


class Run(NamedTuple):
    status: int
    out: str
    error: str
    report: dict

    @property
    def findings(self):
        return self.report["findings"]

    @property
    def complaints(self):
        """The kind and line of each error and warning."""
        return [(f["kind"], f["line"]) for f in self.findings if f["severity"] != "note"]


def run(folder: Path, text: str, *options: str, stdin: str = "", **environment: str) -> Run:
    """The script is `script.py` in the folder, which is the working one."""
    (folder / "script.py").write_bytes(text.encode())
    done = subprocess.run(
        [os.environ["WARPWALK"], "run", "script.py", "--report", "report.json", *options],
        cwd=folder,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"} | environment,
        input=stdin,
        capture_output=True,
        text=True,
        timeout=120,
    )
    report = json.loads((folder / "report.json").read_text())
    return Run(done.returncode, done.stdout, done.stderr, report)
