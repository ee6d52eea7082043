"""Squares some numbers in Python, with one GPU thread for each number.

Try: python first_kernel.py --n=20
"""

import argparse
import sys

import numpy as np
from numba import cuda


# [kernel]
@cuda.jit
def square(x: np.ndarray, out: np.ndarray) -> None:
    i = cuda.threadIdx.x
    out[i] = x[i] * x[i]
    # [/kernel]


parser = argparse.ArgumentParser()
parser.add_argument("--n", type=int, default=8)  # one block holds at most 1024 threads
n = parser.parse_args().n

# The GPU has its own memory, so the numbers are copied there and back.
x = np.arange(1, n + 1, dtype=np.float32)
d_x = cuda.to_device(x)
d_out = cuda.device_array(n, np.float32)
square[1, n](d_x, d_out)  # run the kernel with n threads
out = d_out.copy_to_host()

print(out)
if not np.array_equal(out, x * x):
    sys.exit("square: WRONG")
print("square: correct")
