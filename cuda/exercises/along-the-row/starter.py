"""Along the row: change the answer until the check passes."""

import argparse

import numpy as np
from numba import cuda, float32


# [answer]
@cuda.jit
def halve(matrix: np.ndarray) -> None:
    # Halves each element.
    row, col = cuda.grid(2)
    if row < matrix.shape[0] and col < matrix.shape[1]:
        matrix[row, col] *= float32(0.5)


def halve_all(matrix: np.ndarray) -> None:
    rows, cols = matrix.shape
    grid = ((rows + 31) // 32, (cols + 3) // 4)
    halve[grid, (32, 4)](matrix)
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
    parser.add_argument("--rows", type=int, default=9)
    parser.add_argument("--cols", type=int, default=40)
    args = parser.parse_args()
    random = np.random.default_rng(1)

    matrix = random.integers(1, 10, (args.rows, args.cols)).astype(np.float32)
    d_matrix = cuda.to_device(matrix)
    halve_all(d_matrix)
    compare("matrix", d_matrix.copy_to_host(), matrix / 2)


check()
