"""nvcc builds what `warpwalk harness` prints, with no options."""

import os

import pytest
from catalogue import CUDA, run

KERNELS = CUDA.parent / "visualizer/tests/cases/kernels"
WARPWALK = os.environ.get("WARPWALK", CUDA.parent / "build/bin/warpwalk")


@pytest.mark.parametrize(
    "name",
    [
        "compare-wrong",
        "constant-filter",
        "half-pairs",
        "matrix-structs",
        "no-includes",
        "taken-names",
        "two-a-thread",
    ],
)
def test_nvcc_builds_a_printed_harness(name, tmp_path):
    printed = run(WARPWALK, "harness", KERNELS / f"{name}.cu", "-DFIXED")
    assert printed.returncode == 0, printed.stderr
    (tmp_path / "whole.cu").write_text(printed.stdout)
    built = run("nvcc", tmp_path / "whole.cu", "-o", tmp_path / "whole")
    assert built.returncode == 0, built.stdout + built.stderr
