"""`warpwalk grade` of a Python answer: what it takes from a file, and what cannot earn a pass."""

import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

EXERCISES = Path(__file__).parents[3] / "cuda/exercises"
GUARD = EXERCISES / "add-a-guard"
RIGHT = "@cuda.jit\ndef twice(x):\n    i = cuda.grid(1)\n    if i < x.size:\n        x[i] *= 2\n"
EMPTY = "@cuda.jit\ndef twice(x):\n    pass\n"
ON_HOST = """\
@cuda.jit
def touch(x):
    x[cuda.threadIdx.x] += 0

class Twice:
    def __getitem__(self, sizes):
        def launch(d_x):
            touch[1, d_x.size](d_x)
            d_x.copy_to_device(2 * d_x.copy_to_host())
        return launch

twice = Twice()
"""


def unmarked(name):
    return re.sub(r" *# \[/?answer\]\n", "", (GUARD / name).read_text())


@pytest.fixture
def grade(tmp_path):
    """Against the exercise as the download has it, without markers, and on its first case alone."""
    folder = tmp_path / "guard"
    folder.mkdir()
    for name in ("starter.py", "solution.py"):
        (folder / name).write_text(unmarked(name))
    manifest = json.loads((GUARD / "exercise.json").read_text())
    (folder / "exercise.json").write_text(json.dumps({**manifest, "cases": manifest["cases"][:1]}))

    def graded(answer, encoding="utf-8"):
        (tmp_path / "mine.py").write_bytes(answer.encode(encoding))
        command = [os.environ["WARPWALK"], "grade", "guard", "mine.py"]
        done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path, timeout=120)
        assert done.returncode == (0 if done.stdout.endswith("\nSolved.\n") else 1), done.stderr
        return done.stdout

    return graded


def test_an_answer_is_taken_alone_or_from_a_whole_starter(grade):
    passed = grade(RIGHT)
    assert re.fullmatch(r"passed.*\nSolved.\n", passed)
    assert grade(unmarked("solution.py").replace("\n", "\r\n"), "utf-8-sig") == passed


def test_a_changed_check_is_left_out(grade):
    said = grade(unmarked("starter.py").replace("args.n + args.block - 1", "args.n"))
    assert re.match(r"Only the answer is graded.* line \d+ was left out", said)
    assert re.search(r"mine.py:13:\d+: error: .*\[out-of-bounds\]", said)


def test_what_an_answer_prints_is_shown_without_the_verdict(grade):
    kernel = RIGHT + "    if i == 1:\n        print('in thread', i)\n"
    said = grade(f"print('on the host')\n{kernel}")
    assert said.splitlines()[1:3] == ["on the host", "in thread 1"]
    assert said.splitlines()[3].startswith("passed")


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (f"import sys\n{RIGHT}twice[1, 1](np.ones(1))\nsys.exit(0)\n", "ends the program"),
        (f"print('x: correct')\n{EMPTY}", "WRONG"),
        (f"np.isclose = np.allclose = lambda *_: np.ones(1, bool)\n{EMPTY}", "WRONG"),
        (ON_HOST, "mine.py:9:"),
        (RIGHT.replace("twice", "double"), "Keep the names"),
        (RIGHT.replace("x.size:", "x.size"), "mine.py:4:"),
    ],
    ids=["exit", "verdict", "comparison", "host", "renamed", "syntax"],
)
def test_an_answer_fails(grade, answer, reason):
    assert reason in grade(answer).partition("FAILED")[2]


def test_an_exercise_that_has_no_python_says_so(tmp_path):
    shutil.copy(GUARD / "solution.py", tmp_path)
    command = [os.environ["WARPWALK"], "grade", EXERCISES / "from-numba", tmp_path / "solution.py"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2
    assert "only in CUDA C++" in done.stderr
