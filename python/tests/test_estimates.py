"""Estimates of Numba's kernels, against what Nsight Compute measured on an H200 with cold caches.

That GPU runs the same instructions as the H100 which is estimated, and has quicker memory.
"""

import json
import os
import subprocess
from pathlib import Path

TIMINGS = Path(__file__).parent / "timings"


def test_estimates_follow_numbas_own_code():
    command = [os.environ["WARPWALK"], "profile", TIMINGS / "kernels.py", "--report", "-"]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    estimates = {launch["kernel"]: launch["estimate"] for launch in report["launches"]}
    ratios = {
        (kernel, name): estimates[kernel][name] / value
        for kernel, measured in json.loads((TIMINGS / "kernels.json").read_text()).items()
        for name, value in measured.items()
    }
    assert len(ratios) == 2 * len(estimates)
    assert {key: ratio for key, ratio in ratios.items() if not 1 / 1.4 < ratio < 1.4} == {}
