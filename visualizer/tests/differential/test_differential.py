"""Random programs print the same under the simulator as when a real compiler builds them.

DIFFERENTIAL_SEEDS=1000 tries more of them.
"""

import json
import os
import shutil
import subprocess

import pytest
from random_program import LANES, random_program

COMPILER = shutil.which("g++") or "clang++"
# The sanitizer proves that the generator kept its promise of defined behaviour.
SANITIZER = ["-fsanitize=undefined,float-cast-overflow", "-fno-sanitize-recover=all"]
FLAGS = ["-std=c++17", "-w", "-ffp-contract=off", *SANITIZER]


def output_of(*command):
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def simulated_output(source):
    """A random constant may not fit its variable, which is defined but draws a warning."""
    path = source.with_suffix(".json")
    command = [os.environ["WARPWALK"], "run", source, "--report", path]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    findings = json.loads(path.read_text())["findings"]
    problems = {finding["kind"] for finding in findings if finding["severity"] != "note"}
    assert problems <= {"constant-conversion"}, done.stderr
    assert done.returncode == len(problems), done.stderr
    return done.stdout.splitlines()


@pytest.mark.parametrize("seed", range(int(os.environ.get("DIFFERENTIAL_SEEDS", "12"))))
def test_host_and_kernel_agree_with_a_real_compiler(seed, tmp_path):
    source, built = tmp_path / "random.cu", tmp_path / "random"
    source.write_text(random_program(seed))
    output_of(COMPILER, *FLAGS, "-x", "c++", source, "-o", built)
    expected = output_of(built)
    assert len(set(expected)) == LANES

    assert simulated_output(source) == expected
