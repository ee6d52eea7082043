// A thread has 1 KiB of stack, and every call that is still open keeps a piece of it.
#include <stdio.h>

// [kernel]
__device__ float harmonic(int n) {
  if (n == 0) return 0;
  return harmonic(n - 1) + 1.0f / n;  // expect: stack-overflow
}

__global__ void print_harmonic(int n) { printf("%.3f\n", harmonic(n)); }
// [/kernel]

int main() {
  // [launch]
#ifdef FIXED
  cudaDeviceSetLimit(cudaLimitStackSize, 32 * 1024);
#endif
  print_harmonic<<<1, 1>>>(200);
  // [/launch]
  printf("%s\n", cudaGetErrorString(cudaDeviceSynchronize()));
}
