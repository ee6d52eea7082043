"""In Python, a plain number turns a kernel's `float32` arithmetic into doubles."""

import numpy as np
from numba import cuda


# [kernel]
@cuda.jit
def to_kilometres(miles: np.ndarray, kilometres: np.ndarray) -> None:
    i = cuda.grid(1)
    if i < miles.size:
        kilometres[i] = miles[i] * 1.609  # expect: double-precision
    # [/kernel]


d_miles = cuda.to_device(np.array([1, 2, 5, 10], np.float32))
d_kilometres = cuda.device_array(4, np.float32)
to_kilometres[1, 4](d_miles, d_kilometres)
print(d_kilometres.copy_to_host())
