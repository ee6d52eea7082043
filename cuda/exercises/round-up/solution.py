"""Count the blocks: a solution."""

import argparse

import numpy as np
from numba import cuda


@cuda.jit
def square(x: np.ndarray, out: np.ndarray) -> None:
    i = cuda.grid(1)
    if i < x.size:
        out[i] = x[i] * x[i]


# [answer]
def square_all(x: np.ndarray, out: np.ndarray, block: int) -> None:
    # Launches square with `block` threads in each block, and as few blocks as cover x.
    blocks = (x.size + block - 1) // block
    square[blocks, block](x, out)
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
    d_out = cuda.to_device(np.full(args.n, np.nan, np.float32))
    square_all(d_x, d_out, args.block)
    compare("out", d_out.copy_to_host(), x * x)


check()
