"""Runs every case with the native command, and again in WebAssembly to compare the two."""

import json
import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import pytest
from case_file import all_cases

CASES = all_cases()


@dataclass
class Result:
    status: int
    output: str
    errors: str
    report: dict

    def found(self, *severities):
        findings = self.report["findings"]
        return {(f["kind"], f["line"]) for f in findings if f["severity"] in severities}


def simulate(case, folder, *flags):
    """Runs a copy of the case, with links to the subfolders that hold its headers."""
    (folder / case.path.name).write_bytes(case.stripped())
    for path in case.path.parent.iterdir():
        if path.is_dir() and not (folder / path.name).exists():
            (folder / path.name).symlink_to(path)
    command = [os.environ["WARPWALK"], "run", case.path.name, *case.words("flags"), *flags]
    command += ["--report", "report.json", "--", *case.words("args")]
    done = subprocess.run(
        command, cwd=folder, input=case.lines("in").encode(), capture_output=True, timeout=120
    )
    output, errors = (stream.decode(errors="replace") for stream in (done.stdout, done.stderr))
    assert "Sanitizer" not in errors, errors
    assert done.returncode >= 0, errors
    return Result(done.returncode, output, errors, json.loads((folder / "report.json").read_text()))


def check_findings(case, result):
    problems = result.found("error", "warning")
    allowed = case.words("also")
    unmarked = [found for found in problems - case.problem_marks() if found[0] not in allowed]
    assert not unmarked, f"no directive expects these kinds and lines: {unmarked}\n{result.errors}"
    if case.marks("expect"):
        assert problems & case.marks("expect"), result.errors
    for severity in ("error", "warning", "note"):
        assert case.marks(f"expect-{severity}") <= result.found(severity), result.errors
    notes = {kind for kind, _ in result.found("note")}
    assert not notes & set(case.words("no-note")), result.errors
    assert result.status == case.exit_status(), result.errors


def check_counters(case, result):
    launches = {launch["kernel"]: launch for launch in result.report["launches"]}
    measured = json.loads(case.path.with_suffix(".json").read_text())

    def counter(kernel, name):
        group, field = name.split(".")
        return launches[kernel][group][field]

    counted = {k: {name: counter(k, name) for name in names} for k, names in measured.items()}
    assert counted == measured


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_native(case, tmp_path):
    result = simulate(case, tmp_path)
    if not case.recorded:
        check_findings(case, result)
    for message in case.values("message"):
        assert re.sub(r"\s+", " ", message) in re.sub(r"\s+", " ", result.errors), result.errors
    if case.output() is not None:
        assert result.output == case.output(), result.errors
    if case.path.with_suffix(".json").exists():
        check_counters(case, result)

    seeds = range(1, int(next(iter(case.values("schedules")), 0)) + 1)
    for seed in seeds:
        check_findings(case, simulate(case, tmp_path, f"--schedule={seed}"))
    if "FIXED" in case.text:
        for seed in (0, *seeds):
            fixed = simulate(case, tmp_path, "-DFIXED", f"--schedule={seed}")
            assert fixed.status == 0, fixed.errors
            notes = {kind for kind, _ in fixed.found("note")}
            assert not notes & {kind for kind, _ in case.marks("expect-note")}, fixed.errors


def fits_a_page(case):
    """A page has no command line, gets its text already decoded, and shows one kernel's harness."""
    plain_text = re.search("[\0\udc80-\udcff]", case.text) is None
    has_main = case.path.parent.name not in ("kernels", "wrappers")
    return plain_text and has_main and not case.values("flags")


def as_doubles(report):
    return json.loads(json.dumps(report), parse_int=float)


def load_request(case):
    headers = [
        {
            "name": path.relative_to(case.path.parent).as_posix(),
            "text": path.read_text("utf-8", "replace"),
        }
        for path in sorted(case.path.parent.glob("*/**/*"))
        if path.suffix in (".h", ".cuh", ".hpp")
    ]
    return {
        "files": [{"name": case.path.name, "text": case.stripped().decode()}, *headers],
        "options": {"args": case.words("args"), "input": case.lines("in"), "view": "host"},
    }


@pytest.fixture(scope="module")
def wasm():
    """Sends a program to one Node process that has the module loaded, and gets its result."""
    command = ["node", Path(__file__).with_name("run_wasm.ts")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, encoding="utf-8", **pipes) as node:

        def run(request):
            print(json.dumps(request), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield run


@pytest.mark.parametrize("case", list(filter(fits_a_page, CASES)), ids=lambda case: case.name)
def test_wasm_agrees(case, wasm, tmp_path):
    native = simulate(case, tmp_path)
    result = wasm(load_request(case))
    assert "error" not in result, result
    assert result["output"] == native.output
    # The reply has passed through JavaScript, which rounds a size past 2^53 to a double.
    assert as_doubles(result["report"]) == as_doubles(native.report)


@pytest.mark.parametrize(
    "name", ["kernels/product-stride", "wrappers/solve-rounds-down", "wrappers/result-unwritten"]
)
def test_wasm_finds_the_same_under_a_harness(name, wasm, tmp_path):
    (case,) = [each for each in CASES if each.path.with_suffix("").match(name)]
    in_page = wasm(load_request(case))["report"]["findings"]
    assert in_page
    for ours, native in zip(in_page, simulate(case, tmp_path).report["findings"], strict=True):
        assert {**ours, "function": native["function"]} == native
