// Count the blocks: change the answer until the check passes.
#include "../harness.cuh"

__device__ int threads_launched;  // these two are for the check
__device__ int threads_in_a_block;

__global__ void square(const float* in, float* out, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = in[i] * in[i];
  if (i == 0) threads_launched = gridDim.x * blockDim.x;
  if (i == 0) threads_in_a_block = blockDim.x;
}

// [answer]
// Launches square with `block` threads in each block, and as few blocks as cover n elements.
void square_all(const float* in, float* out, int n, int block) {
  int blocks = n / block;
  square<<<blocks, block>>>(in, out, n);
}
// [/answer]

#include "check.cuh"
