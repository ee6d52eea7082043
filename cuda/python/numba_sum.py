"""Adds up an array: a grid-stride loop, a tree in shared memory, and one atomic for each block.

Try: python numba_sum.py --n=10000000 --blocks=1024
"""

import argparse
import sys

import numpy as np
from common import Floats, matches, random_values, require_numba_gpu, size
from numba import cuda, float32

BLOCK = 128  # a power of two


# [kernel]
@cuda.jit
def add_up(values: Floats, total: Floats) -> None:
    partial = cuda.shared.array(BLOCK, float32)
    t = cuda.threadIdx.x
    own = float32(0)
    for i in range(cuda.grid(1), values.size, cuda.gridsize(1)):
        own += values[i]
    partial[t] = own
    cuda.syncthreads()

    half = BLOCK // 2
    while half > 0:
        if t < half:
            partial[t] += partial[t + half]
        cuda.syncthreads()  # the next round reads what this round wrote
        half //= 2
    if t == 0:
        cuda.atomic.add(total, 0, partial[0])
    # [/kernel]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--n", type=size, default=1000)
    parser.add_argument("--blocks", type=size, default=2)
    args = parser.parse_args()
    require_numba_gpu()

    values = random_values((args.n,), 1)
    # [launch]
    d_total = cuda.to_device(np.zeros(1, np.float32))
    add_up[args.blocks, BLOCK](cuda.to_device(values), d_total)
    total = d_total.copy_to_host()[0]
    # [/launch]
    return 0 if matches("sum", total, values.sum(dtype=np.float64), 1e-5 * args.n**0.5) else 1


if __name__ == "__main__":
    sys.exit(main())
