"""A sum of two vectors. The arguments are their length and the number of launches."""

import sys

import numpy as np
from numba import cuda


@cuda.jit
def add(x: np.ndarray, y: np.ndarray, out: np.ndarray) -> None:
    i = cuda.grid(1)
    if i < out.size:
        out[i] = x[i] + y[i]


n, launches = map(int, sys.argv[1:])
x = cuda.to_device(np.ones(n, np.float32))
out = cuda.device_array_like(x)
for _ in range(launches):
    add[n // 256, 256](x, x, out)
print(int(out.copy_to_host()[0]))
