"""Multiplies A (m x k) by B (k x n): Python loops, the same loops compiled, NumPy, and two kernels.

Try: python numba_matmul.py --m=200 --n=200 --k=200 --runs=3
"""

import argparse
import sys
from functools import partial

import numpy as np
from common import Floats, matches, random_values, require_numba_gpu, run, size
from numba import cuda, float32, njit

TILE = 16


# [loops]
def multiply_loops(a: Floats, b: Floats, c: Floats) -> None:
    for row in range(c.shape[0]):
        for col in range(c.shape[1]):
            total = np.float32(0)
            for i in range(a.shape[1]):
                total += a[row, i] * b[i, col]
            c[row, col] = total


multiply_njit = njit(multiply_loops)  # the same as writing @njit above the function
# [/loops]


# [naive]
@cuda.jit
def multiply_naive(a: Floats, b: Floats, c: Floats) -> None:
    col, row = cuda.grid(2)  # x is the column
    if row < c.shape[0] and col < c.shape[1]:
        total = float32(0)  # a plain 0.0 is a float64, which most GPUs are slow at
        for i in range(a.shape[1]):
            total += a[row, i] * b[i, col]
        c[row, col] = total
    # [/naive]


# [tiled]
@cuda.jit
def multiply_tiled(a: Floats, b: Floats, c: Floats) -> None:
    a_tile = cuda.shared.array((TILE, TILE), float32)
    b_tile = cuda.shared.array((TILE, TILE), float32)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    col, row = cuda.grid(2)
    m, k = a.shape
    n = b.shape[1]

    total = float32(0)
    for start in range(0, k, TILE):
        a_tile[ty, tx] = a[row, start + tx] if row < m and start + tx < k else float32(0)
        b_tile[ty, tx] = b[start + ty, col] if start + ty < k and col < n else float32(0)
        cuda.syncthreads()  # nobody reads the tiles until they are full
        for i in range(TILE):
            total += a_tile[ty, i] * b_tile[i, tx]
        cuda.syncthreads()  # nobody refills the tiles until everybody has read them
    if row < m and col < n:
        c[row, col] = total
    # [/tiled]


ON_CPU = {"loops": multiply_loops, "njit": multiply_njit, "numpy": np.matmul}
ON_GPU = {"naive": multiply_naive, "tiled": multiply_tiled}


def multiply(version: str, a: Floats, b: Floats, runs: int) -> Floats:
    m, n = a.shape[0], b.shape[1]
    c = np.full((m, n), np.nan, np.float32)
    if version in ON_CPU:
        run(version, partial(ON_CPU[version], a, b, c), runs)
        return c

    # [launch]
    d_a, d_b, d_c = cuda.to_device(a), cuda.to_device(b), cuda.to_device(c)
    grid = ((n + TILE - 1) // TILE, (m + TILE - 1) // TILE)

    def launch() -> None:
        ON_GPU[version][grid, (TILE, TILE)](d_a, d_b, d_c)
        cuda.synchronize()  # or the clock would stop when the launch was queued

    run(version, launch, runs)
    d_c.copy_to_host(c)
    # [/launch]
    return c


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--m", type=size, default=19)
    parser.add_argument("--n", type=size, default=23)
    parser.add_argument("--k", type=size, default=17)
    parser.add_argument("--version", choices=[*ON_CPU, *ON_GPU], action="append")
    parser.add_argument("--runs", type=size, default=0)
    args = parser.parse_args()
    require_numba_gpu()

    a, b = random_values((args.m, args.k), 1), random_values((args.k, args.n), 2)
    expected = a.astype(np.float64) @ b
    results = [
        matches(version, multiply(version, a, b, args.runs), expected, 1e-6 * args.k)
        for version in args.version or [*ON_CPU, *ON_GPU]
    ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
