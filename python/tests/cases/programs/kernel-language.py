"""Control flow, types and functions in a kernel."""

import enum
import math
import operator

import numpy as np
from numba import cuda, float32, int32, njit, uint8

TRACE = False


class Mode(enum.IntEnum):
    FAST = 2
    SLOW = 5


def show(function):
    """Runs it on one thread, with a row for its results and some numbers to work on."""
    out = np.zeros(12)
    cuda.jit(function)[1, 1](out, np.array([5, -3, 2, 0, 7, 1], np.int32))
    print(function.__name__, out.tolist())


@show
def ranges(out, n):
    for step in n:
        if step == 0:
            continue
        for i in range(n[0] - 4 * step, n[0] + step, step):
            out[0] = out[0] * 1.5 + i
    for i in range(9, -1, -4):
        out[1] += i
    out[2] = i
    limit = 4
    for k in range(limit):
        limit -= 1
        k *= 10
        out[3] += k
    out[4] = k
    rounds = range(1, n[4], 2)
    out[5], out[6], out[7] = len(rounds), 3 in rounds, 4 in rounds
    for j in range(3):
        for j in range(2):  # noqa: B007
            out[8] += 1
        out[9] += j


@show
def retyping(out, n):
    x = n[0]
    x = x / 2
    out[0] = x
    small = float32(0.1)
    if n[0] < 0:
        small = 1
    out[1] = small * float32(3)
    kept = float32(0.1)
    for _ in range(3):
        kept *= float32(3)
    out[2] = kept
    a, b, c = 1, 1, 1
    for _ in range(4):
        a, b, c = b, c, c / 3
    out[3] = a
    for i in range(6):
        if i == 0:
            best = n[i]
        elif n[i] > best:
            best = n[i] + 0.5
    out[4] = best
    wrapped = uint8(250)
    out[5] = wrapped + uint8(10)
    out[6] = uint8(wrapped + uint8(10))
    if TRACE:
        out[7] = 1


@show
def conditions(out, n):
    out[0] = n[3] or n[1]
    out[1] = n[0] and 2.5
    out[2] = -5 < n[1] < n[2] <= 2
    out[3] = 1 < n[2] < n[3] < 1 // n[3]
    out[4] = n[4] if not n[3] else 0.5
    out[5] = n[0] in (1, 5)
    out[6] = n[0] not in [1, 5]
    out[7] = (n[0], n[1]) < (5, 0)
    out[8] = (n[0], n[1]) != (5, -3)
    out[9] = n[2] == Mode.FAST
    match n[4]:
        case 1 | 7 if n[0] < 0:
            out[10] = 1
        case 2 | 7:
            out[10] = 2
        case other:
            out[10] = other


@cuda.jit(device=True)
def scaled(x, by=2, plus=0.0):
    return x * by + plus


@cuda.jit(device=True)
def halves(values):
    middle = len(values) // 2
    return values[:middle], values[middle:], middle


@cuda.jit("float32(float32)", device=True)
def third(x):
    return x / 3


@njit
def factorial(n):
    if n < 2:
        return 1
    return n * factorial(n - 1)


@cuda.jit(device=True)
def sign(x):
    if x > 0:
        return 1
    elif x < 0:  # noqa: RET505
        return -0.5
    return int32(0)


@cuda.jit(device=True)
def filled(size, value):
    row = cuda.local.array(size, float32)
    row[:] = value
    return row[size - 1] * row.size


def twice(function):
    @cuda.jit(device=True)
    def repeated(x):
        return function(function(x))

    return repeated


quadrupled = twice(scaled)


@show
def functions(out, n):
    out[0], out[1] = scaled(n[0]), scaled(n[0], plus=0.5)
    front, back, middle = halves(n)
    out[2] = front[-1] * back[1] + middle
    out[3] = third(n[0])
    out[4] = factorial(n[4] + 0)
    out[5] = sign(n[0]) + sign(n[1]) + sign(n[3])
    out[6] = filled(3, 1.5) + filled(5, 2)
    out[7] = quadrupled(n[1])
    offset = 10

    def shifted(x):
        return x + offset

    offset = 20
    out[8] = shifted(1) + (lambda y: y * y)(n[4])
    out[9] = operator.floordiv(n[4], -2) + math.pi


@cuda.jit(device=True)
def checked(x):
    if x < 0:
        raise ValueError("negative")
    return x + 1


@show
def exceptions_end_the_thread(out, n):
    for i in range(6):
        out[i] = checked(n[i])


@show
def printing(out, n):
    print("100% of", n[1], n[0] > 2, n[3] > 2, float32(0.1), (n[0], 2.0), (uint8(200),))
    print(cuda.blockDim)
