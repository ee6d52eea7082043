# Wrong: off by one.
# Fails with: [out-of-bounds]
@cuda.jit
def twice(x):
    i = cuda.grid(1)
    if i <= x.size:
        x[i] *= 2


# Wrong: it skips the last.
# Fails with: WRONG, x[4] is
@cuda.jit
def twice(x):
    i = cuda.grid(1)
    if i < len(x) - 1:
        x[i] *= 2
