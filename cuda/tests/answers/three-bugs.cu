// Right: adding up in shared memory, and then a tree.
__global__ void row_means(const float* in, float* out, int cols) {
  __shared__ float part[BLOCK];
  int t = threadIdx.x;
  part[t] = 0;
  for (int col = t; col < cols; col += BLOCK) part[t] += in[blockIdx.x * cols + col];
  for (int half = BLOCK / 2; half > 0; half /= 2) {
    __syncthreads();
    if (t < half) part[t] += part[t + half];
  }
  if (t == 0) out[blockIdx.x] = part[0] / cols;
}

// Right: shuffles.
__global__ void row_means(const float* in, float* out, int cols) {
  float sum = 0;
  for (int col = threadIdx.x; col <= cols - 1; col += BLOCK) sum += in[blockIdx.x * cols + col];
  for (int gap = BLOCK / 2; gap > 0; gap /= 2) sum += __shfl_xor_sync(0xffff, sum, gap);
  if (threadIdx.x == 0) out[blockIdx.x] = sum / cols;
}

// Wrong: thread 0 loops.
// Fails with: threads that do any work
__global__ void row_means(const float* in, float* out, int cols) {
  if (threadIdx.x > 0) return;
  float sum = 0;
  for (int col = 0; col < cols; col++) sum += in[blockIdx.x * cols + col];
  out[blockIdx.x] = sum / cols;
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void row_means(const float* in, float* out, int cols) {}
