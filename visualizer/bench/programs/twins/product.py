"""A tiled product. The arguments are the matrices' side and the number of launches."""

import sys

import numpy as np
from numba import cuda, float32

TILE = 16


@cuda.jit
def multiply(a: np.ndarray, b: np.ndarray, c: np.ndarray, n: int) -> None:
    a_tile = cuda.shared.array((TILE, TILE), float32)
    b_tile = cuda.shared.array((TILE, TILE), float32)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    col, row = cuda.grid(2)
    total = float32(0)
    for start in range(0, n, TILE):
        a_tile[ty, tx] = a[row, start + tx]
        b_tile[ty, tx] = b[start + ty, col]
        cuda.syncthreads()
        for k in range(TILE):
            total += a_tile[ty, k] * b_tile[k, tx]
        cuda.syncthreads()
    c[row, col] = total


n, launches = map(int, sys.argv[1:])
a = cuda.to_device(np.ones((n, n), np.float32))
c = cuda.device_array_like(a)
for _ in range(launches):
    multiply[(n // TILE, n // TILE), (TILE, TILE)](a, a, c, n)
print(int(c.copy_to_host()[0, 0]))
