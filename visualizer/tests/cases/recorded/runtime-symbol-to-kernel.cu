// The host's name for a device variable is no address that a kernel can use.
#include "runtime/probe.h"
__device__ int table[4];
__global__ void store(int* p) { *p = 1; }
int main() {
  int* address;
  PROBE(cudaGetSymbolAddress((void**)&address, table));
  store<<<1, 1>>>(address);
  PROBE(cudaDeviceSynchronize());
  store<<<1, 1>>>(table);
  PROBE(cudaDeviceSynchronize());
}
