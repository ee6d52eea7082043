"""Adds two vectors with a kernel written in Python.

Try: python numba_add.py --n=1000003 (with no GPU: set NUMBA_ENABLE_CUDASIM=1 and keep n small)
"""

import argparse
import sys

import numpy as np
from common import Floats, matches, random_values, require_numba_gpu, size
from numba import cuda

BLOCK = 256


# [kernel]
@cuda.jit
def add(a: Floats, b: Floats, c: Floats) -> None:
    i = cuda.blockIdx.x * cuda.blockDim.x + cuda.threadIdx.x  # or, for short: cuda.grid(1)
    if i < c.size:
        c[i] = a[i] + b[i]
    # [/kernel]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--n", type=size, default=1000)
    n = parser.parse_args().n
    require_numba_gpu()

    # [host]
    h_a, h_b = random_values((n,), 1), random_values((n,), 2)
    d_a, d_b = cuda.to_device(h_a), cuda.to_device(h_b)  # allocate and copy
    d_c = cuda.to_device(np.full(n, np.nan, np.float32))

    blocks = (n + BLOCK - 1) // BLOCK
    add[blocks, BLOCK](d_a, d_b, d_c)  # add<<<blocks, BLOCK>>>(...)
    h_c = d_c.copy_to_host()
    # [/host]
    return 0 if matches("add", h_c, h_a + h_b, 0) else 1


if __name__ == "__main__":
    sys.exit(main())
