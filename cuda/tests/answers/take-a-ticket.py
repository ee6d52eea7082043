# Wrong: it reads the count separately.
# Fails with: [race]
@cuda.jit
def keep_large(x, out, count, limit):
    i = cuda.grid(1)
    if i < x.size and x[i] > limit:
        place = count[0]
        cuda.atomic.add(count, 0, 1)
        out[place] = x[i]


# Wrong: each keeps its own place.
# Fails with: WRONG
@cuda.jit
def keep_large(x, out, count, limit):
    i = cuda.grid(1)
    if i < x.size and x[i] > limit:
        cuda.atomic.add(count, 0, 1)
        out[i] = x[i]
