// Right: three statements, which nvcc joins.
__global__ void adjust(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  x[i] -= 0.5f;
  x[i] *= 3;
  x[i] = fmaxf(x[i], 0);
}
void adjust_all(float* x, int n) { adjust<<<(n + 63) / 64, 64>>>(x, n); }

// Right: a fixed grid that strides.
__global__ void adjust(float* x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    x[i] = fmaxf(3 * (x[i] - 0.5f), 0);
}
void adjust_all(float* x, int n) { adjust<<<4, 128>>>(x, n); }

// Right: a step at a time, in a register.
__global__ void adjust(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  float v = x[i];
  v -= 0.5f;
  v *= 3;
  x[i] = v < 0 ? 0 : v;
}
void adjust_all(float* x, int n) { adjust<<<n / 256 + 1, 256>>>(x, n); }

// Wrong: one thread does it all.
// Fails with: threads in a block
__global__ void adjust(float* x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    x[i] = fmaxf(3 * (x[i] - 0.5f), 0);
}
void adjust_all(float* x, int n) { adjust<<<1, 1>>>(x, n); }

// Wrong: one warp does it all.
// Fails with: threads that do any work
__global__ void adjust(float* x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    x[i] = fmaxf(3 * (x[i] - 0.5f), 0);
}
void adjust_all(float* x, int n) { adjust<<<1, 32>>>(x, n); }

// Wrong: a block for each element.
// Fails with: threads in a block
__global__ void adjust(float* x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    x[i] = fmaxf(3 * (x[i] - 0.5f), 0);
}
void adjust_all(float* x, int n) { adjust<<<n, 1>>>(x, n); }

// Wrong: one block for all.
// Fails with: [invalid-launch]
__global__ void adjust(float* x, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    x[i] = fmaxf(3 * (x[i] - 0.5f), 0);
}
void adjust_all(float* x, int n) { adjust<<<1, n>>>(x, n); }

// Wrong: it does nothing.
// Fails with: WRONG
void adjust_all(float* x, int n) {}

// Wrong: a fixed grid, with no loop.
// Fails with: WRONG
__global__ void adjust(float* x, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) x[i] = fmaxf((x[i] - 0.5f) * 3, 0);
}
void adjust_all(float* x, int n) { adjust<<<64, 1024>>>(x, n); }
