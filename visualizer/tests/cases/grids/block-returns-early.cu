// message: only 40 of the grid's 96 threads reach this barrier
// message: waits here for ever
#include <cooperative_groups.h>
__global__ void guarded(int n) {
  auto grid = cooperative_groups::this_grid();
  if (grid.thread_rank() >= n) return;
  grid.sync();  // expect-error: divergent-barrier
}
int main() {
  int n = 40;
  void* arguments[] = {&n};
  cudaLaunchCooperativeKernel(guarded, 3, 32, arguments);
  cudaDeviceSynchronize();
}
