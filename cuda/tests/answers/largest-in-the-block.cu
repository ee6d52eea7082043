// Right: neighbours first, with a comparison.
__global__ void block_max(const float* in, float* out, int n) {
  __shared__ float part[BLOCK];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  part[t] = in[min(i, n - 1)];
  __syncthreads();
  for (int gap = 1; gap < BLOCK; gap *= 2) {
    if (t % (2 * gap) == 0) part[t] = part[t] > part[t + gap] ? part[t] : part[t + gap];
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = part[0];
}

// Right: shuffles in each warp.
__global__ void block_max(const float* in, float* out, int n) {
  __shared__ float best[BLOCK / 32];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float value = i < n ? in[i] : -INFINITY;
  for (int gap = 16; gap > 0; gap /= 2)
    value = fmaxf(value, __shfl_xor_sync(0xffffffff, value, gap));
  if (threadIdx.x % 32 == 0) best[threadIdx.x / 32] = value;
  __syncthreads();
  if (threadIdx.x == 0) out[blockIdx.x] = fmaxf(best[0], best[1]);
}

// Wrong: thread 0 loops over shared memory.
// Fails with: busiest thread
__global__ void block_max(const float* in, float* out, int n) {
  __shared__ float part[BLOCK];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  part[t] = in[min(i, n - 1)];
  __syncthreads();
  if (t > 0) return;
  float best = part[0];
  for (int j = 1; j < BLOCK; j++) best = fmaxf(best, part[j]);
  out[blockIdx.x] = best;
}

// Wrong: thread 0 loops over the input.
// Fails with: threads that do any work
__global__ void block_max(const float* in, float* out, int n) {
  if (threadIdx.x > 0) return;
  float best = -INFINITY;
  for (int i = blockIdx.x * BLOCK; i < n && i < (blockIdx.x + 1) * BLOCK; i++)
    best = fmaxf(best, in[i]);
  out[blockIdx.x] = best;
}

// Wrong: the threads take turns.
// Fails with: barriers
__global__ void block_max(const float* in, float* out, int n) {
  __shared__ float part[BLOCK];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  part[t] = in[min(i, n - 1)];
  __syncthreads();
  for (int turn = 1; turn < BLOCK; turn++) {
    if (t == turn) part[0] = fmaxf(part[0], part[t]);
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = part[0];
}

// Wrong: every thread makes an atomic.
// Fails with: shared atomics
__global__ void block_max(const float* in, float* out, int n) {
  __shared__ unsigned best;
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (threadIdx.x == 0) best = ~0u;
  __syncthreads();
  if (i < n) atomicMin(&best, __float_as_uint(in[i]));
  __syncthreads();
  if (threadIdx.x == 0) out[blockIdx.x] = __uint_as_float(best);
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void block_max(const float* in, float* out, int n) {}

// Wrong: padded with a number that only seems low enough.
// Fails with: WRONG, element 4 is -1.00000002e+30
__global__ void block_max(const float* in, float* out, int n) {
  __shared__ float part[BLOCK];
  int t = threadIdx.x, i = blockIdx.x * BLOCK + t;
  part[t] = i < n ? in[i] : -1e30f;
  __syncthreads();
  for (int half = BLOCK / 2; half > 0; half /= 2) {
    if (t < half) part[t] = fmaxf(part[t], part[t + half]);
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = part[0];
}
