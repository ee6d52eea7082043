// Right: guarding the count of elements.
__global__ void negate_fourths(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < (n + 3) / 4) x[i << 2] *= -1;
}

// Right: packed inside each block.
__global__ void negate_fourths(float* x, int n) {
  int i = blockIdx.x * blockDim.x + 4 * threadIdx.x;
  if (threadIdx.x < blockDim.x / 4 && i < n) x[i] = -x[i];
}

// Wrong: one warp does it all.
// Fails with: threads that do any work
__global__ void negate_fourths(float* x, int n) {
  if (blockIdx.x > 0 || threadIdx.x >= 32) return;
  for (int i = 4 * threadIdx.x; i < n; i += 128) x[i] = -x[i];
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void negate_fourths(float* x, int n) {}
