// message: `wait` syncs its grid, but its launch is not cooperative
#include <cooperative_groups.h>
__global__ void wait() { cooperative_groups::this_grid().sync(); }  // expect-error: invalid-launch
int main() {
#ifdef FIXED
  cudaLaunchCooperativeKernel(wait, 2, 32, nullptr);
#else
  wait<<<2, 32>>>();
#endif
  cudaDeviceSynchronize();
}
