// Right: an early return.
__global__ void twice(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  x[i] = x[i] + x[i];
}

// Right: a grid-stride loop.
__global__ void twice(float* x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) x[i] *= 2;
}

// Wrong: one thread does it all.
// Fails with: threads that do any work
__global__ void twice(float* x, int n) {
  if (blockIdx.x + threadIdx.x > 0) return;
  for (int i = 0; i < n; i++) x[i] *= 2;
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void twice(float* x, int n) {}
