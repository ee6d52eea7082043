// Right: adding an element to itself.
__global__ void twice(float* x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    x[i] = x[i] + x[i];
}

// Right: a run for each block, dealt among its threads.
__global__ void twice(float* x, int n) {
  int share = (n + gridDim.x - 1) / gridDim.x, end = min(n, (int)(blockIdx.x + 1) * share);
  for (int i = blockIdx.x * share + threadIdx.x; i < end; i += blockDim.x) x[i] *= 2;
}

// Wrong: one block does it all.
// Fails with: threads that do any work
__global__ void twice(float* x, int n) {
  if (blockIdx.x > 0) return;
  for (int i = threadIdx.x; i < n; i += blockDim.x) x[i] *= 2;
}

// Wrong: neighbouring elements go to different blocks.
// Fails with: sectors
__global__ void twice(float* x, int n) {
  for (int i = threadIdx.x * gridDim.x + blockIdx.x; i < n; i += gridDim.x * blockDim.x) x[i] *= 2;
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void twice(float* x, int n) {}
