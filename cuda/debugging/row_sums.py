"""A small, correct Python kernel to practise a debugger on.

Try: python row_sums.py --rows=6 --cols=5 --block=4
"""

import argparse
import sys

import numpy as np
from numba import cuda, float32


# [kernel]
@cuda.jit
def row_sums(matrix: np.ndarray, sums: np.ndarray) -> None:
    row = cuda.grid(1)
    if row < matrix.shape[0]:
        total = float32(0)
        for col in range(matrix.shape[1]):
            total += matrix[row, col]
        sums[row] = total
    # [/kernel]


parser = argparse.ArgumentParser()
parser.add_argument("--rows", type=int, default=6)
parser.add_argument("--cols", type=int, default=5)
parser.add_argument("--block", type=int, default=4)
args = parser.parse_args()
rows, cols, block = args.rows, args.cols, args.block

matrix = np.random.default_rng(1).integers(1, 10, (rows, cols)).astype(np.float32)
d_matrix = cuda.to_device(matrix)
d_sums = cuda.device_array(rows, np.float32)
row_sums[(rows + block - 1) // block, block](d_matrix, d_sums)

if not np.allclose(d_sums.copy_to_host(), matrix.sum(axis=1)):
    sys.exit("row_sums: WRONG")
print("row_sums: correct")
