"""Any grid will do: a solution."""

import argparse

import numpy as np
from numba import cuda


# [answer]
@cuda.jit
def increment(x: np.ndarray) -> None:
    # Adds 1 to each element, whatever the size of the grid.
    for i in range(cuda.grid(1), x.size, cuda.gridsize(1)):
        x[i] += 1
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
    parser.add_argument("--blocks", type=int, default=2)
    parser.add_argument("--block", type=int, default=4)
    args = parser.parse_args()
    random = np.random.default_rng(1)

    x = random.integers(1, 10, args.n).astype(np.int32)
    d_x = cuda.to_device(x)
    increment[args.blocks, args.block](d_x)
    compare("x", d_x.copy_to_host(), x + 1)


check()
