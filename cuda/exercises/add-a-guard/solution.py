"""The threads past the last element do nothing."""

import argparse

import numpy as np
from numba import cuda


# [answer]
@cuda.jit
def twice(x: np.ndarray) -> None:
    # Doubles each element of x.
    i = cuda.blockIdx.x * cuda.blockDim.x + cuda.threadIdx.x
    if i < x.size:
        x[i] = x[i] + x[i]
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
    parser.add_argument("--n", type=int, default=21)
    parser.add_argument("--block", type=int, default=8)
    args = parser.parse_args()
    random = np.random.default_rng(1)

    x = random.integers(1, 10, args.n).astype(np.float32)
    d_x = cuda.to_device(x)
    twice[(args.n + args.block - 1) // args.block, args.block](d_x)
    compare("x", d_x.copy_to_host(), 2 * x)


check()
