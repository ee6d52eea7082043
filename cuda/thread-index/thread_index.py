"""In Python, every thread works out its place in the grid, and writes it into its own element.

Try: python thread_index.py --n=20 --block=8
"""

import argparse
import sys

import numpy as np
from numba import cuda


# [kernel]
@cuda.jit
def write_index(out: np.ndarray) -> None:
    i = cuda.blockIdx.x * cuda.blockDim.x + cuda.threadIdx.x  # or, for short: cuda.grid(1)
    if i < out.size:  # the guard: the last block may have threads to spare
        out[i] = i
    # [/kernel]


parser = argparse.ArgumentParser()
parser.add_argument("--n", type=int, default=20)
parser.add_argument("--block", type=int, default=8)
args = parser.parse_args()
n, block = args.n, args.block

d_out = cuda.device_array(n, np.int32)
blocks = (n + block - 1) // block  # n / block, rounded up
write_index[blocks, block](d_out)

if not np.array_equal(d_out.copy_to_host(), np.arange(n)):
    sys.exit("write_index: WRONG")
print("write_index: correct")
