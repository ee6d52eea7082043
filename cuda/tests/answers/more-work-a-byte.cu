// Right: x[i] in the loop, which nvcc loads once.
__global__ void iterate(const float* x, float* out, int n, int steps) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float y = 0;
  for (int step = 0; step < steps; step++) y = y * x[i] / 16 + 1;
  out[i] = y;
}

// Wrong: a store in every step.
// Fails with: budget
__global__ void iterate(const float* x, float* out, int n, int steps) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float y = 0;
  for (int step = 0; step < steps; step++) out[i] = y = y * x[i] / 16 + 1;
}

// Right: counting down.
__global__ void iterate(const float* x, float* out, int n, int steps) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    float value = x[i], y = 0;
    while (steps--) y = y * value / 16 + 1;
    out[i] = y;
  }
}

// Right: the series term by term.
__global__ void iterate(const float* x, float* out, int n, int steps) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float ratio = x[i] / 16, term = 1, sum = 0;
  for (int step = 0; step < steps; step++, term *= ratio) sum += term;
  out[i] = sum;
}

// Wrong: one thread does it all.
// Fails with: threads that do any work
__global__ void iterate(const float* x, float* out, int n, int steps) {
  if (blockIdx.x + threadIdx.x > 0) return;
  for (int i = 0; i < n; i++) {
    float value = x[i], y = 0;
    for (int step = 0; step < steps; step++) y = y * value / 16 + 1;
    out[i] = y;
  }
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void iterate(const float* x, float* out, int n, int steps) {}
