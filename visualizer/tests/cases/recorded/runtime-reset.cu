// What a reset takes away, and what it leaves.
#include "runtime/probe.h"
__device__ int counter = 5;
__device__ int zeroed[2];
__device__ int* pointer = &counter;
__constant__ float weights[2] = {1.5f, 2.5f};
__global__ void change() {
  ++counter;
  zeroed[1] = 9;
  pointer = (int*)malloc(1 << 20);
}
__global__ void show() { printf("%d %d %d %.1f\n", counter, zeroed[1], pointer == &counter, weights[1]); }
int main() {
  char *device, *pinned, *host = (char*)calloc(1 << 20, 1);
  const float other[2] = {7, 8};
  cudaMalloc(&device, 16);
  cudaMallocHost(&pinned, 16);
  PROBE(cudaHostRegister(host, 4096, 0));
  PROBE(cudaSetDeviceFlags(cudaDeviceScheduleBlockingSync));
  PROBE(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
  PROBE(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 32 << 20));
  PROBE(cudaDeviceSetLimit(cudaLimitPrintfFifoSize, 16 << 20));
  PROBE(cudaFuncSetAttribute(show, cudaFuncAttributeMaxDynamicSharedMemorySize, 65536));
  PROBE(cudaFuncSetAttribute(show, cudaFuncAttributePreferredSharedMemoryCarveout, 50));
  PROBE(cudaMemcpyToSymbol(weights, other, sizeof other));
  change<<<1, 1>>>();
  show<<<1, 1>>>();
  PROBE(cudaDeviceReset());

  cudaPointerAttributes where;
  PROBE(cudaPointerGetAttributes(&where, device));
  SHOW(where.type);
  PROBE(cudaPointerGetAttributes(&where, host));
  SHOW(where.type);
  PROBE(cudaFree(device));
  PROBE(cudaFreeHost(pinned));
  PROBE(cudaHostUnregister(host));
  unsigned flags;
  PROBE(cudaGetDeviceFlags(&flags));
  SHOW(flags);
  cudaFuncCache cache;
  PROBE(cudaDeviceGetCacheConfig(&cache));
  SHOW(cache);
  size_t limit;
  PROBE(cudaDeviceGetLimit(&limit, cudaLimitMallocHeapSize));
  SHOW(limit);
  PROBE(cudaDeviceGetLimit(&limit, cudaLimitPrintfFifoSize));
  SHOW(limit);
  PROBE(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
  cudaFuncAttributes attributes;
  PROBE(cudaFuncGetAttributes(&attributes, show));
  SHOW(attributes.maxDynamicSharedSizeBytes);
  SHOW(attributes.preferredShmemCarveout);
  show<<<1, 1>>>();
  PROBE(cudaDeviceSynchronize());
}
