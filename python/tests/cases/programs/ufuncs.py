"""Ufuncs for the device and the CPU, and the order in which floats are reduced."""

import numpy as np
from numba import cuda, float32, guvectorize, vectorize


@vectorize(["float32(float32, float32)", "int64(int64, int64)"], target="cuda")
def add(a, b):
    return a + b


@vectorize([float32(float32, float32)])
def mean(a, b):
    return (a + b) / 2


@vectorize
def clamp(a):
    return min(a, 3)


def weigh(row, weights, extra, total):
    total[0] = extra
    for i in range(row.size):
        total[0] += row[i] * weights[i]


matrix = np.arange(6, dtype=np.float32).reshape(2, 3)
print(add(matrix, matrix), add(matrix, 0.5), add(np.arange(3), np.arange(3)))
out = cuda.device_array_like(matrix)
add(add(cuda.to_device(matrix), matrix), matrix, out=out)
print(out.copy_to_host(), add(np.float32(1), np.float32(2)))
print(repr(mean(matrix, 1)), mean.reduce(matrix), clamp(np.arange(6)), clamp(7))

for target in "cpu", "cuda":
    signature = "void(float32[:], float32[:], float32, float32[:])"
    weighed = guvectorize([signature], "(n),(n),()->()", target=target)(weigh)
    print(target, weighed(matrix, matrix[1], np.float32(0.5)))

noise = np.random.RandomState(1).rand(9001).astype(np.float32)
total = cuda.reduce(lambda a, b: a + b)
print([float(total(noise[:n])) for n in (1, 32, 33, 100, 128, 129, 9001)])
print(total(noise, size=3, init=10), total(noise[:0]), float(add.reduce(noise[:77])))
