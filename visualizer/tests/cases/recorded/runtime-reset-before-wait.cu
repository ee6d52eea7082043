// A reset is the first call to wait for a kernel that faults.
#include "runtime/probe.h"
__global__ void store(int* p) { *p = 1; }
int main() {
  int* p;
  store<<<1, 1>>>(nullptr);
  PROBE(cudaDeviceReset());
  PROBE(cudaMalloc(&p, 4));
  PROBE(cudaDeviceSynchronize());
}
