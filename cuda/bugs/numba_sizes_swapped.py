"""In Python, a launch gives the size of a block where the number of blocks belongs."""

import numpy as np
from numba import cuda


@cuda.jit
def number(out: np.ndarray) -> None:
    i = cuda.grid(1)
    if i < out.size:
        out[i] = i


# [launch]
n = 80_000
d_out = cuda.device_array(n, np.int32)
threads = 64
blocks = (n + threads - 1) // threads
number[threads, blocks](d_out)  # expect: invalid-launch
# [/launch]
print(d_out.copy_to_host()[-1])
