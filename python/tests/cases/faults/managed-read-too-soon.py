"""A launch does not wait, so the host may not look at managed memory yet."""

import sys

from numba import cuda


@cuda.jit
def fill(x):
    x[cuda.grid(1)] = 1


x = cuda.managed_array(4)
fill[1, 4](x)
if "--fixed" in sys.argv:
    cuda.synchronize()
assert x[0] == 1  # expect: missing-sync
