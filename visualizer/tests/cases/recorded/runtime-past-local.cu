// An overrun of a local array faults once it leaves the thread's stack.
#include <initializer_list>
#include "runtime/probe.h"
__global__ void touch(int index, int* out) {
  volatile int own[8];
  own[index] = 1;
  *out = own[index];
}
int main() {
  int* out;
  cudaMalloc(&out, 32 * sizeof(int));
  for (int index : {8, 1000}) {
    touch<<<1, 1>>>(index, out);
    printf("index %d -> %d\n", index, (int)cudaDeviceSynchronize());
  }
}
