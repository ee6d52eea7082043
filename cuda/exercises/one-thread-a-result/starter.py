"""One thread for each result: change the answer until the check passes."""

import argparse

import numpy as np
from numba import cuda, float32


# [answer]
@cuda.jit
def multiply(a: np.ndarray, b: np.ndarray, c: np.ndarray) -> None:
    # c (m x n) = a (m x k) times b (k x n).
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
    parser.add_argument("--m", type=int, default=5)
    parser.add_argument("--n", type=int, default=7)
    parser.add_argument("--k", type=int, default=3)
    args = parser.parse_args()
    random = np.random.default_rng(1)

    a = random.integers(1, 10, (args.m, args.k)).astype(np.float32)
    b = random.integers(1, 10, (args.k, args.n)).astype(np.float32)
    d_a = cuda.to_device(a)
    d_b = cuda.to_device(b)
    d_c = cuda.to_device(np.full((args.m, args.n), np.nan, np.float32))
    multiply[((args.n + 3) // 4, (args.m + 3) // 4), (4, 4)](d_a, d_b, d_c)
    compare("c", d_c.copy_to_host(), a @ b)


check()
