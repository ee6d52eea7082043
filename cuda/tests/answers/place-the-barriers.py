# Wrong: a barrier only before reading.
# Fails with: [race]
@cuda.jit
def rotate(x, steps):
    ring = cuda.shared.array(128, float32)
    t = cuda.threadIdx.x
    ring[t] = x[t]
    for _ in range(steps):
        cuda.syncthreads()
        value = ring[(t + 1) % x.size]
        ring[t] = value
    x[t] = ring[t]


# Wrong: the barriers are not called.
# Fails with: [race]
@cuda.jit
def rotate(x, steps):
    ring = cuda.shared.array(128, float32)
    t = cuda.threadIdx.x
    ring[t] = x[t]
    for _ in range(steps):
        cuda.syncthreads
        value = ring[(t + 1) % x.size]
        cuda.syncthreads
        ring[t] = value
    x[t] = ring[t]
