"""Runs every mistake in the pseudo-language, in which any word left in English stands out."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from case_file import Case, all_cases

ROOT = Path(__file__).resolve().parents[3]
MISTAKES = [case for case in all_cases() if "// expect" in case.text]
MISTAKES += [Case(path) for path in sorted(ROOT.glob("cuda/bugs/*.cu"))]

IN_A_HARNESS = "harness.cu float unsigned char"
WORD = re.compile(r"[A-Za-z_]\w+", re.ASCII)
COMMENT = re.compile(r"//.*|/\*(?s:.*?)\*/")
# Excerpts and their carets, code, places, kinds, and code points.
NOT_PROSE = re.compile(
    r"^    .*\n +\^$|`[^`\n]*`|^ *[^:\n]+:\d+:\d+:|^warpwalk:|\[[a-z-]+\]$|U\+\w+", re.M
)


@pytest.fixture(scope="module")
def pseudo_language(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pseudo")
    subprocess.run(["node", ROOT / "scripts/messages/pseudo.ts", folder], check=True)
    return {**os.environ, "WARPWALK_MESSAGES": str(folder)}


@pytest.fixture(scope="module")
def names_in_cuda():
    """The names that are the same in every language, such as those of calls and error codes."""
    headers = [*ROOT.glob("visualizer/prelude/**/*.h"), *ROOT.glob("cuda/common/*")]
    words = WORD.findall("".join(path.read_text("utf-8") for path in headers))
    return {word for word in words if re.search("_|.[A-Z]", word)}


@pytest.mark.parametrize("case", MISTAKES, ids=lambda case: case.name)
def test_no_english_is_left(case, pseudo_language, names_in_cuda):
    command = [os.environ["WARPWALK"], "run", case.path.name, "--counters", *case.words("flags")]
    done = subprocess.run(
        [*command, "--", *case.words("args")],
        cwd=case.path.parent,
        env=pseudo_language,
        input=case.lines("in"),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=120,
    )
    own = WORD.findall(f"{COMMENT.sub('', case.text)} {case.path.name} {IN_A_HARNESS}")
    assert re.search("[\u4e00-\u9fff]", done.stderr), "this case should draw a finding"
    assert set(WORD.findall(NOT_PROSE.sub("", done.stderr))) - {*own, *names_in_cuda} == set()
