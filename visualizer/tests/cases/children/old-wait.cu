// Before CUDA 12 a kernel could wait for its children. Its shared memory outlasts theirs.
// out: 496 1520
// schedules: 2
#include <cstdio>
__global__ void sum(int* x, int n, int* result) {
  extern __shared__ int kept[];
  int* own = x + blockIdx.x * n;
  kept[threadIdx.x] = n;
  own[threadIdx.x] += own[threadIdx.x + n / 2];
  __syncthreads();
  if (threadIdx.x == 0 && n > 2) {
    sum<<<1, n / 4, n>>>(own, n / 2, nullptr);
    cudaDeviceSynchronize();  // expect-note: removed-call
  }
  __syncthreads();
  if (result && threadIdx.x == n / 2 - 1) result[blockIdx.x] = own[0] + kept[0] - n;
}
int main() {
  int host[64], *x, *result;
  for (int i = 0; i < 64; ++i) host[i] = i;
  if (cudaDeviceSetLimit(cudaLimitDevRuntimeSyncDepth, 8) != cudaSuccess) return 1;
  cudaMalloc(&x, sizeof host), cudaMalloc(&result, 8);
  cudaMemcpy(x, host, sizeof host, cudaMemcpyHostToDevice);
  sum<<<2, 16, 64>>>(x, 32, result);
  cudaMemcpy(host, result, 8, cudaMemcpyDeviceToHost);
  printf("%d %d\n", host[0], host[1]);
  cudaFree(x), cudaFree(result);
}
