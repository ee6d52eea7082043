// Every extern __shared__ array starts at the same address, so the second overwrites the first.
#include <stdio.h>

// [kernel]
__global__ void spread() {
  extern __shared__ int low[];
#ifdef FIXED
  int* high = low + blockDim.x;
#else
  extern __shared__ int high[];
#endif
  int t = threadIdx.x;
  low[t] = t;
  high[t] = t + 10;  // expect: overlapping-shared
  __syncthreads();
  if (t == 0) printf("the gap is %d, and should be 10\n", high[1] - low[1]);
}
// [/kernel]

int main() {
  const int n = 32;
  spread<<<1, n, 2 * n * sizeof(int)>>>();
  cudaDeviceSynchronize();
}
