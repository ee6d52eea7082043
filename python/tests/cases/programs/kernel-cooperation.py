"""Atomics, barriers, shuffles, votes and a whole grid's sync."""

import numpy as np
from numba import cuda, int32, uint8, uint32

ALL = 0xFFFFFFFF


@cuda.jit
def on_numbers(cells):
    i = cuda.grid(1)
    cuda.atomic.add(cells, (0, 0), i)
    cuda.atomic.sub(cells, (0, 1), 0.5 * i)
    cuda.atomic.max(cells[1], 0, i * 37 % 61)
    cuda.atomic.nanmin(cells, (-1, -1), 20 - i % 19)


@cuda.jit
def on_bits(cells):
    i = cuda.grid(1)
    cuda.atomic.or_(cells, 0, 1 << i % 20)
    cuda.atomic.and_(cells, 1, 0xFF ^ 1 << i % 3)
    cuda.atomic.xor(cells, 2, i * i)
    cuda.atomic.inc(cells, 3, 20)
    cuda.atomic.dec(cells, 4, 20)
    cuda.atomic.add(cells, 5, cuda.atomic.exch(cells, 6, 3))
    if cuda.atomic.cas(cells, 7, 15, 1) == 15:
        cuda.atomic.compare_and_swap(cells[8:], 15, 4)


@cuda.jit
def in_warps(out):
    t = cuda.threadIdx.x + cuda.threadIdx.y * cuda.blockDim.x
    row = out[t]
    row[0], row[1] = cuda.laneid + cuda.warpsize, cuda.lanemask_lt()
    row[2], row[3] = cuda.shfl_sync(ALL, t * 0.5, 3), cuda.shfl_up_sync(ALL, t, 2)
    row[4], row[5] = cuda.shfl_xor_sync(ALL, int32(t), 5), cuda.ballot_sync(ALL, t % 3 == 1)
    row[6] = cuda.any_sync(ALL, t == 40) + 2 * cuda.all_sync(ALL, t) + 4 * cuda.eq_sync(ALL, t < 50)
    row[7] = cuda.match_any_sync(ALL, t // 8)
    row[8], row[9] = cuda.match_all_sync(ALL, t // 40)
    cuda.syncwarp()
    row[10] = cuda.syncthreads_count(t % 4) + cuda.syncthreads_and(t) + cuda.syncthreads_or(t)
    row[11], row[12] = cuda.popc(int32(-t)), cuda.clz(t) + cuda.clz(uint32(t))
    row[13], row[14] = cuda.ffs(t * 8), cuda.brev(uint32(t))
    row[15] = cuda.popc(uint8(t * 5))


@cuda.jit
def rotate(rows):
    i, grid = cuda.grid(1), cuda.cg.this_grid()
    for k in range(1, rows.shape[0]):
        rows[k, i] = rows[k - 1, i - 40] + 1
        grid.sync()


for dtype in ("int32", "uint32", "int64", "uint64", "float32", "float64"):
    cells = np.full((2, 2), 2000, dtype)
    cells[1, 0] = 3
    on_numbers[2, 32](cells)
    print(dtype, cells.tolist())
for dtype in ("uint32", "uint64"):
    cells = np.full(9, 15, dtype)
    on_bits[2, 32](cells)
    print(dtype, cells.tolist())

table = np.zeros((64, 16))
in_warps[1, (16, 4)](table)
for thread in (1, 31, 45):
    print(table[thread].tolist())

rows = np.zeros((4, 96), np.int32)
rows[0] = np.arange(96)
rotate[3, 32](rows)
print(rows[-1, ::16])
