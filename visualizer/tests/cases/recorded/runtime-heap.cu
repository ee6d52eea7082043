// The kernels' heap: what fits, that a free makes room, and that blocks outlive their launch.
#include <initializer_list>
#include "runtime/probe.h"
__device__ char* kept;
__device__ unsigned granted;
__global__ void ask(size_t bytes) {
  void* block = malloc(bytes);
  printf("%llu bytes: %s\n", (unsigned long long)bytes, block ? "granted" : "null");
  free(block);
}
__global__ void keep(size_t bytes) { kept = new char[bytes]; printf("new: %s\n", kept ? "granted" : "null"); }
__global__ void drop() { delete[] kept; }
__global__ void crowd() { if (malloc(4)) atomicAdd(&granted, 1); }
unsigned count_granted(int blocks) {
  unsigned count;
  crowd<<<blocks, 256>>>();
  cudaMemcpyFromSymbol(&count, granted, sizeof count);
  return count;
}
int main() {
  for (size_t bytes : {0, 1, 7 << 20, 8000000, 8 << 20}) ask<<<1, 1>>>(bytes);
  keep<<<1, 1>>>(16 << 20);
  keep<<<1, 1>>>(5 << 20);
  ask<<<1, 1>>>(5 << 20);
  drop<<<1, 1>>>();
  ask<<<1, 1>>>(5 << 20);
  PROBE(cudaDeviceSynchronize());
  PROBE(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 8 << 20));
  PROBE(cudaDeviceReset());
  SHOW(count_granted(300));
  SHOW(count_granted(100) < 400 * 256);
  PROBE(cudaDeviceReset());
  PROBE(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 64 << 20));
  keep<<<1, 1>>>(32 << 20);
  char* block;
  PROBE(cudaMemcpyFromSymbol(&block, kept, sizeof block));
  PROBE(cudaMemset(block, 0, 4));
  PROBE(cudaMemcpy(block, "abc", 4, cudaMemcpyHostToDevice));
}
