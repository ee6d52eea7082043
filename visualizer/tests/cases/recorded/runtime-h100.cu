// The sizes and rates of the H100 with 80 GB of HBM3.
#include "runtime/probe.h"
int attribute(cudaDeviceAttr which) {
  int value = 77;
  cudaDeviceGetAttribute(&value, which, 0);
  return value;
}
#define ATTRIBUTE(name) printf("%s (%d) = %d\n", #name, (int)name, attribute(name))
int main() {
  cudaDeviceProp p;
  PROBE(cudaGetDeviceProperties(&p, 0));
  ATTRIBUTE(cudaDevAttrMemoryClockRate);
  ATTRIBUTE(cudaDevAttrGlobalMemoryBusWidth); SHOW(p.memoryBusWidth);
  ATTRIBUTE(cudaDevAttrL2CacheSize); SHOW(p.l2CacheSize);
  ATTRIBUTE(cudaDevAttrMaxPersistingL2CacheSize); SHOW(p.persistingL2CacheMaxSize);
  SHOW(p.totalGlobalMem);
  size_t free, total, limit;
  PROBE(cudaMemGetInfo(&free, &total)); SHOW(total);
  PROBE(cudaDeviceGetLimit(&limit, cudaLimitPersistingL2CacheSize)); SHOW(limit);
  PROBE(cudaDeviceSetLimit(cudaLimitPersistingL2CacheSize, 1));
  PROBE(cudaDeviceGetLimit(&limit, cudaLimitPersistingL2CacheSize)); SHOW(limit);
}
