"""The programs of cuda/timings/ build cleanly, and their recorded figures are their kernels'."""

import json
import re

import pytest
from catalogue import CUDA, run

PROGRAMS = sorted(CUDA.glob("timings/*/*.cu"))


def kernels_in(ptx):
    """A mangled name starts with the length of the plain one."""
    entries = re.findall(r"\.entry _Z(\d+)(\w+)", ptx)
    return {rest[: int(length)] for length, rest in entries}


@pytest.mark.parametrize("source", PROGRAMS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_figures_name_the_kernels_that_nvcc_builds(source, tmp_path):
    ptx = tmp_path / "program.ptx"
    done = run("nvcc", "-arch=sm_90", "-Werror=all-warnings", "-ptx", source, "-o", ptx)
    assert done.returncode == 0, done.stderr
    timed = {name for name in kernels_in(ptx.read_text()) if not name.startswith("fill")}
    assert set(json.loads(source.with_suffix(".json").read_text())) == timed


def test_the_halves_share_no_program():
    tuning, held_out = (
        {path.name for path in PROGRAMS if path.parent.name == half}
        for half in ("tuning", "held-out")
    )
    assert tuning and held_out
    assert not tuning & held_out
