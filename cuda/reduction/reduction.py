"""Adds up an array in Python: each block folds its share, and adds that to the total atomically.

Try: python reduction.py --n=1000000
"""

import argparse
import sys

import numpy as np
from numba import cuda, float32

BLOCK = 64  # a power of two


# [tree]
@cuda.jit
def sum_tree(x: np.ndarray, total: np.ndarray) -> None:
    partial = cuda.shared.array(BLOCK, float32)
    t = cuda.threadIdx.x
    i = cuda.grid(1)
    partial[t] = x[i] if i < x.size else float32(0)
    cuda.syncthreads()
    half = BLOCK // 2
    while half > 0:  # the upper half folds onto the lower half
        if t < half:
            partial[t] += partial[t + half]
        cuda.syncthreads()  # the next round reads what this round wrote
        half //= 2
    if t == 0:
        cuda.atomic.add(total, 0, partial[0])
    # [/tree]


parser = argparse.ArgumentParser()
parser.add_argument("--n", type=int, default=100)
n = parser.parse_args().n

x = np.random.default_rng(1).integers(1, 10, n).astype(np.float32)
d_x = cuda.to_device(x)
d_total = cuda.to_device(np.zeros(1, np.float32))
sum_tree[(n + BLOCK - 1) // BLOCK, BLOCK](d_x, d_total)

# Floats round, so compare with a sum in doubles, and allow a small difference.
if not np.isclose(d_total.copy_to_host()[0], x.sum(dtype=np.float64), rtol=1e-4):
    sys.exit("sum_tree: WRONG")
print("sum_tree: correct")
