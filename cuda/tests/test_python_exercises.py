"""In Python too, each starter fails, each solution passes, and wrong answers fail as they say."""

import re

import pytest
from test_exercises import grade
from written_answers import EXERCISES, IN_PYTHON, split_starter

FOLDERS = sorted(path.parent for path in EXERCISES.glob("*/starter.py"))

each_exercise = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


@pytest.fixture(autouse=True)
def with_the_browsers_numpy(monkeypatch):
    monkeypatch.setenv("WARPWALK_NUMPY", "own")


@each_exercise
def test_the_solution_passes(folder):
    done = grade(folder, folder / "solution.py")
    assert done.returncode == 0, done.stdout + done.stderr
    assert all(line.startswith("passed") for line in done.stdout.splitlines()[:-1])


@each_exercise
def test_the_starter_runs_and_fails(folder):
    done = grade(folder, folder / "starter.py")
    assert done.returncode == 1, done.stdout + done.stderr
    assert not re.search(r"\[(compile-error|unsupported|exception)\]", done.stdout), done.stdout


@pytest.mark.parametrize("answer", IN_PYTHON, ids=str)
def test_a_wrong_answer_fails_for_its_reason(answer, tmp_path):
    (tmp_path / "mine.py").write_text(answer.text)
    done = grade(answer.folder, tmp_path / "mine.py")
    assert done.returncode == 1, done.stdout + done.stderr
    assert answer.reason in done.stdout.partition("FAILED")[2]


@each_exercise
def test_the_exercise_is_complete(folder):
    assert any(answer.folder == folder for answer in IN_PYTHON)
    starter, solution = (split_starter(folder / name) for name in ("starter.py", "solution.py"))
    assert starter[0].partition("\n")[2] == solution[0].partition("\n")[2]
    assert starter[2] == solution[2]
