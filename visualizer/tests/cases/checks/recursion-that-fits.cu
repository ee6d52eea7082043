// On an H200, `mix` faults from a depth of 64 and, with 4 KiB, from 256. nvcc makes a loop of `sum`.
// out: 125250 0 0 700
#include <cstdio>
__device__ int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }
__device__ int mix(int n) {
  return n == 0 ? 1 : (mix(n - 1) * 3 + n) % 1001;  // expect-error: stack-overflow
}
__global__ void add_up(int n) { printf("%d", sum(n)); }
__global__ void descend(int n, int* out) { *out = mix(n); }

int main() {
  int* out;
  cudaMalloc(&out, sizeof(int));
  add_up<<<1, 1>>>(500);
  descend<<<1, 1>>>(63, out);
  printf(" %d", cudaDeviceSynchronize());
  cudaDeviceSetLimit(cudaLimitStackSize, 4096);
  descend<<<1, 1>>>(255, out);
  printf(" %d", cudaDeviceSynchronize());
  descend<<<1, 1>>>(260, out);
  printf(" %d\n", cudaDeviceSynchronize());
}
