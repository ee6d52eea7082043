"""Views, records, complex numbers and each kind of memory."""

import cmath

import numpy as np
from numba import complex64, cuda, float32, int32

TABLE = np.arange(12, dtype=np.float32).reshape(3, 4)
SHAPE = (2, 3)
PARTICLE = np.dtype([("mass", "f4"), ("tag", "i2"), ("at", "f8", (2,))], align=True)


def show(function):
    """Runs it on one thread, with a row for its results and some numbers to work on."""
    out = np.zeros(12)
    cuda.jit(function)[1, 1](out, np.array([5, -3, 2, 0, 7, 1], np.int32))
    print(function.__name__, out.tolist())


@show
def slices(out, n):
    for at, view in enumerate((n[1:-1], n[-2:], n[n[2] : 100], n[n[1] : n[0]], n[4:2])):
        for value in view:
            out[at] = out[at] * 10 + value
    for at, strided in enumerate((n[::2], n[::-1], n[4:0:-3], n[1 :: n[2]], n[n[0] :: n[1]])):
        for value in strided:
            out[5 + at] = out[5 + at] * 10 + value
    out[10:] = 1.5, 2.5


@show
def views(out, n):
    column, corner = TABLE[:, n[2]], TABLE[1:, -2:]
    out[0], out[1], out[2] = column[-1], corner[1][0], corner.size
    out[3], out[4] = corner.strides
    out[5], out[6] = TABLE.T[3, 1], TABLE.T.shape[0]
    at = (n[2], n[5])
    out[7] = TABLE[at] + TABLE[..., 1][1]
    for row in TABLE:
        out[8] += row[1]
    for value in corner.flat:
        out[9] = out[9] * 10 + value
    either = n[::2] if n[0] > 0 else n
    out[10] = either[1] + 10 * len(either) + 100 * either.itemsize
    out[11] = cuda.const.array_like(TABLE)[2, 3]


@show
def whole_arrays(out, n):
    out[0], out[1], out[2], out[3] = n.sum(), np.prod(n[:3]), TABLE.mean(), n.argmax()
    out[4], out[5], out[6], out[7] = n.all(), 7 in n, max(n), sum(n)
    out[8] = n.reshape(n[2], -1)[1, 1]
    for (i, j), value in np.ndenumerate(TABLE):
        out[9] += (i - j) * value
    out[10] = np.maximum(n[0], 2.5) + np.finfo(np.float32).eps
    out[11] = cuda.float32x2(1, n[0]).y


@show
def own_memory(out, n):
    front = cuda.shared.array(SHAPE, int32)
    back = cuda.shared.array(shape=SHAPE, dtype=n.dtype)
    front[:] = 1
    back[:, :] = 0
    for _ in range(3):
        for i, j in np.ndindex(SHAPE):
            back[i, j] = front[i, j - 1] + n[i + j]
        front, back = back, front
    out[0], out[1] = front[1, 2], back[0, 0]
    narrow = cuda.local.array(4, np.uint8)
    narrow.fill(n[1])
    narrow[1] += 7
    out[2], out[3] = narrow[0], narrow[1]
    out[4] = float32(1).view(np.int32)
    np.sin(TABLE[0], out[8:])
    out[9], out[10], out[11] = round(out[9], 3), round(out[10], 3), round(out[11], 3)


@show
def complex_numbers(out, n):
    z = complex(n[0], n[1])
    w = z * z / (z - 1j) + 2
    out[0], out[1], out[2] = w.real, w.conjugate().imag, abs(complex(3, n[0] - 1))
    single = complex64(z) * complex64(0.1)
    out[3], out[4] = single.real, (single * 0.1).imag
    out[5] = z == 5 - 3j
    for at, found in enumerate((cmath.sqrt(z), cmath.exp(z), cmath.log(z), z**2, cmath.asin(z))):
        out[6 + at] = round(found.real + 3 * found.imag, 9)


@cuda.jit
def transposed(source, target):
    x, y = cuda.grid(2)
    if x < source.shape[0] and y < source.shape[1]:
        target[y, x] = source[x, y]


matrix = cuda.to_device(np.arange(24).reshape(4, 6))
for source in (matrix[1:, ::2], cuda.to_device(np.asfortranarray(TABLE))):
    target = np.zeros(source.shape[::-1], np.complex64)
    transposed[1, (4, 4)](source, target)
    print(target.real.tolist())


@cuda.jit
def two_in_one(out):
    whole = cuda.shared.array(0, float32)
    reals, counts = whole[:4], cuda.shared.array(0, int32)[4:]
    t = cuda.threadIdx.x
    reals[t], counts[t] = t / 2, t * t
    cuda.syncthreads()
    out[t] = reals[3 - t] + counts[t - 1] + 100 * whole.size + 1000 * len(counts)


sums = np.zeros(4)
two_in_one[1, 4, 0, 32](sums)
print(sums.tolist())


@cuda.jit(device=True)
def push(particle, by):
    particle.at[1] += by / particle["mass"]


@cuda.jit
def move(particles, copies, step, limits):
    i = cuda.grid(1)
    mine = particles[i]
    mine.tag = min(max(i, limits[0]), limits[1])
    push(mine, step.imag)
    copies[i] = mine


particles = np.zeros(4, PARTICLE)
particles["mass"] = [1, 2, 4, 8]
copies = np.zeros_like(particles)
move[1, 4](particles, copies, 3j, (1, 2))
print(copies["tag"].tolist(), copies["at"].tolist())
