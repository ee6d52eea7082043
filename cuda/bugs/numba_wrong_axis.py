"""In Python, `x` is used as the row of a matrix whose grid made it the column."""

import numpy as np
from numba import cuda


# [program]
@cuda.jit
def times_table(table: np.ndarray) -> None:
    x, y = cuda.grid(2)
    table[x, y] = (x + 1) * (y + 1)  # expect: out-of-bounds


d_table = cuda.to_device(np.zeros((5, 3), np.int32))  # 5 rows, 3 columns
times_table[1, (3, 5)](d_table)  # 3 threads across, 5 down
# [/program]
print(d_table.copy_to_host())
