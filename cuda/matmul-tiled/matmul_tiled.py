"""Multiplies A (m x k) by B (k x n) in Python, through tiles in shared memory.

Try: python matmul_tiled.py --m=1000 --n=1200 --k=900
"""

import argparse
import sys

import numpy as np
from numba import cuda, float32

TILE = 16


# [kernel]
@cuda.jit
def multiply_tiled(a: np.ndarray, b: np.ndarray, c: np.ndarray) -> None:
    a_tile = cuda.shared.array((TILE, TILE), float32)
    b_tile = cuda.shared.array((TILE, TILE), float32)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    col, row = cuda.grid(2)
    m, k = a.shape
    n = b.shape[1]

    total = float32(0)
    for start in range(0, k, TILE):
        # Every thread loads one cell of each tile. Outside the matrix it stores 0.
        a_col = start + tx
        b_row = start + ty
        a_tile[ty, tx] = a[row, a_col] if row < m and a_col < k else float32(0)
        b_tile[ty, tx] = b[b_row, col] if b_row < k and col < n else float32(0)
        cuda.syncthreads()  # nobody reads the tiles until they are full

        for i in range(TILE):
            total += a_tile[ty, i] * b_tile[i, tx]
        cuda.syncthreads()  # nobody refills the tiles until everybody has read them
    if row < m and col < n:
        c[row, col] = total
    # [/kernel]


parser = argparse.ArgumentParser()
parser.add_argument("--m", type=int, default=9)
parser.add_argument("--n", type=int, default=13)
parser.add_argument("--k", type=int, default=17)
args = parser.parse_args()
m, n, k = args.m, args.n, args.k

random = np.random.default_rng(1)
a = random.integers(1, 10, (m, k)).astype(np.float32)
b = random.integers(1, 10, (k, n)).astype(np.float32)
d_a = cuda.to_device(a)
d_b = cuda.to_device(b)
d_c = cuda.device_array((m, n), np.float32)

grid = ((n + TILE - 1) // TILE, (m + TILE - 1) // TILE)
multiply_tiled[grid, (TILE, TILE)](d_a, d_b, d_c)

if not np.allclose(d_c.copy_to_host(), a @ b):
    sys.exit("multiply_tiled: WRONG")
print("multiply_tiled: correct")
