"""Correct kernels of the kind that tutorials have, with nothing to launch them."""

import math

from numba import cuda, float32, int32
from numba.cuda.random import xoroshiro128p_uniform_float32

TPB = 16
RADIUS = 2
WIDE = TPB + 2 * RADIUS
PADDED = TPB + 1
BLOCK = 128


@cuda.jit
def scale(x, factor):
    i = cuda.grid(1)
    if i < x.size:
        x[i] *= factor


@cuda.jit
def saxpy(n, a, x, y, out):
    i = cuda.blockIdx.x * cuda.blockDim.x + cuda.threadIdx.x
    if i >= n:
        return
    out[i] = a * x[i] + y[i]


@cuda.jit("void(float64[:], int64[:], float64[::1])")
def add_striding(x, y, out):
    for i in range(cuda.grid(1), len(x), cuda.gridsize(1)):
        out[i] = x[i] + y[i]


@cuda.jit
def add_striding_by_hand(x, out, n):
    i = cuda.grid(1)
    while i < n:
        out[i] = x[i] + 1
        i += cuda.blockDim.x * cuda.gridDim.x


@cuda.jit
def product(a, b, c):
    row, col = cuda.grid(2)
    if row < c.shape[0] and col < c.shape[1]:
        total = float32(0)
        for k in range(a.shape[1]):
            total += a[row, k] * b[k, col]
        c[row, col] = total


@cuda.jit
def flat_product(a, b, c, m, k, n):
    col, row = cuda.grid(2)
    if row < m and col < n:
        total = float32(0)
        for j in range(k):
            total += a[row * k + j] * b[j * n + col]
        c[row * n + col] = total


@cuda.jit
def tiled_product(a, b, c):
    left = cuda.shared.array((TPB, TPB), float32)
    right = cuda.shared.array(shape=(TPB, TPB), dtype=float32)
    x, y = cuda.grid(2)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    total = float32(0)
    for tile in range(cuda.gridDim.x):
        left[ty, tx] = 0
        right[ty, tx] = 0
        if y < a.shape[0] and tx + tile * TPB < a.shape[1]:
            left[ty, tx] = a[y, tx + tile * TPB]
        if x < b.shape[1] and ty + tile * TPB < b.shape[0]:
            right[ty, tx] = b[ty + tile * TPB, x]
        cuda.syncthreads()
        for j in range(TPB):
            total += left[ty, j] * right[j, tx]
        cuda.syncthreads()
    if y < c.shape[0] and x < c.shape[1]:
        c[y, x] = total


@cuda.jit(device=True)
def or_zero(matrix, row, col):
    return matrix[row, col] if row < matrix.shape[0] and col < matrix.shape[1] else float32(0)


