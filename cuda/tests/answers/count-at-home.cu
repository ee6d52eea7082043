// Right: thread 0 clears and sends the counters.
__global__ void count_digits(const int* digits, int* counts, int n) {
  __shared__ int own[10];
  for (int d = 0; threadIdx.x == 0 && d < 10; d++) own[d] = 0;
  __syncthreads();
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(own + digits[i], 1);
  __syncthreads();
  for (int d = 0; threadIdx.x == 0 && d < 10; d++) {
    if (own[d] > 0) atomicAdd(counts + d, own[d]);
  }
}

// Right: a barrier that counts.
__global__ void count_digits(const int* digits, int* counts, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  for (int d = 0; d < 10; d++) {
    int found = __syncthreads_count(i < n && digits[i] == d);
    if (threadIdx.x == d) atomicAdd(&counts[d], found);
  }
}

// Wrong: one thread does it all.
// Fails with: threads that do any work
__global__ void count_digits(const int* digits, int* counts, int n) {
  if (blockIdx.x + threadIdx.x > 0) return;
  for (int i = 0; i < n; i++) counts[digits[i]]++;
}

// Wrong: ten threads each read everything.
// Fails with: threads that do any work
__global__ void count_digits(const int* digits, int* counts, int n) {
  if (blockIdx.x > 0 || threadIdx.x >= 10) return;
  for (int i = 0; i < n; i++) counts[threadIdx.x] += digits[i] == threadIdx.x;
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void count_digits(const int* digits, int* counts, int n) {}
