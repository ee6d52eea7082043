"""In Python, a kernel adds to memory that `cuda.device_array` did not clear."""

import numpy as np
from numba import cuda


# [program]
@cuda.jit
def column_sums(matrix: np.ndarray, sums: np.ndarray) -> None:
    col = cuda.grid(1)
    for row in range(matrix.shape[0]):
        sums[col] += matrix[row, col]  # expect: uninitialized-read


d_matrix = cuda.to_device(np.ones((3, 6), np.float32))
d_sums = cuda.device_array(6, np.float32)
column_sums[1, 6](d_matrix, d_sums)
# [/program]
print(d_sums.copy_to_host())
