"""A tiled product, and kernels over arrays that C++ has no like of."""

import numpy as np
from numba import cuda, float32

TILE = 4


@cuda.jit
def multiply(a, b, c):
    tile = cuda.shared.array((TILE, TILE), float32)
    col, row = cuda.grid(2)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    total = float32(0)
    for start in range(0, a.shape[1], TILE):
        tile[ty, tx] = a[row, start + tx]
        cuda.syncthreads()
        for k in range(TILE):
            total += tile[ty, k] * b[start + k, col]
        cuda.syncthreads()
    c[row, col] = total


@cuda.jit
def positive(a, flags):
    position = cuda.grid(2)
    col, row = position
    flags[row, col] = a[row, col] > 0


n = 8
a = np.arange(n * n, dtype=np.float32).reshape(n, n)
d_a = cuda.to_device(a)
d_c = cuda.device_array_like(a)
multiply[(n // TILE, n // TILE), (TILE, TILE)](d_a, cuda.to_device(a), d_c)
cuda.synchronize()
positive[1, (n, n)](a.T, np.zeros((n, n), bool))
