// The driver's 1 KiB lies before a block's shared memory.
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
  for (int index : {-1, -256, -257}) {
    touch<<<1, 1>>>(index, out);
    printf("index %d -> %d\n", index, (int)cudaDeviceSynchronize());
  }
}
