// __restrict__ promises that `in` and `out` are different arrays, and the launch passes one array as both.
#include <cstdio>
#ifdef FIXED
__global__ void bump(const int* in, int* out, int* seen) {
#else
__global__ void bump(const int* __restrict__ in, int* __restrict__ out, int* __restrict__ seen) {
#endif
  int i = threadIdx.x;
  out[i] = in[i] + 1;  // expect-warning: aliased-restrict
  seen[i] = in[i];
}
int main() {
  int *values, *seen, first;
  cudaMalloc(&values, 32 * sizeof(int));
  cudaMalloc(&seen, 32 * sizeof(int));
  cudaMemset(values, 0, 32 * sizeof(int));
  bump<<<1, 32>>>(values, values, seen);
  cudaMemcpy(&first, seen, sizeof first, cudaMemcpyDeviceToHost);
  printf("%d\n", first);
  cudaFree(values);
  return cudaFree(seen);
}
