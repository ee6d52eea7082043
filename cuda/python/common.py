"""What the Python samples share: arguments, inputs, finding a GPU, checking and timing."""

import argparse
import math
import statistics
import sys
import time
from collections.abc import Callable

import numpy as np
import numpy.typing as npt

Floats = npt.NDArray[np.float32]


def size(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not '{text}'")
    return int(text)


def require_numba_gpu() -> None:
    from numba import cuda

    # NumPy 2.5 removed this name, which numba-cuda may still look up when it first compiles.
    vars(np).setdefault("row_stack", np.vstack)
    if not cuda.is_available():
        sys.exit("No usable NVIDIA GPU or driver: set NUMBA_ENABLE_CUDASIM=1 to simulate one.")


def random_values(shape: tuple[int, ...], seed: int) -> Floats:
    """A small array gets the digits 1 to 9, so that a figure can be followed by hand."""
    random = np.random.default_rng(seed)
    values = (
        random.integers(1, 10, shape) if math.prod(shape) <= 256 else random.uniform(-1, 1, shape)
    )
    return values.astype(np.float32)


def matches(name: str, got: npt.ArrayLike, expected: npt.ArrayLike, tolerance: float) -> bool:
    ok = bool(np.allclose(got, expected, rtol=0, atol=tolerance))  # NaN is close to nothing
    print(f"{name}: {'correct' if ok else 'WRONG'}")
    return ok


# [timing]
def run(name: str, work: Callable[[], object], runs: int) -> None:
    """Calls `work`, which must wait for the GPU. The first call compiles, so it is timed apart."""
    times = []
    for _ in range(1 + runs):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    if runs > 0:
        print(f"{name}-first-call: {times[0]:.4f} ms")
        print(f"{name}: {statistics.median(times[1:]):.4f} ms")
    # [/timing]
