// Blocks trade values in every step, and each keeps its own shared memory across the barrier.
// out: 3 4 127 2
// schedules: 2
#include <cooperative_groups.h>
#include <cstdio>
namespace cg = cooperative_groups;
__global__ void shift(int* from, int* to, int steps) {
  __shared__ int own;
  cg::grid_group grid = cg::this_grid();
  const int i = grid.thread_rank();
  if (threadIdx.x == 0) own = blockIdx.x;
  from[i] = i;
  for (int step = 0; step < steps; ++step) {
    grid.sync();
    to[i] = from[(i + 1) % grid.size()] + own - blockIdx.x;
    int* const written = to;
    to = from, from = written;
  }
}
int main() {
  int *a, *b, steps = 3, host[128];
  cudaMalloc(&a, sizeof host), cudaMalloc(&b, sizeof host);
  void* arguments[] = {&a, &b, &steps};
  cudaLaunchCooperativeKernel((void*)shift, dim3(2), dim3(64), arguments);
  cudaMemcpy(host, b, sizeof host, cudaMemcpyDeviceToHost);
  printf("%d %d %d %d\n", host[0], host[1], host[124], host[127]);
  cudaFree(a), cudaFree(b);
}
