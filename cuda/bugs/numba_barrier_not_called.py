"""In Python, a barrier without its brackets is named, and never called."""

import numpy as np
from numba import cuda, int32

N = 40


# [kernel]
@cuda.jit
def reverse(x: np.ndarray) -> None:
    copy = cuda.shared.array(N, int32)
    t = cuda.threadIdx.x
    copy[t] = x[t]  # expect: race
    cuda.syncthreads
    x[t] = copy[N - 1 - t]  # expect: race
    # [/kernel]


d_x = cuda.to_device(np.arange(N, dtype=np.int32))
reverse[1, N](d_x)
print(d_x.copy_to_host())
