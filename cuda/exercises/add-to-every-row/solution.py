"""Add a vector to every row: a solution."""

import argparse

import numpy as np
from numba import cuda


# [answer]
@cuda.jit
def add_bias(matrix: np.ndarray, bias: np.ndarray) -> None:
    # bias has one element for each column of matrix.
    col, row = cuda.grid(2)
    rows, cols = matrix.shape
    if row < rows and col < cols:
        matrix[row, col] += bias[col]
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
    parser.add_argument("--rows", type=int, default=7)
    parser.add_argument("--cols", type=int, default=5)
    args = parser.parse_args()
    random = np.random.default_rng(1)

    matrix = random.integers(1, 10, (args.rows, args.cols)).astype(np.float32)
    bias = 10 * np.arange(1, args.cols + 1, dtype=np.float32)
    d_matrix = cuda.to_device(matrix)
    d_bias = cuda.to_device(bias)
    add_bias[((args.cols + 3) // 4, (args.rows + 1) // 2), (4, 2)](d_matrix, d_bias)
    compare("matrix", d_matrix.copy_to_host(), matrix + bias)


check()
