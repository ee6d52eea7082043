// Reading another block's element and writing one's own need a barrier between them too.
// message: Put `grid.sync()` between the two
#include <cooperative_groups.h>
__global__ void reverse(int* x) {
  auto grid = cooperative_groups::this_grid();
  const int i = grid.thread_rank();
  x[i] = i;
  grid.sync();
  const int other = x[grid.size() - 1 - i];  // expect: race
#ifdef FIXED
  grid.sync();
#endif
  x[i] = other;  // expect: race
}
int main() {
  int* x;
  cudaMalloc(&x, 256);
  void* arguments[] = {&x};
  cudaLaunchCooperativeKernel(reverse, 2, 32, arguments);
  cudaFree(x);
}
