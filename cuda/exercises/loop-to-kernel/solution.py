"""Turn a loop into a kernel: a solution."""

import argparse

import numpy as np
from numba import cuda


# [answer]
@cuda.jit
def scale_and_add(a: float, x: np.ndarray, y: np.ndarray) -> None:
    # One thread for each element: y[i] becomes a * x[i] + y[i].
    i = cuda.threadIdx.x
    y[i] = a * x[i] + y[i]
    # [/answer]


def compare(name: str, got: np.ndarray, expected: np.ndarray) -> None:
    wrong = got != expected  # with these inputs, a right answer has nothing to round
    if wrong.any():
        at = tuple(np.argwhere(wrong)[0].tolist())
        cell = f"{name}{list(at)}"
        raise SystemExit(f"{name}: WRONG, {cell} is {got[at]:g} and should be {expected[at]:g}")
    print(f"{name}: correct")


def check() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--n", type=int, default=7)
    args = parser.parse_args()
    random = np.random.default_rng(1)

    x = random.integers(1, 10, args.n).astype(np.float32)
    y = random.integers(1, 10, args.n).astype(np.float32)
    a = np.float32(2 + args.n % 5)
    d_x = cuda.to_device(x)
    d_y = cuda.to_device(y)
    scale_and_add[1, args.n](a, d_x, d_y)
    compare("y", d_y.copy_to_host(), a * x + y)


check()
