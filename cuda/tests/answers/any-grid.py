# Wrong: no loop.
# Fails with: WRONG, x[8] is
@cuda.jit
def increment(x):
    i = cuda.grid(1)
    if i < x.size:
        x[i] += 1


# Wrong: the stride of one block.
# Fails with: [race]
@cuda.jit
def increment(x):
    for i in range(cuda.grid(1), x.size, cuda.blockDim.x):
        x[i] += 1
