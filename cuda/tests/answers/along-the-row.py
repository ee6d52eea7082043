# Wrong: the grid is not changed.
# Fails with: WRONG
@cuda.jit
def halve(matrix):
    col, row = cuda.grid(2)
    if row < matrix.shape[0] and col < matrix.shape[1]:
        matrix[row, col] *= 0.5


def halve_all(matrix):
    rows, cols = matrix.shape
    halve[((rows + 31) // 32, (cols + 3) // 4), (32, 4)](matrix)
