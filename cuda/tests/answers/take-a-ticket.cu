// Right: one line, with another atomic.
__global__ void keep_large(const float* in, float* out, int* count, int n, float limit) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n && in[i] > limit) out[atomicInc((unsigned*)count, n)] = in[i];
}

// Right: one global ticket for each block.
__global__ void keep_large(const float* in, float* out, int* count, int n, float limit) {
  __shared__ int kept, first;
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (threadIdx.x == 0) kept = 0;
  __syncthreads();
  int place = i < n && in[i] > limit ? atomicAdd(&kept, 1) : -1;
  __syncthreads();
  if (threadIdx.x == 0) first = atomicAdd(count, kept);
  __syncthreads();
  if (place >= 0) out[first + place] = in[i];
}

// Wrong: one thread does it all.
// Fails with: threads that do any work
__global__ void keep_large(const float* in, float* out, int* count, int n, float limit) {
  if (blockIdx.x + threadIdx.x > 0) return;
  for (int i = 0; i < n; i++) {
    if (in[i] > limit) out[(*count)++] = in[i];
  }
}

// Wrong: each thread counts all that come before it.
// Fails with: busiest thread
__global__ void keep_large(const float* in, float* out, int* count, int n, float limit) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n) return;
  int before = 0;
  for (int j = 0; j < i; j++) before += in[j] > limit;
  if (in[i] > limit) out[before] = in[i];
  if (i == n - 1) *count = before + (in[i] > limit);
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void keep_large(const float* in, float* out, int* count, int n, float limit) {}
