"""nvcc builds everything in cuda/, and the programs say what is wrong before they need a GPU."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from catalogue import BUGS, CUDA, PROGRAMS, expectations, run

NO_GPU = {**os.environ, "CUDA_VISIBLE_DEVICES": ""}
CORES = os.cpu_count()


def succeed(*command, **options):
    done = run(*command, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def built():
    """The samples, built for the oldest GPU and for an H100. A second run rebuilds what changed."""
    folder = CUDA.parent / "build/cuda"
    options = ["-DCMAKE_CUDA_ARCHITECTURES=75-real;90-real", "-DWARNINGS_AS_ERRORS=ON"]
    succeed("cmake", "-S", CUDA, "-B", folder, "-G", "Ninja", *options)
    succeed("cmake", "--build", folder, "--parallel", str(CORES))
    return folder


def one_line(done):
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.parametrize("name", PROGRAMS)
def test_no_gpu_names_the_playground(built, name):
    done = run(built / name, env=NO_GPU)
    assert done.returncode == 1
    assert "playground" in one_line(done)


@pytest.mark.parametrize("name", PROGRAMS)
def test_an_unknown_argument_is_refused(built, name):
    done = run(built / name, "--size=3", env=NO_GPU)
    assert done.returncode == 2
    assert "'--size=3'" in one_line(done)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("vector_add --n=0", "--n must be a whole number from 1"),
        ("vector_add --n=-5", "not '-5'"),
        ("vector_add --n=12x", "not '12x'"),
        ("vector_add --n=", "not ''"),
        ("vector_add --n=99999999999999999999999", "--n must be"),
        ("vector_add --block=1025", "from 1 to 1024"),
        ("vector_add 1000", "write --name=value"),
        ("matrix_add --block-x=64 --block-y=32", "at most 1024 threads"),
        ("matrix_add --version=3d", "choose from: 2d 1d mixed"),
        ("matmul_tiled --m=50000", "--m must be"),
        ("reduction --block=96", "power of two"),
        ("reduction --block=8", "--version=tree"),
        ("strided_copy --n=1000000000 --stride=8", "--n times --stride"),
    ],
)
def test_a_bad_argument_gets_its_cause(built, command, cause):
    name, *arguments = command.split()
    done = run(built / name, *arguments, env=NO_GPU)
    assert done.returncode == 2
    assert cause in one_line(done)


def test_help_needs_no_gpu(built):
    done = run(built / "matmul_tiled", "--help", env=NO_GPU)
    assert done.returncode == 0
    assert "--k=29 (1 to 40000)" in done.stdout
    assert "naive tiled" in done.stdout


def test_nvcc_accepts_bugs_and_exercises(tmp_path):
    """Only the device pass, which checks the host's code too, and takes a fraction of the time."""
    sources = [*BUGS, *CUDA.glob("exercises/*/s*.cu")]

    def objections(numbered):
        number, source = numbered
        done = run("nvcc", "-arch=sm_75", "-ptx", source, "-o", tmp_path / f"{number}.ptx")
        invalid = any(kind == "compile-error" for kind, _ in expectations(source))
        return f"{source}: {done.stderr}" if (done.returncode != 0) != invalid else ""

    with ThreadPoolExecutor(CORES) as pool:
        assert not "".join(pool.map(objections, enumerate(sources)))
