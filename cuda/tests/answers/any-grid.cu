// Right: a run of elements for each thread.
__global__ void increment(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int share = (n - 1) / (gridDim.x * blockDim.x) + 1;
  for (int j = i * share; j < min(n, (i + 1) * share); j++) x[j]++;
}

// Right: a while loop.
__global__ void increment(float* x, int n) {
  size_t i = threadIdx.x + (size_t)blockDim.x * blockIdx.x;
  while (i < n) {
    x[i] = x[i] + 1;
    i += blockDim.x * gridDim.x;
  }
}

// Wrong: one thread does it all.
// Fails with: threads that do any work
__global__ void increment(float* x, int n) {
  if (blockIdx.x + threadIdx.x > 0) return;
  for (int i = 0; i < n; i++) x[i] += 1;
}

// Wrong: one block does it all.
// Fails with: threads that do any work
__global__ void increment(float* x, int n) {
  if (blockIdx.x > 0) return;
  for (int i = threadIdx.x; i < n; i += blockDim.x) x[i] += 1;
}

// Wrong: thread 0 takes all that is left over.
// Fails with: busiest thread
__global__ void increment(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] += 1;
  for (int j = gridDim.x * blockDim.x; i == 0 && j < n; j++) x[j] += 1;
}

// Wrong: a stride of 0.
// Fails with: this loop never ends
__global__ void increment(float* x, int n) {
  int step = blockDim.x / 32 * gridDim.x;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += step) x[i] += 1;
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void increment(float* x, int n) {}
