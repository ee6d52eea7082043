"""The wheel, installed with pip into a fresh environment outside the checkout."""

import os
import subprocess
import sys
import textwrap
import venv

import pytest

from course.paths import BUILD

KERNELS = """
from numba import cuda

@cuda.jit("void(float32[:])")
def double(x):
    i = cuda.grid(1)
    x[i] *= 2

@cuda.jit
def forever(x):
    while x[0] >= 0:
        x[0] = 1 - x[0]
"""

SCRIPT = """
import sys
import numpy as np
from kernels import double

x = np.arange(int(sys.argv[1]), dtype=np.float32)
double[1, 4](x)
print(x, np.linalg.det(np.eye(2)), sys.prefix)
"""


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    """It sees the toolchain's packages: the real NumPy, and a real Numba to leave alone."""
    folder = tmp_path_factory.mktemp("an environment")
    venv.create(folder, system_site_packages=True, symlinks=True)
    [wheel] = (BUILD / "package").glob("*.whl")
    install = ["--python", folder / "bin/python", "install", "--no-index", "--no-compile", wheel]
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *install], check=True)
    return folder


@pytest.fixture
def run(prefix, tmp_path):
    """Runs one of the environment's programs, with no other Python on the path."""
    (tmp_path / "kernels.py").write_text(KERNELS)
    (tmp_path / "script.py").write_text(SCRIPT)

    def run_program(name, *arguments):
        words = [prefix / "bin" / name, *map(textwrap.dedent, arguments)]
        environment = {"PATH": str(tmp_path), "HOME": os.environ["HOME"]}
        return subprocess.run(words, cwd=tmp_path, env=environment, capture_output=True, text=True)

    return run_program


def test_the_command_runs_a_script_with_the_environments_python(run, prefix):
    done = run("warpwalk", "run", "script.py", "--", "4")
    assert (done.returncode, done.stdout) == (0, f"[0. 2. 4. 6.] 1.0 {prefix}\n"), done.stderr


def test_the_command_reports_a_finding(run):
    done = run("python", "-m", "warpwalk", "run", "script.py", "--", "3")
    assert done.returncode == 1
    assert "kernels.py:7:" in done.stderr
    assert "[out-of-bounds]" in done.stderr


def test_run_gives_a_report(run, tmp_path):
    (tmp_path / "echo.cu").write_text(
        '#include <cstdio>\nint main() { printf("%d%c", N, getchar()); }'
    )
    done = run(
        "python",
        "-c",
        """
        import warpwalk
        report = warpwalk.run("script.py", "3")
        print(report.exit_status, {(each.kind, each.line) for each in report.problems})
        print(warpwalk.run("echo.cu", defines={"N": 7}, stdin="!").stdout)
        print(warpwalk.run("absent.py").outcome)
        warpwalk.run("script.py", options=["--nonsense"])
        """,
    )
    assert done.stdout == "1 {('out-of-bounds', 7)}\n7!\nrejected\n"
    assert "ValueError: " in done.stderr
    assert "--nonsense" in done.stderr.rpartition("ValueError: ")[2]


def test_a_real_numba_is_left_alone(run):
    done = run(
        "python",
        "-c",
        """
        import sys, warpwalk
        from importlib.util import find_spec
        print([name for name in sys.modules if "warpwalk." in name or "numpy" in name])
        real = find_spec("numba").origin
        with warpwalk.simulate():
            import numba
        print("warpwalk" in numba.__name__, find_spec("numba").origin == real != numba.__file__)
        """,
    )
    assert done.stdout == "[]\nTrue True\n", done.stderr


def test_the_documented_fixture(run, tmp_path):
    page = (BUILD.parent / "docs/reference/package.md").read_text()
    conftest = page.partition("# conftest.py\n")[2].partition("```")[0]
    (tmp_path / "conftest.py").write_text(conftest)
    tests = """
        import numpy as np
        import pytest
        import warpwalk
        from kernels import double, forever

        @pytest.mark.parametrize("n", [4, 3, 4])
        def test_double(gpu, n):
            x = np.ones(n, np.float32)
            double[1, 4](x)
            assert list(x) == [2] * n

        def test_limit():
            with pytest.raises(warpwalk.SimulationEnded):
                with warpwalk.simulate(["--max-steps", "100k"]) as simulation:
                    forever[1, 1](np.ones(1))
            assert simulation.report.outcome == "limit"

        def test_no_simulation():
            with pytest.raises(BaseException, match="no simulation is running"):
                double[1, 4](np.ones(4, np.float32))
    """
    (tmp_path / "test_kernels.py").write_text(textwrap.dedent(tests))
    done = run("python", "-m", "pytest", "-q", "-p", "no:anyio")
    assert "5 passed, 1 error" in done.stdout, done.stdout
    assert "ERROR test_kernels.py::test_double[3]" in done.stdout
    assert "out-of-bounds" in done.stdout
