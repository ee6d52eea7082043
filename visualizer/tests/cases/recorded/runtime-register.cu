// Pinning the host's own memory.
#include <initializer_list>
#include "runtime/probe.h"
__global__ void store(int* p) { *p = 42; }
int type_of(const void* pointer) {
  cudaPointerAttributes attributes;
  cudaPointerGetAttributes(&attributes, pointer);
  return attributes.type;
}
int main() {
  const size_t page = 4096;
  char *host = (char*)aligned_alloc(page, 16 * page), *device, *pinned, *mapped;
  unsigned flags;
  memset(host, 0, 16 * page);
  cudaMalloc(&device, 16 * page);
  cudaMallocHost(&pinned, page);
  PROBE(cudaHostRegister(nullptr, page, 0));
  PROBE(cudaHostRegister(host, 0, 0));
  PROBE(cudaHostRegister(device, page, 0));
  PROBE(cudaHostRegister(pinned, page, 0));
  PROBE(cudaHostUnregister(nullptr));
  PROBE(cudaHostUnregister(host));
  PROBE(cudaHostUnregister(device));
  PROBE(cudaHostUnregister(pinned));
  for (unsigned asked : {0, 1, 2, 3, 8, 0x10}) {
    SHOW(asked);
    flags = 77;
    PROBE(cudaHostRegister(host, page, asked));
    PROBE(cudaHostGetFlags(&flags, host)); SHOW(flags);
    PROBE(cudaHostUnregister(host));
  }
  PROBE(cudaHostRegister(host, 2 * page, 0));
  PROBE(cudaHostRegister(host, 2 * page, 0));
  PROBE(cudaHostRegister(host + page, 2 * page, 0));
  PROBE(cudaHostRegister(host + 4 * page, 100, 0));
  PROBE(cudaHostRegister(host + 4 * page + 200, 100, 0));
  SHOW(type_of(host));
  SHOW(type_of(host + page));
  SHOW(type_of(host + 3 * page));
  SHOW(type_of(host + 4 * page));
  SHOW(type_of(host + 4 * page + 150));
  PROBE(cudaHostGetDevicePointer(&mapped, host + 3 * page, 0));
  PROBE(cudaHostGetDevicePointer(&mapped, host + 8, 0)); SHOW(mapped == host + 8);
  store<<<1, 1>>>((int*)mapped);
  PROBE(cudaDeviceSynchronize()); SHOW(host[8]);
  PROBE(cudaMemcpy(device, host, 2 * page, cudaMemcpyHostToDevice));
  PROBE(cudaMemcpy(device, host, 3 * page, cudaMemcpyHostToDevice));
  PROBE(cudaMemcpy(device, host + 8 * page, page, cudaMemcpyHostToDevice));
  PROBE(cudaMemset(host, 1, page)); SHOW(host[0]);
  PROBE(cudaMemset(host + 8 * page, 1, page));
  PROBE(cudaFreeHost(host));
  PROBE(cudaHostUnregister(host + 8));
  PROBE(cudaHostUnregister(host));
  PROBE(cudaHostUnregister(host));
  SHOW(type_of(host));
  SHOW(type_of(host + 4 * page));
  PROBE(cudaHostUnregister(host + 4 * page));
}
