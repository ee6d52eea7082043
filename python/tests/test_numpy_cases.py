"""The browser's NumPy against the real one, function by function; and what only ours refuses."""

import subprocess
import sys
import warnings
from pathlib import Path

import numpy
import pytest
from numpy_oracle import agree, ours
from warpwalk import runner
from warpwalk.messages import Refusal

LINES = Path(__file__).with_name("numpy_cases.txt").read_text().splitlines()
CASES = {f"line{n}": line for n, line in enumerate(LINES, 1) if line and not line.startswith("#")}


@pytest.mark.parametrize("name", CASES)
def test_case(name):
    line, rng = CASES[name], numpy.random.default_rng(5)
    agree(
        line.lstrip("~! "),
        roughly=line.startswith("~"),
        raises=line.startswith("!"),
        a=numpy.arange(12).reshape(3, 4),
        x=rng.normal(size=10).astype("f4"),
        y=rng.normal(size=10),
        c=rng.normal(size=(2, 3, 4)),
    )


@pytest.mark.parametrize(
    "source",
    [
        "np.arange(3) / 0",
        "np.sqrt([-1.0])",
        "np.exp([1e3])",
        "np.int8(100) * 2",
        "np.float64(1) / 0",
    ],
)
def test_warnings_are_numpys_and_at_the_callers_line(source):
    def heard(np):
        with warnings.catch_warnings(record=True) as caught:
            warnings.simplefilter("always")
            eval(compile(source, "learner.py", "eval"), {"np": np})
        return [(str(one.message), one.category, one.filename) for one in caught]

    assert heard(ours) == heard(numpy) != []
    with ours.errstate(all="ignore"):
        assert heard(ours) == []
    with ours.errstate(all="raise"), pytest.raises(FloatingPointError):
        heard(ours)


@pytest.mark.parametrize(
    "path", ["np", "np.random", "np.linalg", "np.fft", "np.lib", "np.rec", "np.zeros(1)"]
)
def test_every_name_of_numpys_is_here_or_refused_by_name(path):
    real, own = eval(path, {"np": numpy}), eval(path, {"np": ours})
    for name in dir(real):
        if name.startswith("_") or name in ("test", "mT") or hasattr(own, name):
            continue
        with pytest.raises(Refusal) as refused:
            getattr(own, name)
        assert refused.value.kind == "unsupported"
        assert refused.value.message.arguments["name"].endswith(f".{name}")


@pytest.mark.parametrize(
    "source",
    [
        "np.zeros((1 << 20, 1 << 20))",
        "np.arange(1e12)",
        "np.random.rand(10**10)",
        "np.ones((10**5, 1)) + np.ones(10**5)",
        "np.tile([1, 2], 10**10)",
        "np.ones((10**5, 1)) @ np.ones((1, 10**5))",
    ],
)
def test_an_array_too_large_is_refused(source):
    with pytest.raises(Refusal) as refused:
        eval(source, {"np": ours})
    assert refused.value.kind == "limit"


def test_a_run_leaves_nothing_behind():
    ours.random.seed(1)
    ours.set_printoptions(precision=1)
    runner.forget()
    assert str(ours.array([0.125])) == "[0.125]"
    assert ours.random.rand() != numpy.random.RandomState(1).rand()


def test_importing_loads_no_more_than_is_used():
    code = "import sys, warpwalk.numpy as np; np.zeros(3); print(*sys.modules)"
    root = Path(ours.__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert "warpwalk.numpy._creation" in loaded
    assert not {"numpy", "warpwalk.numpy._printing", "warpwalk.numpy.random"} & set(loaded)
