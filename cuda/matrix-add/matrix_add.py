"""Adds two matrices in Python, with one thread for each element.

Try: python matrix_add.py --rows=5 --cols=7 --block-x=4 --block-y=2
"""

import argparse
import sys

import numpy as np
from numba import cuda


# [kernel]
@cuda.jit
def add_2d(a: np.ndarray, b: np.ndarray, c: np.ndarray) -> None:
    col, row = cuda.grid(2)  # the global index in x, then in y
    rows, cols = c.shape
    if row < rows and col < cols:
        c[row, col] = a[row, col] + b[row, col]
    # [/kernel]


parser = argparse.ArgumentParser()
parser.add_argument("--rows", type=int, default=5)
parser.add_argument("--cols", type=int, default=7)
parser.add_argument("--block-x", type=int, default=4)
parser.add_argument("--block-y", type=int, default=2)
args = parser.parse_args()
rows, cols = args.rows, args.cols

random = np.random.default_rng(1)
a = random.integers(1, 10, (rows, cols)).astype(np.float32)
b = random.integers(1, 10, (rows, cols)).astype(np.float32)
d_a = cuda.to_device(a)
d_b = cuda.to_device(b)
d_c = cuda.device_array((rows, cols), np.float32)

across = (cols + args.block_x - 1) // args.block_x
down = (rows + args.block_y - 1) // args.block_y
add_2d[(across, down), (args.block_x, args.block_y)](d_a, d_b, d_c)

if not np.array_equal(d_c.copy_to_host(), a + b):
    sys.exit("add_2d: WRONG")
print("add_2d: correct")
