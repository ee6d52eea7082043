// A block's shared memory ends at a multiple of 128 bytes, and any lane can fault there.
#include <initializer_list>
#include "runtime/probe.h"
__global__ void touch(int index, int* out) {
  __shared__ volatile int tile[65];
  tile[index + threadIdx.x] = 1;
  out[threadIdx.x] = tile[index + threadIdx.x];
}
int main() {
  int* out;
  cudaMalloc(&out, 32 * sizeof(int));
  for (int index : {65, 80, 81}) {
    touch<<<1, 16>>>(index, out);
    printf("index %d -> %d\n", index, (int)cudaDeviceSynchronize());
  }
}
