"""A function for the CPU computes in Numba's types, and kernels draw on Numba's random states."""

import numpy as np
from numba import cuda, float32, njit, prange
from numba.cuda import random


@njit(parallel=False)
def total(values):
    result = 0
    for i in prange(len(values)):
        result += values[i]
    return result


@njit
def mixed(x, y):
    return x * 0.1, x * x, y * y, x * y


@njit("int64(int32)")
def factorial(n):
    return 1 if n < 2 else n * factorial(n - 1)


@njit
def blank(n):
    return np.zeros(n, float32)


@njit
def scramble(seed, out):
    for i in range(out.size):
        seed = seed * 6364136223846793005 + 1442695040888963407
        out[i] = seed >> 40
    return seed, out


@cuda.jit
def draw(states, out):
    i = cuda.grid(1)
    out[i, 0] = random.xoroshiro128p_uniform_float64(states, i)
    out[i, 1] = random.xoroshiro128p_normal_float32(states, i)
    out[i, 2] = random.xoroshiro128p_normal_float64(states, i)


print(total(np.full(9, 200, np.uint8)), total(np.full(1000, 0.1, np.float32)))
print(mixed(np.float32(1.1), np.int32(100000)), factorial(15), repr(blank(2)))
print(*scramble(1, np.zeros(4, np.uint8)))
states = random.create_xoroshiro128p_states(5000, seed=7, subsequence_start=2)
print(states.copy_to_host()["s1"][[0, 1, 4999]].tolist())
out = np.zeros((2, 3))
draw[1, 2](states, out)
print(out[:, 0].tolist(), out[:, 1:].round(4))
