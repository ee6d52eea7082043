"""The largest in each block: change the answer until the check passes."""

import argparse

import numpy as np
from numba import cuda, float32

BLOCK = 64


# [answer]
@cuda.jit
def block_max(x: np.ndarray, out: np.ndarray) -> None:
    # out[b] is the largest of block b's elements. Blocks have BLOCK threads, a power of two.
    pass  # Your code here.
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
    parser.add_argument("--n", type=int, default=64)
    parser.add_argument("--huge", type=int, default=0)
    args = parser.parse_args()
    random = np.random.default_rng(1)

    scale = 3e35 if args.huge else 1
    x = (-scale * random.integers(1, 1000, args.n)).astype(np.float32)
    largest = np.array([x[start : start + BLOCK].max() for start in range(0, args.n, BLOCK)])
    d_x = cuda.to_device(x)
    d_out = cuda.to_device(np.full(largest.size, np.nan, np.float32))
    block_max[largest.size, BLOCK](d_x, d_out)
    compare("out", d_out.copy_to_host(), largest)


check()
