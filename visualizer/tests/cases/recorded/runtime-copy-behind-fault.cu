// A copy that is queued behind a kernel that faults brings nothing back.
#include "runtime/probe.h"
__global__ void fill(int* out, int* nowhere) {
  *out = 5;
  *nowhere = 1;
}
int main() {
  int *device, result = -1;
  cudaMalloc(&device, sizeof result);
  fill<<<1, 1>>>(device, nullptr);
  PROBE(cudaMemcpy(&result, device, sizeof result, cudaMemcpyDeviceToHost)); SHOW(result);
}
