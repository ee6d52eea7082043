// Names from before CUDA 13 still run.
// out: 1024 0 0
#include <cstdio>
int main() {
  size_t stack;
  char* x;
  cudaMallocManaged(&x, 16);
  const cudaMemLocation device = {cudaMemLocationTypeDevice, 0};
  cudaThreadGetLimit(&stack, cudaLimitStackSize);  // expect-note: removed-call
  const int advised = cudaMemAdvise_v2(x, 16, cudaMemAdviseSetReadMostly, device);
  printf("%zu %d %d\n", stack, advised, cudaMemPrefetchAsync_v2(x, 16, device, 0));
}
