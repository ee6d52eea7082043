"""Kernels with one mistake each, on the line whose comment names the finding."""

from numba import cuda, float32

TILE = 8


@cuda.jit
def no_guard(x, out):
    i = cuda.grid(1)
    out[i] = x[i]  # out-of-bounds


@cuda.jit
def off_by_one(x, n):
    i = cuda.grid(1)
    if i <= n:
        x[i] = 1  # out-of-bounds


@cuda.jit
def half_a_guard(a):
    row, col = cuda.grid(2)
    if row < a.shape[0]:
        a[row, col] = 1  # out-of-bounds


@cuda.jit
def either_guard(a):
    row, col = cuda.grid(2)
    if row >= a.shape[0] and col >= a.shape[1]:
        return
    a[row, col] = 1  # out-of-bounds


@cuda.jit
def edge_of_a_stencil(x, out):
    i = cuda.grid(1)
    if 0 < i < out.size:
        out[i] = x[i - 1] + x[i + 1]  # out-of-bounds


@cuda.jit
def lost_update(labels, counts):
    i = cuda.grid(1)
    if i < labels.size:
        counts[labels[i]] += 1  # race


@cuda.jit
def no_barrier(a, out):
    tile = cuda.shared.array((TILE, TILE), float32)
    x, y = cuda.grid(2)
    inside = y < a.shape[0] and x < a.shape[1]
    tile[cuda.threadIdx.y, cuda.threadIdx.x] = a[y, x] if inside else 0  # race
    if inside:
        out[y, x] = tile[cuda.threadIdx.x, cuda.threadIdx.y]  # race
