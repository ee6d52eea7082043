"""In Python, the last block has more threads than there are elements left."""

import numpy as np
from numba import cuda


# [program]
@cuda.jit
def negate(x: np.ndarray) -> None:
    i = cuda.grid(1)
    x[i] = -x[i]  # expect: out-of-bounds


d_x = cuda.to_device(np.arange(1, 21, dtype=np.int32))
negate[3, 8](d_x)  # 24 threads for 20 elements
# [/program]
print(d_x.copy_to_host())
