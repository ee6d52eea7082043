// Right: scattering.
__global__ void reverse(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  out[n - i - 1] = in[i];
}

// Right: half of the threads take a pair each.
__global__ void reverse(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int j = n - 1 - i;
  if (i > j) return;
  out[i] = in[j];
  if (i < j) out[j] = in[i];
}

// Wrong: one thread does it all.
// Fails with: threads that do any work
__global__ void reverse(const float* in, float* out, int n) {
  if (blockIdx.x + threadIdx.x > 0) return;
  for (int i = 0; i < n; i++) out[i] = in[n - 1 - i];
}

// Wrong: thread 0 of each block loops.
// Fails with: threads that do any work
__global__ void reverse(const float* in, float* out, int n) {
  if (threadIdx.x > 0) return;
  for (int i = blockIdx.x * blockDim.x; i < (blockIdx.x + 1) * blockDim.x && i < n; i++)
    out[i] = in[n - 1 - i];
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void reverse(const float* in, float* out, int n) {}

// Right: its own ceil_div, in an exercise whose check rounds up too.
__device__ int ceil_div(int a, int b) { return (a + b - 1) / b; }
__global__ void reverse(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (blockIdx.x < ceil_div(n, blockDim.x) && i < n) out[i] = in[n - 1 - i];
}
