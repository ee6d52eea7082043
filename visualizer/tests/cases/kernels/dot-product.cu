#define THREADS 128
__global__ void dot(const float* a, const float* b, float* result, int n) {
  __shared__ float cache[THREADS];
  float sum = 0;
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) sum += a[i] * b[i];
  cache[threadIdx.x] = sum;
  __syncthreads();
  for (int s = THREADS / 2; s > 0; s >>= 1) {
    if (threadIdx.x < s) cache[threadIdx.x] += cache[threadIdx.x + s];
    __syncthreads();
  }
#ifdef FIXED
  if (threadIdx.x == 0) atomicAdd(result, cache[0]);
#else
  if (threadIdx.x == 0) *result += cache[0];  // expect: race
#endif
}
