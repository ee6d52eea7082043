// Every call after a kernel has faulted, and the calls that need no handle after a reset too.
#include "runtime/every_call.h"
int main() {
  Resources r;
  store<<<1, 1>>>(nullptr);
  PROBE(cudaDeviceSynchronize());
  every_call(r);
  PROBE(cudaDeviceReset());
  device_calls();
  void* p;
  cudaStream_t stream;
  PROBE(cudaMalloc(&p, 16));
  PROBE(cudaStreamCreate(&stream));
  PROBE(cudaDeviceReset());
  PROBE(cudaFree(nullptr));
}
