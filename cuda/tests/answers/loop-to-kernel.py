# Wrong: every thread loops.
# Fails with: [race]
@cuda.jit
def scale_and_add(a, x, y):
    for i in range(x.size):
        y[i] = a * x[i] + y[i]


# Wrong: one thread loops.
# Fails with: budget
@cuda.jit
def scale_and_add(a, x, y):
    if cuda.threadIdx.x == 0:
        for i in range(x.size):
            y[i] = a * x[i] + y[i]
