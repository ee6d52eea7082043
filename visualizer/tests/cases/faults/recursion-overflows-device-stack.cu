// A thread's stack is 1 KiB unless the host raises it, and 200 calls of 128 bytes or more do not fit.
// also: uninitialized-read
#include <cstdio>
__device__ __noinline__ int descend(int depth, const int* above) {
  int path[32];
  for (int i = 0; i < 32; i++) path[i] = (above[(i + depth) % 32] + i) % 100;
  if (depth == 0) return path[0];
  return descend(depth - 1, path) + path[depth % 32];  // expect-error: stack-overflow
}
__global__ void walk(int depth, int* out) {
  int start[32] = {};
  *out = descend(depth, start);
}
int main() {
#ifdef FIXED
  cudaDeviceSetLimit(cudaLimitStackSize, 64 * 1024);
#endif
  int *out, result = 0;
  cudaMalloc(&out, sizeof(int));
  walk<<<1, 1>>>(200, out);
  cudaError_t status = cudaMemcpy(&result, out, sizeof result, cudaMemcpyDeviceToHost);
  printf("%s %d\n", cudaGetErrorName(status), result);
  return cudaFree(out);
}
