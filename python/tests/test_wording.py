"""What the simulator says of a Python program is in Python's words, and with its names."""

import json
import os
import re
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import pytest
from running import run

PROGRAMS = Path(__file__).parent / "wording"
CXX = re.compile(
    r"\b(cuda|atomic)[A-Z]\w*|\b__[a-z]+\b|<<<|(?<!cuda\.)\b(thread|block)Idx|\bpointer"
    r"|\b(nvcc|sizeof|float4?)\b|`(main|volatile|true|false)`|&&|\]\["
)


def command(*words):
    done = subprocess.run(
        [os.environ["WARPWALK"], *words],
        cwd=PROGRAMS,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode in (0, 1), done.stderr
    return done


def drawn(view, program="views.py", **options):
    """The picture's sentence and each of its labels, a line for each."""
    svg = command("draw", program, "--view", view, "--options", json.dumps(options)).stdout
    picture = ElementTree.fromstring(svg)
    labels = ["".join(each.itertext()) for each in picture.iterfind(".//{*}text")]
    assert labels
    return "\n".join([picture.attrib["aria-label"], *labels])


def cxx_in(text):
    return [found[0] for found in CXX.finditer(text)]


def test_the_sweep_knows_cxx_when_it_sees_it():
    sample = Path(__file__).parents[2] / "cuda/bugs/missing_barrier.cu"
    assert "__syncthreads" in cxx_in(command("run", sample).stderr)


def test_findings_and_counters_advise_numba(tmp_path):
    done = run(tmp_path, (PROGRAMS / "mistakes.py").read_text(), "--counters")
    assert {finding["kind"] for finding in done.findings} >= {
        "divergent-barrier",
        "division-by-zero",
        "inactive-lane",
        "invalid-launch",
        "non-finite",
        "out-of-bounds",
        "overlapping-shared",
        "race",
        "uncoalesced-access",
        "uninitialized-read",
        "unsynchronized-timing",
    }
    reported = json.dumps(done.findings)
    assert cxx_in(done.error + reported) == []
    for advice in ("cuda.syncthreads()", "cuda.atomic.add(", "kernel[blocks, threads]"):
        assert advice in reported
    assert "no_guard[3, 32]:" in done.error


@pytest.mark.parametrize(
    ("view", "words"),
    [
        ("hierarchy", "cuda.blockIdx.x"),
        ("index", "c[row, col]"),
        ("tiling", "tile["),
        ("warp", "Warp 0"),
        ("data", "8 × 8 float32"),
        ("host", "wait"),
        ("profile", "b[start + k, col]"),
        ("occupancy", "only Numba's compiler knows"),
    ],
)
def test_a_view_speaks_python(view, words):
    text = drawn(view, launch="multiply")
    assert cxx_in(text) == []
    assert words in text


def test_a_transposed_array_and_a_tuple_are_named_truly():
    text = drawn("index", launch="positive", select={"thread": [1, 2]})
    assert "reads a.T[1, 2], then writes flags[2, 1]" in text
    assert "position[0] = 1" in text.replace("\n", "")
    assert "True" in drawn("data", launch="positive", select={"cell": "flags[2, 1]"})


SIZED = """\
import argparse
import numpy as np
from numba import cuda
@cuda.jit
def fill(x):
    if cuda.grid(1) < x.size:
        x[cuda.grid(1)] = 1
THREADS, SEED = 512, 12345
def launch(x):
    fill[x.size // THREADS + 1, THREADS](cuda.to_device(x))
random = np.random.default_rng(SEED)
"""


@pytest.mark.parametrize(
    ("lines", "options", "place"),
    [
        ("N = 1 << 6\nlaunch(random.integers(0, 9999, size=N))", [], "`N` on line 12"),
        ("N = 64\nlaunch(np.ones(N))", ["-DN=70"], "the constant `N` that is set for this run"),
        ("x = np.full(100, 7000).astype('f4')\nlaunch(x)", [], "the number on line 12"),
        (
            "p = argparse.ArgumentParser()\np.add_argument('--n', default=50)\n"
            "p.add_argument('--seed', default=99)\na = p.parse_args()\nlaunch(np.ones(a.n))",
            [],
            "`--n` on line 13",
        ),
    ],
)
def test_a_profile_names_the_number_that_sets_the_size(tmp_path, lines, options, place):
    (tmp_path / "sized.py").write_text(SIZED + lines)
    done = command("profile", tmp_path / "sized.py", *options)
    text = " ".join((done.stdout + done.stderr).split())
    assert f"raise {place} until" in text
    assert cxx_in(text) == []
