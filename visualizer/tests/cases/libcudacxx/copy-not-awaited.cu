// message: `__syncthreads()` does not wait for it
#include <cooperative_groups/memcpy_async.h>

namespace cg = cooperative_groups;
__device__ int in[32], out[32];

__global__ void reverse() {
  __shared__ int tile[32];
  cg::memcpy_async(cg::this_thread_block(), tile, in, sizeof tile);
#ifdef FIXED
  cg::wait(cg::this_thread_block());
#endif
  __syncthreads();
  out[threadIdx.x] = tile[31 - threadIdx.x];  // expect-error: missing-sync
}

int main() {
  reverse<<<1, 32>>>();
  cudaDeviceSynchronize();
}
