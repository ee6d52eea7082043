// Choosing the device, its flags, peers and limits.
#include <initializer_list>
#include "runtime/probe.h"
__global__ void greet() { printf("hello\n"); }
void try_limit(int limit, size_t value) {
  size_t kept = 77;
  const int set = cudaDeviceSetLimit((cudaLimit)limit, value);
  const int got = cudaDeviceGetLimit(&kept, (cudaLimit)limit);
  printf("limit %d = %zu -> %d, then %zu (%d)\n", limit, value, set, kept, got);
  cudaGetLastError();
}
int main() {
  int n = 77;
  size_t bytes = 77, total = 77;
  unsigned flags = 77;
  cudaDeviceProp properties = {};
  PROBE(cudaGetDeviceCount(&n)); SHOW(n);
  PROBE(cudaGetDevice(&n)); SHOW(n);
  PROBE(cudaDriverGetVersion(&n)); SHOW(n);
  PROBE(cudaRuntimeGetVersion(&n)); SHOW(n);
  PROBE(cudaChooseDevice(&n, &properties)); SHOW(n);
  PROBE(cudaSetDevice(-1));
  PROBE(cudaInitDevice(1, 0, 0));
  PROBE(cudaInitDevice(0, 0, 2));
  PROBE(cudaInitDevice(0, 0x7fff, 0));
  PROBE(cudaInitDevice(0, 0x7fff, cudaInitDeviceFlagsAreValid));
  PROBE(cudaInitDevice(0, cudaDeviceScheduleYield, cudaInitDeviceFlagsAreValid));
  PROBE(cudaGetDeviceFlags(&flags)); SHOW(flags);
  for (unsigned asked : {1, 2, 3, 4, 5, 7, 8, 0x10, 0x20, 0x40, 0x80, 0x100, 0x1c, 0}) {
    SHOW(asked);
    PROBE(cudaSetDeviceFlags(asked));
    cudaGetDeviceFlags(&flags); SHOW(flags);
  }
  PROBE(cudaGetDeviceProperties(&properties, 1));
  PROBE(cudaGetDeviceProperties(&properties, -1));
  n = 77;
  PROBE(cudaDeviceGetAttribute(&n, cudaDevAttrWarpSize, 1)); SHOW(n);
  PROBE(cudaDeviceGetAttribute(&n, (cudaDeviceAttr)0, 0)); SHOW(n);
  PROBE(cudaDeviceGetAttribute(&n, (cudaDeviceAttr)255, 0)); SHOW(n);
  PROBE(cudaDeviceCanAccessPeer(&n, 0, 1)); SHOW(n);
  PROBE(cudaDeviceCanAccessPeer(&n, 1, 0)); SHOW(n);
  PROBE(cudaDeviceEnablePeerAccess(1, 0));
  PROBE(cudaDeviceEnablePeerAccess(0, 1));
  PROBE(cudaDeviceDisablePeerAccess(1));
  PROBE(cudaMemGetInfo(&bytes, &total)); SHOW(bytes < total);

  for (int limit = 0; limit < 6; ++limit) {
    bytes = 77;
    SHOW(limit);
    PROBE(cudaDeviceGetLimit(&bytes, (cudaLimit)limit)); SHOW(bytes);
  }
  for (size_t value : {0, 1, 16, 17, 1000, 4096, 5000, 65536, 600000, 1 << 30, 1024}) try_limit(0, value);
  for (size_t value : {0, 1, 1000, 100000, 1000000, 1 << 20, 5000000, 64 << 20, 100000001}) try_limit(1, value);
  for (size_t value : {0, 1, 1000, 1 << 20, 4 << 20, 5000000, 10000001, 128 << 20, 1 << 30}) try_limit(2, value);
  try_limit(1, (size_t)1 << 40);
  try_limit(1, 1 << 20);
  try_limit(2, 8 << 20);
  try_limit(3, 4);
  for (size_t value : {0, 1, 100, 4096}) try_limit(4, value);
  for (size_t value : {0, 1, 32, 33, 64, 100, 128, 129}) try_limit(5, value);
  for (size_t value : {0, 1 << 30}) try_limit(6, value);
  try_limit(15, 1);
  greet<<<1, 1>>>();
  PROBE(cudaDeviceSynchronize());
  try_limit(0, 2048);
  try_limit(1, 2 << 20);
  try_limit(2, 16 << 20);

  cudaFuncCache cache;
  for (int asked = 0; asked < 5; ++asked) {
    PROBE(cudaDeviceSetCacheConfig((cudaFuncCache)asked));
    cudaDeviceGetCacheConfig(&cache); SHOW(cache);
  }
  cudaSharedMemConfig banks;
  for (int asked = 0; asked < 4; ++asked) {
    PROBE(cudaDeviceSetSharedMemConfig((cudaSharedMemConfig)asked));
    cudaDeviceGetSharedMemConfig(&banks); SHOW(banks);
  }
}
