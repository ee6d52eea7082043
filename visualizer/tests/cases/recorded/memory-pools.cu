// What pools reserve, use and give back.
#include <cstdint>
#include "runtime/probe.h"
void show(cudaMemPool_t pool) {
  uint64_t values[4];
  for (int i = 0; i < 4; ++i)
    cudaMemPoolGetAttribute(pool, cudaMemPoolAttr(cudaMemPoolAttrReservedMemCurrent + i), values + i);
  printf("  reserved %d MiB (at most %d), used %d (at most %d)\n", int(values[0] >> 20),
         int(values[1] >> 20), (int)values[2], (int)values[3]);
}
int main() {
  cudaMemPool_t first, pool, current;
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  char *a, *b;
  uint64_t bytes = 7;
  int flag = 7;
  PROBE(cudaDeviceGetDefaultMemPool(&first, 1));
  PROBE(cudaDeviceGetDefaultMemPool(&first, 0)), show(first);
  PROBE(cudaMemPoolGetAttribute(first, cudaMemPoolAttrReleaseThreshold, &bytes)), SHOW(bytes);
  PROBE(cudaMemPoolGetAttribute(first, cudaMemPoolReuseAllowOpportunistic, &flag)), SHOW(flag);
  flag = 0;
  PROBE(cudaMemPoolSetAttribute(first, cudaMemPoolReuseAllowOpportunistic, &flag));
  PROBE(cudaMemPoolGetAttribute(first, cudaMemPoolReuseAllowOpportunistic, &flag)), SHOW(flag);
  PROBE(cudaMallocAsync(&a, 1000, stream)), show(first);
  PROBE(cudaMallocAsync(&b, 40 << 20, stream)), show(first);
  PROBE(cudaFreeAsync(b, stream)), show(first);
  PROBE(cudaStreamSynchronize(stream)), show(first);
  PROBE(cudaFreeAsync(a, stream)), show(first);
  PROBE(cudaDeviceSynchronize()), show(first);
  bytes = UINT64_MAX;
  PROBE(cudaMemPoolSetAttribute(first, cudaMemPoolAttrReleaseThreshold, &bytes));
  cudaMallocAsync(&a, 100 << 20, stream), cudaFreeAsync(a, stream);
  PROBE(cudaStreamSynchronize(stream)), show(first);
  PROBE(cudaMemPoolTrimTo(first, 40 << 20)), show(first);
  PROBE(cudaMemPoolTrimTo(first, 0)), show(first);
  PROBE(cudaMemPoolSetAttribute(first, cudaMemPoolAttrUsedMemHigh, &bytes));
  bytes = 0;
  PROBE(cudaMemPoolSetAttribute(first, cudaMemPoolAttrUsedMemCurrent, &bytes));
  PROBE(cudaMemPoolSetAttribute(first, cudaMemPoolAttrUsedMemHigh, &bytes));
  PROBE(cudaMemPoolSetAttribute(first, cudaMemPoolAttrReservedMemHigh, &bytes)), show(first);
  PROBE(cudaMemPoolGetAttribute(first, (cudaMemPoolAttr)0, &bytes));
  PROBE(cudaMemPoolDestroy(first));

  cudaMemPoolProps properties = {};
  PROBE(cudaMemPoolCreate(&pool, &properties));
  properties.allocType = cudaMemAllocationTypePinned;
  PROBE(cudaMemPoolCreate(&pool, &properties));
  properties.location = {cudaMemLocationTypeDevice, 1};
  PROBE(cudaMemPoolCreate(&pool, &properties));
  properties.location.id = 0;
  properties.maxSize = 64 << 20;
  PROBE(cudaMemPoolCreate(&pool, &properties));
  PROBE(cudaMallocFromPoolAsync(&a, 4096, pool, stream)), show(pool), show(first);
  PROBE(cudaMallocFromPoolAsync(&b, 16, nullptr, stream));
  PROBE(cudaDeviceSetMemPool(0, pool));
  PROBE(cudaDeviceGetMemPool(&current, 0)), SHOW(current == pool);
  PROBE(cudaMallocAsync(&b, 512, stream)), show(pool);
  cudaStreamSynchronize(stream);
  PROBE(cudaFree(b));
  PROBE(cudaMallocAsync(&b, 100 << 20, pool, stream));
  cudaMemAccessDesc access = {properties.location, cudaMemAccessFlagsProtReadWrite};
  PROBE(cudaMemPoolSetAccess(pool, &access, 1));
  PROBE(cudaMemPoolGetAccess(&access.flags, pool, &access.location)), SHOW(access.flags);
  PROBE(cudaMemPoolDestroy(pool));
  PROBE(cudaDeviceGetMemPool(&current, 0)), SHOW(current == first);
  PROBE(cudaFreeAsync(a, stream));
  PROBE(cudaDeviceSynchronize());
}
