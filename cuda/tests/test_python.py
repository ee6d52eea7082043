"""The Numba samples are right, in Numba's simulator and in ours, and its mistakes are found."""

import os
import sys

import pytest
from catalogue import CUDA, expectations, run, simulate

SIMULATOR = {**os.environ, "NUMBA_ENABLE_CUDASIM": "1"}

# What lesson 23 tells the reader to change.
REPAIRS = {
    "numba_barrier_not_called": ("cuda.syncthreads", "cuda.syncthreads()"),
    "numba_doubles": ("1.609", "np.float32(1.609)"),
    "numba_lost_update": ("counts[votes[i]] += 1", "cuda.atomic.add(counts, votes[i], 1)"),
    "numba_never_cleared": ("device_array(6, np.float32)", "to_device(np.zeros(6, np.float32))"),
    "numba_no_guard": ("x[i] = -x[i]", "if i < x.size: x[i] = -x[i]"),
    "numba_sizes_swapped": ("[threads, blocks]", "[blocks, threads]"),
    "numba_wrong_axis": ("matrix[x, y]", "matrix[y, x]"),
}
NUMBA_SAMPLES = [
    path
    for path in sorted(CUDA.glob("*/*.py"))
    if "@cuda.jit" in path.read_text() and path.parent.name not in ("bugs", "tests")
]


@pytest.mark.parametrize("sample", NUMBA_SAMPLES, ids=lambda path: path.stem)
def test_a_sample_is_right_and_draws_no_finding(sample):
    done = simulate(sample)
    assert (done.status, done.problems) == (0, []), done.messages
    assert done.output.endswith(": correct\n")
    assert "double-precision" not in {finding["kind"] for finding in done.findings}


@pytest.mark.parametrize("bug", sorted(CUDA.glob("bugs/*.py")), ids=lambda path: path.stem)
def test_a_mistake_is_found_on_its_line_until_it_is_repaired(bug, tmp_path):
    done = simulate(bug)
    assert {(each["kind"], each["line"]) for each in done.findings} & expectations(bug)

    (tmp_path / bug.name).write_text(bug.read_text().replace(*REPAIRS[bug.stem]))
    done = simulate(tmp_path / bug.name)
    assert (done.status, done.problems) == (0, []), done.messages
    assert not {kind for kind, _ in expectations(bug)} & {each["kind"] for each in done.findings}


def python(command, environment):
    return run(sys.executable, "-B", *command.split(), cwd=CUDA / "python", env=environment)


@pytest.mark.parametrize(
    ("command", "checked"),
    [
        ("numba_add.py --n=1", "add"),
        ("numba_add.py --n=331", "add"),
        ("numba_sum.py --n=1009 --blocks=3", "sum"),
        ("numba_matmul.py", "loops njit numpy naive tiled"),
        ("numba_matmul.py --m=1 --n=1 --k=1 --version=tiled", "tiled"),
    ],
)
def test_the_result_is_right(command, checked):
    done = python(command, SIMULATOR)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.splitlines() == [f"{name}: correct" for name in checked.split()]


def test_a_bad_size_is_refused():
    done = python("numba_add.py --n=0", SIMULATOR)
    assert done.returncode == 2
    assert "from 1 up, not '0'" in done.stderr


@pytest.mark.parametrize("program", ["numba_add.py", "cupy_matmul.py"])
def test_no_gpu_is_said_in_one_line(program):
    done = python(program, {**os.environ, "CUDA_VISIBLE_DEVICES": ""})
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert "NVIDIA GPU" in line
