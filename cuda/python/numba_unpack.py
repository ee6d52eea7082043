"""Doubles a matrix twice, with the two ways to unpack `cuda.grid(2)`.

Try: python numba_unpack.py --side=16
"""

import argparse
import sys

import numpy as np
from common import Floats, matches, random_values, require_numba_gpu, size
from numba import cuda

BLOCK = 16


# [kernels]
@cuda.jit
def x_as_column(matrix: Floats) -> None:
    col, row = cuda.grid(2)
    if row < matrix.shape[0] and col < matrix.shape[1]:
        matrix[row, col] *= np.float32(2)


@cuda.jit
def x_as_row(matrix: Floats) -> None:
    row, col = cuda.grid(2)
    if row < matrix.shape[0] and col < matrix.shape[1]:
        matrix[row, col] *= np.float32(2)
    # [/kernels]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=size, default=16)
    side = parser.parse_args().side
    require_numba_gpu()

    matrix = random_values((side, side), 1)
    d_matrix = cuda.to_device(matrix)
    blocks = (side + BLOCK - 1) // BLOCK  # the matrix is square, so one grid suits both
    x_as_column[(blocks, blocks), (BLOCK, BLOCK)](d_matrix)
    x_as_row[(blocks, blocks), (BLOCK, BLOCK)](d_matrix)
    return 0 if matches("matrix", d_matrix.copy_to_host(), 4 * matrix, 0) else 1


if __name__ == "__main__":
    sys.exit(main())
