// Every `extern __shared__` array starts at the same address, so the second overwrites the first.
#include <cstdio>
__global__ void spread(int* out) {
  extern __shared__ int low[];
#ifdef FIXED
  int* high = low + blockDim.x;
#else
  extern __shared__ int high[];
#endif
  int t = threadIdx.x;
  low[t] = t;
  high[t] = t + 10;  // expect-warning: overlapping-shared
  __syncthreads();
  out[t] = high[t] - low[t];
}
int main() {
  int *out, first;
  cudaMalloc(&out, 32 * sizeof(int));
  spread<<<1, 32, 64 * sizeof(int)>>>(out);
  cudaMemcpy(&first, out, sizeof first, cudaMemcpyDeviceToHost);
  printf("%d\n", first);
  return cudaFree(out);
}
