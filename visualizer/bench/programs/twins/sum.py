"""A tree of sums in each block. The arguments are the input's length and the number of launches."""

import sys

import numpy as np
from numba import cuda, float32

THREADS = 256


@cuda.jit
def sum_blocks(x: np.ndarray, sums: np.ndarray) -> None:
    partial = cuda.shared.array(THREADS, float32)
    t = cuda.threadIdx.x
    partial[t] = x[cuda.grid(1)]
    cuda.syncthreads()
    stride = THREADS // 2
    while stride > 0:
        if t < stride:
            partial[t] += partial[t + stride]
        cuda.syncthreads()
        stride //= 2
    if t == 0:
        sums[cuda.blockIdx.x] = partial[0]


n, launches = map(int, sys.argv[1:])
x = cuda.to_device(np.ones(n, np.float32))
sums = cuda.device_array(n // THREADS, np.float32)
for _ in range(launches):
    sum_blocks[n // THREADS, THREADS](x, sums)
print(int(sums.copy_to_host()[0]))
