"""What the simulator does for a script as a whole: its axes, its replays, and its end."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from running import run

HEAD = "import numpy as np\nfrom numba import cuda\n"


def draw(folder, text, **options):
    (folder / "script.py").write_text(HEAD + text)
    command = [os.environ["WARPWALK"], "draw", "script.py", "--options", json.dumps(options)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_an_index_is_checked_against_its_own_axis(tmp_path):
    text = """
@cuda.jit
def stray(m, v):
    t = cuda.threadIdx.x
    m[0, t] = 1
    v[t] = m[-1 - t, 0]
    for k in range(12):
        m[5, 1] += v[t - k] * 0
stray[1, 8](np.zeros((6, 4)), np.zeros(8))
"""
    found = [f for f in run(tmp_path, HEAD + text).findings if f["kind"] == "out-of-bounds"]
    assert [(f["line"], f["message"]) for f in found] == [
        (7, "4 threads write outside axis 1 of `m`"),
        (8, "2 threads read outside axis 0 of `m`"),
        (10, "3 threads read before the start of `v`"),
    ]
    assert (
        "Axis 1 of `m` has length 4. First: block 0, thread 4 uses the index 4"
        in found[0]["advice"]
    )


def test_a_long_loop_that_leaves_its_row_is_not_passed_over(tmp_path):
    text = """
@cuda.jit
def total(m, out):
    s = 0.0
    for k in range(101):
        s += m[cuda.threadIdx.x, k] * m[0, -1]
    out[cuda.threadIdx.x] = s
total[1, 32](np.ones((33, 100)), np.zeros(32))
"""
    assert run(tmp_path, HEAD + text).complaints == [("out-of-bounds", 8)]


def test_a_late_launch_is_drawn_with_no_second_run_of_the_script(tmp_path):
    text = """
open("runs", "a").write("run")
@cuda.jit
def count(x):
    x[cuda.grid(1)] += 1
@cuda.jit
def flip(x, y):
    tile = cuda.shared.array(4, np.int32)
    tile[cuda.threadIdx.x] = x[cuda.threadIdx.x]
    cuda.syncthreads()
    y[cuda.threadIdx.x] = tile[3 - cuda.threadIdx.x]
x = np.array([100, 200, 300, 400], np.int32)
for _ in range(50):
    count[1, 4](x)
flip[1, 4](x, np.zeros(4, np.int32))
"""
    picture = draw(tmp_path, text, view="index", launch=51, settings={"labels": "value"})
    assert ">450<" in picture
    assert (tmp_path / "runs").read_text() == "run"


def test_an_endless_kernel_meets_the_limit(tmp_path):
    text = "@cuda.jit\ndef spin(x):\n    while x[0] >= 0:\n        x[1] += 1\n"
    text += "spin[1, 1](np.zeros(2))\nprint('unreached')\n"
    done = run(tmp_path, HEAD + text, "--max-steps", "1M")
    assert (done.status, done.out, done.complaints[0][0]) == (3, "", "limit")


def test_a_python_that_dies_is_reported(tmp_path):
    done = run(tmp_path, "import os\nprint('so far')\nos._exit(0)\n")
    assert (done.status, done.out) == (1, "so far\n")
    assert done.findings[0]["message"] == "Python ended before the script did"


@pytest.mark.parametrize(
    ("program", "cause"), [(None, "cannot start"), ("#!/bin/sh\nexit 2\n", "older than 3.10")]
)
def test_a_python_that_will_not_do_is_named(program, cause, tmp_path):
    python = tmp_path / "python"
    if program:
        python.write_text(program)
        python.chmod(0o755)
    done = run(tmp_path, "print(1)\n", WARPWALK_PYTHON=str(python))
    assert (done.status, done.complaints) == (2, [("usage", 0)])
    assert cause in done.error


def test_the_command_carries_the_package_and_leaves_no_copy(tmp_path, monkeypatch):
    monkeypatch.delenv("WARPWALK_PACKAGE", raising=False)
    (tmp_path / "temporary").mkdir()
    text = "import warpwalk\nprint(warpwalk.__file__)\n"
    done = run(tmp_path, text, TMPDIR=str(tmp_path / "temporary"), WARPWALK_PYTHON=sys.executable)
    assert done.out.startswith(str(tmp_path / "temporary"))
    assert not list((tmp_path / "temporary").iterdir())


def test_ctrl_c_ends_a_loop_of_the_script(tmp_path, monkeypatch):
    monkeypatch.setenv("WARPWALK_MESSAGES", str(Path(__file__).parents[2] / "messages/en"))
    (tmp_path / "script.py").write_text("import os\nprint(os.getpid())\nwhile True: pass\n")
    command = [os.environ["WARPWALK"], "run", "script.py"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE) as process:
        python = int(process.stdout.readline())
        process.send_signal(signal.SIGINT)
        assert process.wait(timeout=60) == 130
    with pytest.raises(ProcessLookupError):
        os.kill(python, 0)


def test_a_python_without_numpy_gets_ours_and_a_note(tmp_path):
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\nexec {sys.executable} -S "$@"\n')
    python.chmod(0o755)
    text = HEAD + "print(cuda.to_device(np.arange(3)).copy_to_host())\n"
    done = run(tmp_path, text, WARPWALK_PYTHON=str(python))
    assert (done.status, done.out) == (0, "[0 1 2]\n")
    assert [f["message"].partition(",")[0] for f in done.findings] == ["NumPy is not installed"]
    assert run(tmp_path, text).findings == []
