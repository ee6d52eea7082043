"""Each operator on pairs of types. The results' bits are summed up in a checksum."""

import math
import zlib

import numpy as np
from numba import cuda

WHOLE = [7, -7, 100, 1, -128, 3, 127, 2]
REAL = [7.25, -7.1, 100.5, 1.0, -0.3, 3.0, 2.5, 1e-3]
INTEGERS = ["bool", "int8", "uint8", "int32", "uint32", "int64", "uint64"]
FLOATS = ["float32", "float64"]


@cuda.jit
def arithmetic(x, y, out):
    i, j = cuda.grid(2)
    a, b, row = x[i], y[j], out[i, j]
    row[0], row[1], row[2], row[3] = a + b, a - b, a * b, a / b
    row[4], row[5], row[6] = a // b, a % b, a**2
    row[7], row[8], row[9] = a < b, a == b, -a
    row[10] = a if i < j else b
    row[11] = math.sqrt(a * a) + math.floor(b)


@cuda.jit
def bits(x, y, out):
    i, j = cuda.grid(2)
    a, b, row = x[i], y[j], out[i, j]
    row[0], row[1], row[2], row[3] = a & b, a | b, a ^ b, ~a
    row[4], row[5], row[6] = a << (b & 7), a >> (b & 7), a ** (b & 3)


@cuda.jit
def functions(x, y, out):
    i, j = cuda.grid(2)
    a, b, row = x[i], y[j], out[i, j]
    row[0], row[1], row[2], row[3] = min(a, b), max(a, b, 2), abs(a), int(a)
    row[4], row[5], row[6] = round(a), round(a / 3, 2), float(a) / 3
    row[7], row[8] = divmod(a, b)
    row[9], row[10], row[11] = math.copysign(a, b), math.fmod(a, b), math.isfinite(a)


def values(dtype):
    return np.array(REAL if dtype in FLOATS else WHOLE).astype(dtype)


def check(kernel, firsts, dtypes, result):
    for first in firsts:
        out = np.zeros((len(dtypes), 8, 8, 12), result)
        for second, part in zip(dtypes, out, strict=True):
            kernel[1, (8, 8)](values(first), values(second), part)
        columns = [zlib.crc32(out[..., k].tobytes()) % 10_000 for k in range(12)]
        print(kernel.__name__, first, columns)


check(arithmetic, ["int8", "uint64", "float32"], INTEGERS + FLOATS, np.float64)
check(bits, ["uint32"], INTEGERS, np.int64)
check(functions, ["float32"], INTEGERS[2:] + FLOATS, np.float64)
