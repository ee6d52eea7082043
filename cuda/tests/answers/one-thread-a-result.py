# Wrong: the sum is never cleared.
# Fails with: c[0, 0] is nan
@cuda.jit
def multiply(a, b, c):
    col, row = cuda.grid(2)
    if row < c.shape[0] and col < c.shape[1]:
        for i in range(a.shape[1]):
            c[row, col] += a[row, i] * b[i, col]


# Wrong: the indices of b are swapped.
# Fails with: [out-of-bounds]
@cuda.jit
def multiply(a, b, c):
    col, row = cuda.grid(2)
    if row < c.shape[0] and col < c.shape[1]:
        total = 0.0
        for i in range(a.shape[1]):
            total += a[row, i] * b[col, i]
        c[row, col] = total
