"""Scripts that define kernels and launch none."""

import ast
import re
import subprocess
from pathlib import Path

import pytest
import warpwalk
from warpwalk import command

CORRECT = Path(__file__).parent / "bare" / "correct.py"
MISTAKEN = Path(__file__).parent / "bare" / "mistaken.py"

PASTED = '''"""No imports."""
# The root of each.
@cuda.jit
def roots(x, scale, out):
    i = cuda.grid(1)
    if i < x.size:
        out[i] = float32(math.sqrt(x[i] * x[i])) / x[i] * scale
'''


def functions(path):
    tree = ast.parse(path.read_text())
    return {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}


@pytest.fixture(scope="module")
def correct():
    return warpwalk.run(CORRECT)


@pytest.fixture
def pasted(tmp_path):
    path = tmp_path / "pasted.py"
    path.write_text(PASTED)
    return path


def assumed(report, kernel):
    [note] = [f for f in report.findings if f.kind == "assumption" and f"`{kernel}`" in f.message]
    return f"{note.message} {note.advice}"


def test_correct_kernels_all_run_and_raise_no_alarm(correct):
    assert correct.problems == []
    assert correct.exit_status == 0
    launched = [launch["kernel"] for launch in correct.launches]
    assert launched == [name for name in functions(CORRECT) if name not in ("or_zero", "escapes")]


@pytest.mark.parametrize(
    ("kernel", "facts"),
    [
        ("product", ["a: float32[rows, k]", "b: float32[k, cols]", "c: float32[rows, cols]"]),
        ("flat_product", ["a: float32[k * m]", "b: float32[k * n]", "c: float32[m * n]"]),
        ("tiled_with_helper", ["block = (8, 8)", "a: float32[rows, k]", "b: float32[k, cols]"]),
        ("transpose", ["block = (16, 4)", "out: float32[cols, rows]"]),
        ("add_striding", ["x: float64[n]", "y: int64[n]"]),
        ("valid_convolution", ["signal: float32[n + k - 1]", "weights: float32[k]"]),
        ("sparse_product", ["starts: int32[n + 1]", "columns: int32["]),
        ("grey", ["rgb: float32[rows, cols, 3]"]),
        ("block_sums", ["block = 128"]),
        ("halo", ["block = 16"]),
    ],
)
def test_what_is_assumed(correct, kernel, facts):
    said = assumed(correct, kernel)
    assert [fact for fact in facts if f"`{fact}" not in said] == []


def test_only_a_tiled_kernel_with_no_guard_gets_whole_tiles(correct):
    assert "whole blocks" in assumed(correct, "whole_tiles")
    assert "whole blocks" in assumed(correct, "tiles_of_rows")
    assert "whole blocks" not in assumed(correct, "tiled_product")


def test_each_mistake_is_found_on_its_line():
    found = {(finding.line, finding.kind) for finding in warpwalk.run(MISTAKEN).problems}
    lines = MISTAKEN.read_text().splitlines()
    for name, node in functions(MISTAKEN).items():
        marks = (
            (n, re.search(r"# (\S+)$", lines[n - 1]))
            for n in range(node.lineno, node.end_lineno + 1)
        )
        assert found & {(n, mark[1]) for n, mark in marks if mark}, name


def test_settings_and_one_function():
    options = ["--function", "no_guard"]
    report = warpwalk.run(MISTAKEN, "--n=128", "--block=64", options=options)
    assert report.problems == []
    assert [(each["grid"][0], each["block"][0]) for each in report.launches] == [(2, 64)]


def test_a_pasted_kernel_needs_no_imports(pasted):
    report = warpwalk.run(pasted, "--n=3", "--scale=0.5")
    assert report.stdout == "out:\n[0.5 0.5 0.5]\n"


def test_the_printed_program_is_whole_and_does_the_same(pasted, tmp_path):
    words = [command.executable(), "harness", pasted]
    whole = tmp_path / "whole.py"
    whole.write_bytes(subprocess.check_output(words, env=command.environment()))
    assert whole.read_text().startswith('"""No imports."""\nimport math\n')
    report = warpwalk.run(whole)
    assert report.stdout == warpwalk.run(pasted).stdout != ""
    assert "assumption" not in [finding.kind for finding in report.findings]


def test_the_printed_program_has_the_defines_and_no_line_of_a_notebook(pasted):
    saved = "\ufeff!nvidia-smi\nSIDE = 4; TPB = 8  # threads\n" + PASTED.replace(
        "scale\n", "GAIN\n"
    )
    pasted.write_bytes(saved.replace("\n", "\r\n").encode())
    words = [command.executable(), "harness", pasted, "-DTPB=64", "-DGAIN=3"]
    whole = subprocess.check_output(words, env=command.environment(), text=True)
    assert "SIDE = 4; TPB = 64  # threads\n" in whole
    assert "block = 64\n" in whole
    pasted.write_text(whole)
    report = warpwalk.run(pasted)
    assert report.stdout.startswith("out:\n[3. 3. 3.")
    assert "skipped-call" not in [finding.kind for finding in report.findings]


def test_the_browsers_numpy_gives_the_same_output(correct, monkeypatch):
    monkeypatch.setenv("WARPWALK_NUMPY", "own")
    assert warpwalk.run(CORRECT).stdout == correct.stdout


def test_an_argument_that_cannot_be_made_up_is_named(pasted):
    pasted.write_text(
        "@cuda.jit((types.UniTuple(int32, 2),))\ndef first(pair):\n    print(pair[0])\n"
    )
    report = warpwalk.run(pasted)
    [problem] = report.problems
    assert (problem.kind, problem.line) == ("unsupported", 2)
    assert "no `(int32, int32)` can be made up" in report.stderr


def test_a_script_that_launches_must_have_its_own_imports(pasted):
    pasted.write_text(PASTED + "roots[1, 1](1, 2, 3)\n")
    assert "NameError: name 'cuda' is not defined" in warpwalk.run(pasted).stderr


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (["--m=4"], [], "has no `m` to set"),
        (["--n=many"], [], "`--n` needs a number, and was given `many`"),
        (["--n=1.5"], [], "`--n` needs a whole number"),
        (["--block=0"], [], "`--block` needs up to three sides"),
        ([], ["--function", "cubes"], "no kernel called `cubes`"),
    ],
)
def test_bad_settings_are_refused(pasted, arguments, options, message):
    report = warpwalk.run(pasted, *arguments, options=options)
    assert report.exit_status == 2
    assert message in report.problems[0].message
