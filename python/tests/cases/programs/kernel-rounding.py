"""Which products are fused with a sum shows in the last bit. Halves round at every step."""

import math
import zlib

import numpy as np
from numba import cuda, float32
from numba.cuda import libdevice


@cuda.jit
def rounding(x, out):
    i = cuda.grid(1)
    a, b, c, d, row = x[i, 0], x[i, 1], x[i, 2], x[i, 3], out[i]
    row[0], row[1], row[2] = a * b + c, c - a * d, b * c - a
    row[3], row[4], row[5] = a * c + b * d, a * a - b * b, c * c + d * d + a
    added = c * d
    row[6] = added + b
    stored = (a - b) * (c - d)
    row[7], row[8] = stored + a, stored
    row[9] = -((b + c) * (b + d)) + a
    row[10] = (a + b) ** 3 + math.degrees(a)
    z = complex(a - c, b - c) * complex(c - d, a - d) / complex(c + d, a - b)
    row[11], row[12] = z.real, z.imag
    total = a
    for k in range(x.shape[0]):
        total += x[k, 1] * c
    row[13] = total
    real, imag = a / 8, b / 8
    for _ in range(x.shape[1] * 5):
        real_square, imag_square = real * real, imag * imag
        if real_square + imag_square > 4:
            break
        real, imag = real_square - imag_square + c / 16, 2 * real * imag + d / 16
    row[14] = real
    real, imag = b / 8, c / 8
    for _ in range(x.shape[1] * 5):
        real, imag = real * real - imag * imag + a / 16, 2 * real * imag + d / 16
        if real * real + imag * imag > 4:
            break
    row[15] = real


@cuda.jit
def two_products(x, out, scale):
    i = cuda.grid(1)
    a, b, c, d, row = x[i, 0], x[i, 1], x[i, 2], x[i, 3], out[i]
    row[0], row[1] = d * d + a * a, c * c - b * b
    row[2] = (a + d) * c + a * b + b * c
    row[3] = scale * d + (1 - scale) * a
    row[4] = x[i - 1, 3] * x[i - 1, 2] + x[i - 1, 1] * x[i - 1, 0]
    dx, dy, dz = x[i - 2, 0] - a, x[i - 2, 1] - b, x[i - 2, 2] - c
    row[5] = math.sqrt(dx * dx + dy * dy + dz * dz)
    row[6] = 0.25 * (a + b) + 0.1 * c
    row[7] = b * d * d + a * c
    row[8] = i * 0.1 + scale * (c - d)


@cuda.jit
def halves(x, out):
    i = cuda.grid(1)
    a, b, c, row = x[i, 0], x[i, 1], x[i, 2], out[i]
    row[0], row[1], row[2], row[3] = a + b, a * b, -a, a < b
    row[4], row[5] = cuda.fp16.hfma(a, b, c), cuda.fp16.hmax(a, b)
    row[6] = float32(a) / float32(3)


@cuda.jit
def exact_functions(x, out):
    i = cuda.grid(1)
    a, b, row = x[i, 0], x[i, 1], out[i]
    row[0], row[1] = libdevice.fadd_rz(a, b), libdevice.fmul_ru(a, b)
    row[2], row[3] = libdevice.fmul_rn(a, a) + b, libdevice.float2int_rd(a)
    row[4], row[5] = math.frexp(a)
    row[6], row[7] = math.modf(a)
    row[8], row[9] = math.ldexp(a, i % 5), libdevice.saturatef(a)
    row[10], row[11] = cuda.fma(a, b, b), cuda.selp(i % 2 == 1, a, b)
    row[12] = libdevice.float_as_int(a) >> 12


def show(kernel, out):
    print(kernel.__name__, [zlib.crc32(column.tobytes()) % 10_000 for column in out.T])


numbers = ((np.arange(256) * 7919 % 1009 - 500.5) / 97).reshape(64, 4)
for kernel, dtype in [
    (rounding, np.float32),
    (rounding, np.float64),
    (halves, np.float16),
    (exact_functions, np.float32),
]:
    out = np.zeros((64, 16), dtype)
    kernel[1, 64](numbers.astype(dtype), out)
    show(kernel, out)
out = np.zeros((64, 9))
two_products[1, 64](numbers, out, 0.3)
show(two_products, out)
