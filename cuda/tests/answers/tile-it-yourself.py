# Wrong: an early return.
# Fails with: [uninitialized-read]
@cuda.jit
def multiply(a, b, c):
    a_tile = cuda.shared.array((TILE, TILE), float32)
    b_tile = cuda.shared.array((TILE, TILE), float32)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    col, row = cuda.grid(2)
    m, k = a.shape
    n = b.shape[1]
    if row >= m or col >= n:
        return
    total = float32(0)
    for start in range(0, k, TILE):
        a_tile[ty, tx] = a[row, start + tx] if row < m and start + tx < k else float32(0)
        b_tile[ty, tx] = b[start + ty, col] if start + ty < k and col < n else float32(0)
        cuda.syncthreads()
        for i in range(TILE):
            total += a_tile[ty, i] * b_tile[i, tx]
        cuda.syncthreads()
    if row < m and col < n:
        c[row, col] = total


# Wrong: no second barrier.
# Fails with: [race]
@cuda.jit
def multiply(a, b, c):
    a_tile = cuda.shared.array((TILE, TILE), float32)
    b_tile = cuda.shared.array((TILE, TILE), float32)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    col, row = cuda.grid(2)
    m, k = a.shape
    n = b.shape[1]
    total = float32(0)
    for start in range(0, k, TILE):
        a_tile[ty, tx] = a[row, start + tx] if row < m and start + tx < k else float32(0)
        b_tile[ty, tx] = b[start + ty, col] if start + ty < k and col < n else float32(0)
        cuda.syncthreads()
        for i in range(TILE):
            total += a_tile[ty, i] * b_tile[i, tx]
    if row < m and col < n:
        c[row, col] = total
