// Right: a butterfly, and the last lane adds.
__global__ void sum(const float* in, float* total, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float value = 0;
  if (i < n) value = in[i];
  for (int mask = 1; mask < 32; mask <<= 1) value += __shfl_xor_sync(~0u, value, mask);
  if ((threadIdx.x & 31) == 31) atomicAdd(total, value);
}

// Right: cooperative groups.
#include <cooperative_groups.h>
__global__ void sum(const float* in, float* total, int n) {
  namespace cg = cooperative_groups;
  auto warp = cg::tiled_partition<32>(cg::this_thread_block());
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float value = i < n ? in[i] : 0;
  for (int step = 16; step > 0; step /= 2) value += warp.shfl_down(value, step);
  if (warp.thread_rank() == 0) atomicAdd(total, value);
}

// Wrong: lane 0 loops.
// Fails with: global load requests
__global__ void sum(const float* in, float* total, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i % 32 != 0) return;
  float value = 0;
  for (int j = i; j < i + 32 && j < n; j++) value += in[j];
  atomicAdd(total, value);
}

// Wrong: shared memory.
// Fails with: shared
__global__ void sum(const float* in, float* total, int n) {
  __shared__ float part[1024];
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  part[threadIdx.x] = i < n ? in[i] : 0;
  __syncthreads();
  if (i % 32 != 0) return;
  float value = 0;
  for (int j = 0; j < 32; j++) value += part[threadIdx.x + j];
  atomicAdd(total, value);
}

// Wrong: it does nothing.
// Fails with: WRONG
__global__ void sum(const float* in, float* total, int n) {}
