// Only a tail launch sees what a child wrote.
// message: cudaStreamTailLaunch
// message: by its parent kernel
#include <cstdio>
__device__ int result;
__global__ void child() { result = 42; }  // expect: race
__global__ void print() { printf("%d\n", result); }
__global__ void parent() {
  child<<<1, 1>>>();
#ifdef FIXED
  print<<<1, 1, 0, cudaStreamTailLaunch>>>();
#else
  printf("%d\n", result);
#endif
}
int main() {
  parent<<<1, 1>>>();
  cudaDeviceSynchronize();
}
