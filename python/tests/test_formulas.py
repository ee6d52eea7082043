"""The spans that the compiler gives, as a learner sees them: in a picture's formulas."""

import html
import json
import os
import re
import subprocess

SCRIPT = """
import numpy as np
from numba import cuda

@cuda.jit(device=True)
def flipped(k, width):
    return width - 1 - k

@cuda.jit
def fill(out):
    x, y = cuda.grid(2)
    step = cuda.gridDim.x * cuda.blockDim.x
    for k in range(x, out.shape[1], step):
        out[y, flipped(k, out.shape[1])] = 1

fill[(2, 1), (2, 3)](np.zeros((3, 8)))
"""


def test_an_index_is_worked_out_through_a_loop_and_a_call(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    options = json.dumps({"view": "index", "select": {"cell": "out[2, 0]"}})
    command = [os.environ["WARPWALK"], "draw", "script.py", "--options", options, "--width", "1400"]
    subprocess.run([*command, "-o", "picture.svg"], cwd=tmp_path, check=True, timeout=120)
    shown = html.unescape(re.sub(r"<[^>]*>|\s", "", (tmp_path / "picture.svg").read_text()))
    for equation in (
        "x = cuda.blockIdx.x * cuda.blockDim.x + cuda.threadIdx.x = 1 * 2 + 1 = 3",
        "step = cuda.gridDim.x * cuda.blockDim.x = 2 * 2 = 4",
        "k ← k + step = 3 + 4 = 7",
        "flipped(k, out.shape[1]) = width - 1 - k = 8 - 1 - 7 = 0",
    ):
        assert equation.replace(" ", "") in shown
