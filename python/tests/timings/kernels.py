"""Common Numba kernels at real sizes."""

import math

import numpy as np
from numba import cuda, float32

TILE = 16
PADDED = TILE + 1


@cuda.jit
def add(a, b, c):
    i = cuda.grid(1)
    if i < c.size:
        c[i] = a[i] + b[i]


@cuda.jit
def add_in_strides(a, b, c):
    for i in range(cuda.grid(1), c.size, cuda.gridsize(1)):
        c[i] = a[i] + b[i]


@cuda.jit
def transpose(a, b):
    x, y = cuda.grid(2)
    b[x, y] = a[y, x]


@cuda.jit
def transpose_in_tiles(a, b):
    tile = cuda.shared.array((TILE, PADDED), float32)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    x, y = cuda.blockIdx.x * TILE, cuda.blockIdx.y * TILE
    tile[ty, tx] = a[y + ty, x + tx]
    cuda.syncthreads()
    b[x + ty, y + tx] = tile[tx, ty]


@cuda.jit
def multiply_in_doubles(a, b, c):
    col, row = cuda.grid(2)
    total = 0.0
    for k in range(a.shape[1]):
        total += a[row, k] * b[k, col]
    c[row, col] = total


@cuda.jit
def multiply(a, b, c):
    col, row = cuda.grid(2)
    total = float32(0)
    for k in range(a.shape[1]):
        total += a[row, k] * b[k, col]
    c[row, col] = total


@cuda.jit
def multiply_by_columns(a, b, c):
    row, col = cuda.grid(2)
    total = float32(0)
    for k in range(a.shape[1]):
        total += a[row, k] * b[k, col]
    c[row, col] = total


@cuda.jit
def multiply_in_tiles(a, b, c):
    a_tile = cuda.shared.array((TILE, TILE), float32)
    b_tile = cuda.shared.array((TILE, TILE), float32)
    col, row = cuda.grid(2)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    total = float32(0)
    for start in range(0, a.shape[1], TILE):
        a_tile[ty, tx] = a[row, start + tx]
        b_tile[ty, tx] = b[start + ty, col]
        cuda.syncthreads()
        for k in range(TILE):
            total += a_tile[ty, k] * b_tile[k, tx]
        cuda.syncthreads()
    c[row, col] = total


@cuda.jit
def blur(a, b):
    x, y = cuda.grid(2)
    if 2 <= x < a.shape[1] - 2 and 2 <= y < a.shape[0] - 2:
        total = float32(0)
        for dy in range(-2, 3):
            for dx in range(-2, 3):
                total += a[y + dy, x + dx]
        b[y, x] = total * float32(0.04)


@cuda.jit
def relax(a, b):
    x, y = cuda.grid(2)
    if 0 < x < a.shape[1] - 1 and 0 < y < a.shape[0] - 1:
        b[y, x] = 0.25 * (a[y - 1, x] + a[y + 1, x] + a[y, x - 1] + a[y, x + 1])


@cuda.jit
def sum_by_tree(a, total):
    part = cuda.shared.array(256, float32)
    t = cuda.threadIdx.x
    part[t] = a[cuda.grid(1)]
    half = cuda.blockDim.x // 2
    while half > 0:
        cuda.syncthreads()
        if t < half:
            part[t] += part[t + half]
        half //= 2
    if t == 0:
        cuda.atomic.add(total, 0, part[0])


@cuda.jit
def wave(a, b):
    i = cuda.grid(1)
    b[i] = math.sin(a[i] + float32(i % 7)) * math.exp(-a[i])


def ones(*shape):
    return cuda.to_device(np.ones(shape, np.float32))


n = 1 << 24
a, b, c = ones(n), ones(n), ones(n)
add[n // 256, 256](a, b, c)
add_in_strides[1056, 256](a, b, c)
sum_by_tree[n // 256, 256](a, ones(1))
wave[n // 256, 256](a, b)
a, b = a.reshape(4096, 4096), b.reshape(4096, 4096)
for kernel in (transpose, transpose_in_tiles, blur, relax):
    kernel[(256, 256), (TILE, TILE)](a, b)
a, b, c = ones(1024, 1024), ones(1024, 1024), ones(1024, 1024)
for kernel in (multiply_in_doubles, multiply, multiply_by_columns, multiply_in_tiles):
    kernel[(64, 64), (TILE, TILE)](a, b, c)
cuda.synchronize()
