// The dot product of two vectors of 12 million doubles.

// Every product is added to the total atomically.
__global__ void atomic_each(const double* a, const double* b, double* total, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) atomicAdd(total, a[i] * b[i]);
}

// Each thread sums a run of neighbouring products.
__global__ void runs(const double* a, const double* b, double* total, int n, int run) {
  int first = (blockIdx.x * blockDim.x + threadIdx.x) * run;
  double sum = 0;
  for (int i = first; i < min(first + run, n); i++) sum += a[i] * b[i];
  atomicAdd(total, sum);
}

// A grid-stride loop in only 32 blocks, then a tree in shared memory.
__global__ void few_blocks(const double* a, const double* b, double* partial, int n) {
  __shared__ double cache[256];
  double sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    sum += a[i] * b[i];
  cache[threadIdx.x] = sum;
  __syncthreads();
  for (int half = blockDim.x / 2; half > 0; half /= 2) {
    if (threadIdx.x < half) cache[threadIdx.x] += cache[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x == 0) partial[blockIdx.x] = cache[0];
}

// A full grid, shuffles, and an atomic for each warp.
__global__ void shuffles(const double* a, const double* b, double* total, int n) {
  double sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
    sum += a[i] * b[i];
  for (int offset = 16; offset > 0; offset /= 2) sum += __shfl_down_sync(0xffffffff, sum, offset);
  if (threadIdx.x % 32 == 0) atomicAdd(total, sum);
}

int main() {
  const int n = 12000000;
  double *a, *b, *sums;
  cudaMalloc(&a, n * sizeof(double));
  cudaMalloc(&b, n * sizeof(double));
  cudaMalloc(&sums, 64 * sizeof(double));
  cudaMemset(a, 0x3f, n * sizeof(double));
  cudaMemset(b, 0x3f, n * sizeof(double));
  cudaMemset(sums, 0, 64 * sizeof(double));
  atomic_each<<<(n + 255) / 256, 256>>>(a, b, sums, n);
  runs<<<(n + 25599) / 25600, 256>>>(a, b, sums + 1, n, 100);
  few_blocks<<<32, 256>>>(a, b, sums + 32, n);
  shuffles<<<1024, 256>>>(a, b, sums + 2, n);
  cudaFree(a);
  cudaFree(b);
  cudaFree(sums);
}
