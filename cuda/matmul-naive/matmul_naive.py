"""Multiplies A (m x k) by B (k x n) in Python, with one thread for each element of C.

Try: python matmul_naive.py --m=500 --n=300 --k=400 --block=16
"""

import argparse
import sys

import numpy as np
from numba import cuda, float32


# [kernel]
@cuda.jit
def multiply(a: np.ndarray, b: np.ndarray, c: np.ndarray) -> None:
    col, row = cuda.grid(2)  # the two outer loops have become the grid
    m, k = a.shape
    n = b.shape[1]
    if row < m and col < n:
        total = float32(0)  # a plain 0.0 would be a double
        for i in range(k):
            total += a[row, i] * b[i, col]
        c[row, col] = total
    # [/kernel]


parser = argparse.ArgumentParser()
parser.add_argument("--m", type=int, default=5)
parser.add_argument("--n", type=int, default=7)
parser.add_argument("--k", type=int, default=4)
parser.add_argument("--block", type=int, default=4)
args = parser.parse_args()
m, n, k, block = args.m, args.n, args.k, args.block

random = np.random.default_rng(1)
a = random.integers(1, 10, (m, k)).astype(np.float32)
b = random.integers(1, 10, (k, n)).astype(np.float32)
d_a = cuda.to_device(a)
d_b = cuda.to_device(b)
d_c = cuda.device_array((m, n), np.float32)

grid = ((n + block - 1) // block, (m + block - 1) // block)  # x covers the columns
multiply[grid, (block, block)](d_a, d_b, d_c)

if not np.allclose(d_c.copy_to_host(), a @ b):
    sys.exit("multiply: WRONG")
print("multiply: correct")
