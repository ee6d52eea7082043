"""In Python, `x` is used as the row of a matrix whose grid made it the column."""

import numpy as np
from numba import cuda


# [program]
@cuda.jit
def copy(matrix: np.ndarray, out: np.ndarray) -> None:
    x, y = cuda.grid(2)
    out[y, x] = matrix[x, y]  # expect: out-of-bounds


d_matrix = cuda.to_device(np.arange(15, dtype=np.int32).reshape(5, 3))  # 5 rows, 3 columns
d_out = cuda.device_array((5, 3), np.int32)
copy[1, (3, 5)](d_matrix, d_out)  # 3 threads across, 5 down
# [/program]
print(d_out.copy_to_host())
