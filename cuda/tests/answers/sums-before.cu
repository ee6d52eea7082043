// Right: up the tree and down again.
__global__ void sums_before(const float* in, float* out, int n) {
  __shared__ float s[512];
  int t = threadIdx.x, size = 1;
  while (size < n) size *= 2;
  for (int i = t; i < size; i += n) s[i] = i < n ? in[i] : 0;
  for (int gap = 1; gap < size; gap *= 2) {
    __syncthreads();
    int i = 2 * gap * (t + 1) - 1;
    if (i < size) s[i] += s[i - gap];
  }
  __syncthreads();
  if (t == 0) s[size - 1] = 0;
  for (int gap = size / 2; gap > 0; gap /= 2) {
    __syncthreads();
    int i = 2 * gap * (t + 1) - 1;
    if (i >= size) continue;
    float left = s[i - gap];
    s[i - gap] = s[i];
    s[i] += left;
  }
  __syncthreads();
  out[t] = s[t];
}

// Right: shuffles, and then the totals of the warps.
__global__ void sums_before(const float* in, float* out, int n) {
  __shared__ float totals[16];
  int t = threadIdx.x, lanes = min(32, n - t / 32 * 32);
  float own = in[t], sum = own;
  for (int step = 1; step < 32; step *= 2) {
    float left = __shfl_up_sync(~0u >> (32 - lanes), sum, step);
    if (t % 32 >= step) sum += left;
  }
  if (t % 32 == 31) totals[t / 32] = sum;
  __syncthreads();
  for (int warp = 0; warp < t / 32; warp++) sum += totals[warp];
  out[t] = sum - own;
}

// Wrong: thread 0 loops over shared memory.
// Fails with: busiest thread
__global__ void sums_before(const float* in, float* out, int n) {
  __shared__ float s[512];
  int t = threadIdx.x;
  s[t] = in[t];
  __syncthreads();
  float sum = 0;
  for (int i = 0; t == 0 && i < n; i++) {
    out[i] = sum;
    sum += s[i];
  }
}

// Wrong: every thread loops over shared memory.
// Fails with: busiest thread
__global__ void sums_before(const float* in, float* out, int n) {
  __shared__ float s[512];
  int t = threadIdx.x;
  s[t] = in[t];
  __syncthreads();
  float sum = 0;
  for (int i = 0; i < t; i++) sum += s[i];
  out[t] = sum;
}

// Wrong: the threads take turns.
// Fails with: barriers
__global__ void sums_before(const float* in, float* out, int n) {
  __shared__ float s[512];
  int t = threadIdx.x;
  s[t] = in[t];
  __syncthreads();
  for (int turn = 1; turn < n; turn++) {
    if (t == turn) s[t] += s[t - 1];
    __syncthreads();
  }
  out[t] = t > 0 ? s[t - 1] : 0;
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void sums_before(const float* in, float* out, int n) {}