@cuda.jit
def tiled_with_helper(a, b, c):
    left = cuda.shared.array((8, 8), float32)
    right = cuda.shared.array((8, 8), float32)
    col, row = cuda.grid(2)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    total = float32(0)
    for tile in range((a.shape[1] + 7) // 8):
        left[ty][tx] = or_zero(a, row, tile * 8 + tx)
        right[ty][tx] = or_zero(b, tile * 8 + ty, col)
        cuda.syncthreads()
        for k in range(8):
            total += left[ty, k] * right[k, tx]
        cuda.syncthreads()
    rows, cols = c.shape
    if row < rows and col < cols:
        c[row, col] = total


@cuda.jit
def whole_tiles(a, b, c, n):
    left = cuda.shared.array((TPB, TPB), float32)
    right = cuda.shared.array((TPB, TPB), float32)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    col, row = cuda.blockIdx.x * TPB + tx, cuda.blockIdx.y * TPB + ty
    total = float32(0)
    for start in range(0, n, TPB):
        left[ty, tx] = a[row * n + start + tx]
        right[ty, tx] = b[(start + ty) * n + col]
        cuda.syncthreads()
        for k in range(TPB):
            total += left[ty, k] * right[k, tx]
        cuda.syncthreads()
    c[row * n + col] = total


@cuda.jit
def transpose(a, out):
    tile = cuda.shared.array((TPB, PADDED), float32)
    tx, ty = cuda.threadIdx.x, cuda.threadIdx.y
    x, y = cuda.blockIdx.x * TPB + tx, cuda.blockIdx.y * TPB + ty
    for j in range(0, TPB, 4):
        if x < a.shape[1] and y + j < a.shape[0]:
            tile[ty + j, tx] = a[y + j, x]
    cuda.syncthreads()
    x, y = cuda.blockIdx.y * TPB + tx, cuda.blockIdx.x * TPB + ty
    for j in range(0, TPB, 4):
        if x < out.shape[1] and y + j < out.shape[0]:
            out[y + j, x] = tile[tx, ty + j]


@cuda.jit
def block_sums(values, partial):
    part = cuda.shared.array(BLOCK, float32)
    t, i = cuda.threadIdx.x, cuda.grid(1)
    part[t] = values[i] if i < values.size else 0
    cuda.syncthreads()
    half = cuda.blockDim.x // 2
    while half > 0:
        if t < half:
            part[t] += part[t + half]
        cuda.syncthreads()
        half //= 2
    if t == 0:
        partial[cuda.blockIdx.x] = part[0]


@cuda.jit
def two_loads(values, total, n):
    part = cuda.shared.array(0, float32)
    t = cuda.threadIdx.x
    i = cuda.blockIdx.x * cuda.blockDim.x * 2 + t
    part[t] = values[i] if i < n else 0
    if i + cuda.blockDim.x < n:
        part[t] += values[i + cuda.blockDim.x]
    step = 1
    while step < cuda.blockDim.x:
        cuda.syncthreads()
        if t % (2 * step) == 0:
            part[t] += part[t + step]
        step *= 2
    if t == 0:
        cuda.atomic.add(total, 0, part[0])


@cuda.jit
def warp_per_row(matrix, sums):
    row = cuda.grid(1) // 32
    if row < matrix.shape[0]:
        mine = float32(0)
        for col in range(cuda.laneid, matrix.shape[1], 32):
            mine += matrix[row, col]
        for gap in (16, 8, 4, 2, 1):
            mine += cuda.shfl_down_sync(0xFFFFFFFF, mine, gap)
        if cuda.laneid == 0:
            sums[row] = mine


@cuda.jit
def block_per_row(x, out, cols):
    row = cuda.blockIdx.x
    for col in range(cuda.threadIdx.x, cols, cuda.blockDim.x):
        out[row * cols + col] = math.exp(x[row * cols + col])


@cuda.jit
def histogram(labels, counts):
    i = cuda.grid(1)
    if i < labels.size:
        cuda.atomic.add(counts, labels[i], 1)


@cuda.jit
def binned(x, xmin, xmax, counts):
    bins = counts.shape[0]
    for i in range(cuda.grid(1), x.shape[0], cuda.gridsize(1)):
        at = int((x[i] - xmin) / ((xmax - xmin) / bins))
        if 0 <= at < bins:
            cuda.atomic.add(counts, at, 1)


@cuda.jit
def private_histogram(text, counts):
    mine = cuda.shared.array(BLOCK, int32)
    t = cuda.threadIdx.x
    mine[t] = 0
    cuda.syncthreads()
    for i in range(cuda.grid(1), text.size, cuda.gridsize(1)):
        cuda.atomic.add(mine, text[i], 1)
    cuda.syncthreads()
    cuda.atomic.add(counts, t, mine[t])


@cuda.jit
def scatter(values, places, out):
    i = cuda.grid(1)
    if i < values.size:
        out[places[i]] = values[i]


@cuda.jit
def embedding(table, tokens, out):
    i, j = cuda.grid(2)
    if i < out.shape[0] and j < out.shape[1]:
        out[i, j] = table[tokens[i], j]


@cuda.jit
def sparse_product(starts, columns, values, x, y):
    row = cuda.grid(1)
    if row < y.size:
        for j in range(starts[row], starts[row + 1]):
            y[row] += values[j] * x[columns[j]]


@cuda.jit
def valid_convolution(signal, weights, out):
    i = cuda.grid(1)
    if i < out.size:
        for j in range(weights.size):
            out[i] += signal[i + j] * weights[j]


@cuda.jit
def same_convolution(image, mask, out):
    y, x = cuda.grid(2)
    height, width = image.shape
    if y >= height or x >= width:
        return
    total = float32(0)
    for dy in range(mask.shape[0]):
        for dx in range(mask.shape[1]):
            row, col = y + dy - mask.shape[0] // 2, x + dx - mask.shape[1] // 2
            if 0 <= row < height and 0 <= col < width:
                total += mask[dy, dx] * image[row, col]
    out[y, x] = total


@cuda.jit
def halo(x, out):
    near = cuda.shared.array(WIDE, float32)
    i, t = cuda.grid(1), cuda.threadIdx.x + RADIUS
    near[t] = x[i] if i < x.size else 0
    if cuda.threadIdx.x < RADIUS:
        near[t - RADIUS] = x[i - RADIUS] if 0 <= i - RADIUS < x.size else 0
        near[t + TPB] = x[i + TPB] if i + TPB < x.size else 0
    cuda.syncthreads()
    if i < x.size:
        for offset in range(-RADIUS, RADIUS + 1):
            out[i] += near[t + offset]


@cuda.jit
def heat(old, new, alpha, dt):
    i, j = cuda.grid(2)
    if 0 < i < old.shape[0] - 1 and 0 < j < old.shape[1] - 1:
        around = old[i - 1, j] + old[i + 1, j] + old[i, j - 1] + old[i, j + 1]
        new[i, j] = old[i, j] + alpha * dt * (around - 4 * old[i, j])


@cuda.jit
def clamped_blur(image, out, width, height, radius):
    x, y = cuda.grid(2)
    if x < width and y < height:
        for dy in range(-radius, radius + 1):
            for dx in range(-radius, radius + 1):
                row = min(max(y + dy, 0), height - 1)
                col = x + dx
                if col < 0:
                    col = 0
                elif col >= width:
                    col = width - 1
                out[y * width + x] += image[row * width + col]


@cuda.jit
def grey(rgb, out):
    x, y = cuda.grid(2)
    if y < rgb.shape[0] and x < rgb.shape[1]:
        pixel = rgb[y, x]
        out[y, x] = (pixel[0] + pixel[1] + pixel[2]) / 3


@cuda.jit
def flat_grey(rgb, out, n):
    i = cuda.grid(1)
    if i < n:
        out[i] = rgb[3 * i] + rgb[3 * i + 1] + rgb[3 * i + 2]


@cuda.jit
def split_index(a, out):
    i = cuda.grid(1)
    if i < a.size:
        row, col = i // a.shape[1], i % a.shape[1]
        out[col, row] = a[row, col]


@cuda.jit
def pitched(a, out, rows, cols, pitch):
    col, row = cuda.grid(2)
    if row < rows and col < cols:
        out[row * cols + col] = a[row * pitch + col]


@cuda.jit
def reverse_in_place(x):
    i = cuda.grid(1)
    if i < x.size // 2:
        x[i], x[x.size - 1 - i] = x[x.size - 1 - i], x[i]


@cuda.jit
def chunks(x, out, each):
    first = cuda.grid(1) * each
    for i in range(first, min(first + each, x.size)):
        out[i] = x[i]


@cuda.jit
def pool(image, out):
    y, x = cuda.grid(2)
    if y < out.shape[0] and x < out.shape[1]:
        for dy in range(2):
            for dx in range(2):
                out[y, x] += image[2 * y + dy, 2 * x + dx]


@cuda.jit
def volume(a):
    x, y, z = cuda.grid(3)
    if z < a.shape[0] and y < a.shape[1] and x < a.shape[2]:
        a[z, y, x] = x + y + z


@cuda.jit
def escapes(real, imaginary, most):
    c, z = complex(real, imaginary), 0j
    for i in range(most):
        z = z * z + c
        if z.real * z.real + z.imag * z.imag > 4:
            return i
    return most


@cuda.jit
def fractal(min_x, max_x, min_y, max_y, image, iterations):
    height, width = image.shape
    start_x, start_y = cuda.grid(2)
    step_x, step_y = cuda.gridsize(2)
    for x in range(start_x, width, step_x):
        for y in range(start_y, height, step_y):
            real = min_x + x * (max_x - min_x) / width
            image[y, x] = escapes(real, min_y + y * (max_y - min_y) / height, iterations)


@cuda.jit
def darts(states, throws, out):
    i = cuda.grid(1)
    if i < out.size:
        for _ in range(throws):
            out[i] += xoroshiro128p_uniform_float32(states, i)


@cuda.jit
def nearest(points, centres, labels):
    i = cuda.grid(1)
    if i < points.shape[0]:
        best = math.inf
        for c in range(centres.shape[0]):
            distance = 0.0
            for d in range(points.shape[1]):
                distance += (points[i, d] - centres[c, d]) ** 2
            if distance < best:
                best = distance
                labels[i] = c


@cuda.jit
def one_block_scan(x, n):
    sums = cuda.shared.array(64, float32)
    t = cuda.threadIdx.x
    sums[t] = x[t] if t < n else 0
    gap = 1
    while gap < n:
        cuda.syncthreads()
        other = sums[t - gap] if t >= gap else 0
        cuda.syncthreads()
        sums[t] += other
        gap *= 2
    if t < n:
        x[t] = sums[t]


@cuda.jit
def bitonic_step(x, j, k):
    i = cuda.grid(1)
    partner = i ^ j
    if partner > i and (x[i] > x[partner]) == (i & k == 0):
        x[i], x[partner] = x[partner], x[i]


@cuda.jit
def compact(x, threshold, kept, count):
    i = cuda.grid(1)
    if i < x.size and x[i] > threshold:
        kept[cuda.atomic.add(count, 0, 1)] = x[i]


@cuda.jit
def row_copy(a, out):
    row = cuda.grid(1)
    if row < len(a):
        copy = cuda.local.array(4, float32)
        for j, value in enumerate(a[row, :]):
            copy[j] = value
        out[row] = copy[0]


@cuda.jit
def tiles_of_rows(a, out):
    x = cuda.blockIdx.x * TPB + cuda.threadIdx.x
    y = cuda.blockIdx.y * TPB + cuda.threadIdx.y
    for j in range(0, TPB, 4):
        out[x, y + j] = a[y + j, x]


@cuda.jit
def two_buffers(even, odd, rounds):
    i = cuda.grid(1)
    if i < len(even):
        for at in range(rounds):
            old, new = (even, odd) if at % 2 == 0 else (odd, even)
            new[i] = old[i] + 1


@cuda.jit
def swap_pairs(a, phase):
    i = 2 * cuda.grid(1) + phase
    if i + 1 < a.size and a[i] > a[i + 1]:
        a[i], a[i + 1] = a[i + 1], a[i]


@cuda.jit
def through_a_pivot(distance, k):
    i, j = cuda.grid(2)
    n = distance.shape[0]
    if i < n and j < n and i != k and j != k:
        distance[i, j] = min(distance[i, j], distance[i, k] + distance[k, j])


@cuda.jit
def running_offset(matrix, x, y, rows, cols):
    row = cuda.grid(1)
    if row < rows:
        at = row * cols
        for col in range(cols):
            y[row] += matrix[at] * x[col]
            at += 1


@cuda.jit
def tile_of_any_width(a, out, width):
    tile = cuda.shared.array(0, float32)
    thread = cuda.threadIdx
    x, y = cuda.grid(2)
    tile[thread.y * width + thread.x] = or_zero(a, y, x)
    cuda.syncthreads()
    if y < out.shape[0] and x < out.shape[1]:
        for k in range(width):
            out[y, x] += tile[thread.y * width + k]


@cuda.jit
def clash(grid, block, np):
    i = cuda.grid(1)
    if i < np:
        grid[i] = block


@cuda.jit
def hello():
    print(cuda.threadIdx.x)
