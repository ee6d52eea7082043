"""Each exercise's starter fails, its right answers pass, and its wrong answers fail as they say."""

import json
import os
import re
import shutil
import subprocess

import pytest
from written_answers import EXERCISES, LAZY, RIGHT, split_starter

FOLDERS = sorted(path.parent for path in EXERCISES.glob("*/exercise.json"))
WRONG = sorted(EXERCISES.glob("*/wrong/*.cu"))

each_exercise = pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)


def grade(folder, answer):
    command = [os.environ["WARPWALK"], "grade", folder, answer]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def around_answer(path):
    """The code outside the editable part, which a learner in the browser cannot change."""
    text = re.sub(r"// \[answer\].*// \[/answer\]", "", path.read_text(), flags=re.DOTALL)
    return re.sub(r"//.*|\.\./|\s", "", text)


@each_exercise
def test_the_solution_passes(folder):
    done = grade(folder, folder / "solution.cu")
    assert done.returncode == 0, done.stdout + done.stderr


@each_exercise
def test_the_starter_compiles_and_fails(folder):
    done = grade(folder, folder / "starter.cu")
    assert done.returncode == 1, done.stdout + done.stderr
    assert not re.search(r"\[(compile-error|unsupported)\]", done.stdout), done.stdout


@pytest.mark.parametrize("answer", WRONG, ids=lambda path: f"{path.parents[1].name}/{path.stem}")
def test_a_wrong_answer_fails_for_its_reason(answer):
    reason = re.search(r"// Fails with: (.+)", answer.read_text())
    assert reason, "a wrong answer opens with `// Fails with: TEXT`"
    done = grade(answer.parents[1], answer)
    assert done.returncode == 1, done.stdout + done.stderr
    assert reason[1] in done.stdout.partition("FAILED")[2]


@pytest.mark.parametrize("answer", RIGHT, ids=str)
def test_another_right_answer_passes(answer, tmp_path):
    (tmp_path / "mine.cu").write_text(answer.text)
    done = grade(answer.folder, tmp_path / "mine.cu")
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("answer", LAZY, ids=str)
def test_a_lazy_answer_fails_for_its_reason(answer, tmp_path):
    (tmp_path / "mine.cu").write_text(answer.text)
    done = grade(answer.folder, tmp_path / "mine.cu")
    assert done.returncode == 1, done.stdout + done.stderr
    verdict = done.stdout.partition("FAILED")[2]
    assert answer.reason in verdict
    if "the result is right" in verdict:
        assert len(verdict.splitlines()) == 2, "a missed budget is explained"


@each_exercise
def test_a_folder_without_markers_keeps_its_harness(folder, tmp_path):
    """As the download has it. An answer alone compiles only if the rest was found."""
    copy = tmp_path / "exercises" / folder.name
    shutil.copytree(folder, copy)
    shutil.copytree(EXERCISES.parent / "common", tmp_path / "common")
    shutil.copy(EXERCISES / "harness.cuh", copy.parent)
    for name in ("starter.cu", "solution.cu"):
        (copy / name).write_text("".join(split_starter(folder / name)))
    (tmp_path / "mine.cu").write_text(split_starter(folder / "solution.cu")[1])
    done = grade(copy, tmp_path / "mine.cu")
    assert done.stdout.startswith("passed")
    assert done.returncode == 0, done.stdout + done.stderr


def test_nvcc_accepts_the_right_answers(tmp_path):
    """All in one file, each in a namespace of its own, so that nvcc starts once."""
    include = re.compile(r"^#include .*", re.MULTILINE)
    lines = [f'#include "{EXERCISES}/harness.cuh"']
    lines += [line for answer in RIGHT for line in include.findall(answer.text)]
    for number, answer in enumerate(RIGHT):
        code = include.sub("", split_starter(answer.folder / "starter.cu")[0] + answer.text)
        lines.append(f"namespace answer_{number} {{\n{code}}}")
    (tmp_path / "all.cu").write_text("\n".join(lines))
    command = ["nvcc", "-arch=sm_75", "-ptx", "all.cu"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path)
    assert done.returncode == 0, done.stderr


@each_exercise
def test_the_exercise_is_complete(folder):
    manifest = json.loads((folder / "exercise.json").read_text())
    assert len(manifest["cases"]) >= 3
    if manifest["kind"] == "budget":
        assert any("at_most" in case for case in manifest["cases"])
    assert sum(answer.folder == folder for answer in RIGHT) >= 2
    assert sum(answer.folder == folder for answer in LAZY) >= 2
    wrong = list(folder.glob("wrong/*.cu"))
    assert wrong
    for answer in [folder / "solution.cu", *wrong]:
        assert around_answer(answer) == around_answer(folder / "starter.cu"), answer
