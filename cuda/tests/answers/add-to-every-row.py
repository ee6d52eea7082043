# Wrong: x is taken for the row.
# Fails with: WRONG, matrix[0, 2] is
@cuda.jit
def add_bias(matrix, bias):
    row, col = cuda.grid(2)
    if row < matrix.shape[0] and col < matrix.shape[1]:
        matrix[row, col] += bias[col]


# Wrong: half a guard.
# Fails with: [out-of-bounds]
@cuda.jit
def add_bias(matrix, bias):
    col, row = cuda.grid(2)
    if row < matrix.shape[0]:
        matrix[row, col] += bias[col]
