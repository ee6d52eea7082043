"""A run's report, with the fields that docs/reference/command.md describes."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal


@dataclass(frozen=True)
class Finding:
    kind: str
    severity: Literal["error", "warning", "note"]
    file: str
    line: int
    column: int
    message: str
    advice: str = field(repr=False)

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}: " if self.line else ""
        return f"{place}{self.severity}: {self.message} [{self.kind}]"


@dataclass(frozen=True)
class Report:
    outcome: Literal["finished", "crashed", "deadlock", "limit", "stopped", "rejected"]
    exit_status: int
    findings: list[Finding]
    stdout: str = field(repr=False)
    stderr: str = field(repr=False)  # which ends with the findings, as the command prints them
    json: dict[str, Any] = field(repr=False)  # all of the report

    @property
    def problems(self) -> list[Finding]:
        """The errors and warnings."""
        return [finding for finding in self.findings if finding.severity != "note"]

    @property
    def launches(self) -> list[dict[str, Any]]:
        return list(self.json["launches"])


def read_report(path: Path, stdout: str, stderr: str) -> Report:
    """The command writes none if it cannot make sense of its options, and then says why."""
    if not path.exists() or not path.stat().st_size:
        raise ValueError(stderr.strip())
    whole = json.loads(path.read_bytes())
    names = Finding.__dataclass_fields__
    findings = [Finding(**{name: each[name] for name in names}) for each in whole["findings"]]
    return Report(whole["outcome"], whole["exit_status"], findings, stdout, stderr, whole)
