"""Every sample gives the right answer in the simulator, with no error or warning."""

import re
import shutil

import pytest
from catalogue import CUDA, PROGRAMS, RUNS, simulate

CHECK_NOTHING = ("hello_threads", "memory_use")
SMALL = [(name, []) for name in PROGRAMS] + [
    (name, arguments) for size, name, *arguments in RUNS if size == "small"
]
# Other tile sizes, as in the figures, and other orders of blocks and warps.
VARIED = [
    ("matmul_tiled", "-DTILE=4", "--m=6 --n=7 --k=5"),
    ("matmul_tiled", "-DTILE=32 --schedule 3", ""),
    ("matmul_fast", "-DTILE=2 -DPATCH=2", "--m=6 --n=7 --k=5 --version=register-tiled"),
    ("matmul_fast", "--schedule 5", "--m=70 --k=72 --version=double-buffered"),
    ("stencil", "-DBLOCK=8 -DRADIUS=2", "--n=20"),
    ("stencil", "-DBLOCK=4 -DRADIUS=9", "--n=301"),
    ("transpose", "-DTILE=4", "--rows=6 --cols=9"),
    ("scan_single_pass", "-DBLOCK=32 -DROWS=1", "--n=9001"),
    ("scan_single_pass", "-DBLOCK=64 -DROWS=1 --schedule 7", "--n=20011"),
    ("reduction", "--schedule 1", ""),
    ("histogram", "--schedule 2", ""),
]


def assert_correct(name, done):
    assert (done.status, done.problems) == (0, []), done.output + done.messages
    assert not [finding for finding in done.findings if finding["kind"] == "leak"]
    assert name in CHECK_NOTHING or ": correct\n" in done.output


@pytest.mark.parametrize(("name", "arguments"), SMALL, ids=["".join([n, *a]) for n, a in SMALL])
def test_small_sizes(name, arguments):
    assert_correct(name, simulate(PROGRAMS[name], arguments=arguments))


@pytest.mark.parametrize(("name", "options", "arguments"), VARIED)
def test_other_tiles_and_schedules(name, options, arguments):
    assert_correct(name, simulate(PROGRAMS[name], *options.split(), arguments=arguments.split()))


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("vector_add", "if (i < n) {", "if (i + 1 < n) {"),
        ("matrix_add", "c[i] = a[i] + b[i];", "c[i] = a[i] + a[i];"),
        ("matmul_tiled", "start < k;", "start + TILE <= k;"),
        ("transpose", "= tile[tx][ty];", "= 1.001f * tile[tx][ty];"),
        ("reduction", "if (first < n % 4)", "if (first < 1)"),
        ("scan", "blockIdx.x > 0 &&", "blockIdx.x > 1 &&"),
        ("softmax", "float scale = 1 / sum;", "float scale = NAN;"),
    ],
)
def test_a_wrong_kernel_fails_the_comparison(tmp_path, name, right, wrong):
    shutil.copytree(CUDA / "common", tmp_path / "common")
    source = tmp_path / "sample" / PROGRAMS[name].name
    source.parent.mkdir()
    source.write_text(PROGRAMS[name].read_text().replace(right, wrong))
    done = simulate(source)
    assert done.status == 1
    assert re.search(r": WRONG, element \d+ is \S+ and should be ", done.output), done.messages


def test_too_little_gpu_memory_is_said_in_one_line():
    done = simulate(PROGRAMS["vector_add"], arguments=["--n=100000000000"])
    assert done.status == 1
    assert done.messages.startswith("Too little GPU memory: this size needs 1144409 MiB")


def test_every_listed_size_names_a_program():
    assert {size for size, *_ in RUNS} == {"small", "large", "huge"}
    assert {name for _, name, *_ in RUNS} == set(PROGRAMS) - {"device_query"}
