"""A mistake in each kernel, for the advice that it draws."""

import math
import time

import numpy as np
from numba import cuda, float32


@cuda.jit
def no_guard(x):
    x[cuda.grid(1)] = 1


@cuda.jit
def lost_update(x):
    x[0] += cuda.threadIdx.x


@cuda.jit
def no_block_index(x):
    x[cuda.threadIdx.x] = cuda.blockIdx.x


@cuda.jit
def same_value(x):
    x[0] = 1


@cuda.jit
def no_barrier(x):
    tile = cuda.shared.array(64, float32)
    i = cuda.threadIdx.x
    tile[i] = x[i]
    x[i] = tile[63 - i]


@cuda.jit
def shift_in_place(x):
    i = cuda.grid(1)
    if i + 1 < x.size:
        x[i] = x[i + 1] + float32(i)


@cuda.jit
def barrier_in_branch(x):
    if cuda.threadIdx.x < 16:
        cuda.syncthreads()
    x[cuda.threadIdx.x] = 0


@cuda.jit
def never_cleared(x):
    total = cuda.shared.array(1, float32)
    own = cuda.local.array(2, float32)
    cuda.atomic.add(total, 0, 1)
    x[cuda.threadIdx.x] = own[cuda.threadIdx.x % 2] * float32(2)


@cuda.jit
def reads_new_memory(x):
    x[cuda.threadIdx.x] += float32(1)


@cuda.jit
def sometimes_assigned(x):
    i = cuda.threadIdx.x
    if i < 8:
        step = 2
    x[i] = step * i


@cuda.jit
def dynamic_shared(x):
    first = cuda.shared.array(0, float32)
    second = cuda.shared.array(0, float32)
    first[0] = 1
    second[0] = 2
    x[0] = first[0]


@cuda.jit
def arithmetic(x):
    i = cuda.threadIdx.x
    x[i] = 100 // i
    x[i + 32] = math.log(float32(i))


@cuda.jit
def shuffle_after_return(x):
    if cuda.laneid >= 20:
        return
    x[cuda.laneid] = cuda.shfl_down_sync(0xFFFFFFFF, x[cuda.laneid], 16)


@cuda.jit
def x_as_row(a):
    row, col = cuda.grid(2)
    a[row, col] = 1


def zeros(shape=64):
    return cuda.to_device(np.zeros(shape, np.float32))


no_guard[3, 32](zeros())
lost_update[1, 32](zeros())
no_block_index[2, 32](zeros())
same_value[1, 32](zeros())
no_barrier[1, 64](zeros())
shift_in_place[1, 64](zeros())
barrier_in_branch[1, 32](zeros())
never_cleared[1, 32](zeros())
reads_new_memory[1, 32](cuda.device_array(32, np.float32))
sometimes_assigned[1, 32](zeros())
dynamic_shared[1, 1, 0, 8](zeros())
arithmetic[1, 32](zeros())
shuffle_after_return[1, 32](zeros())

d_a = zeros((32, 32))
start = time.perf_counter()
x_as_row[1, (32, 32)](d_a)
seconds = time.perf_counter() - start

d_x = zeros()
streams = cuda.stream(), cuda.stream()
for stream in streams:
    reads_new_memory[1, 32, stream](d_x)
cuda.synchronize()
no_guard[1, 2048](d_x)
