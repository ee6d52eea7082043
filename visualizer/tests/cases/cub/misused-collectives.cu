// Each mistake is one finding, at the learner's call.
// message: the block does not have the number of threads that the template's arguments give
// message: only some of the block's threads call it
// message: Declare the storage `__shared__`
#include <cub/cub.cuh>

using Reduce = cub::BlockReduce<int, 128>;
using Scan = cub::BlockScan<int, 128>;
__device__ int out[256];

__global__ void too_few() {
  __shared__ Reduce::TempStorage storage;
  out[threadIdx.x] = Reduce(storage).Sum(1);  // expect-error: invalid-launch
}
__global__ void too_many() {
  __shared__ Scan::TempStorage storage;
  Scan(storage).InclusiveSum(1, out[threadIdx.x]);  // expect-error: invalid-launch
}
__global__ void guarded_sum(int n) {
  __shared__ Reduce::TempStorage storage;
  if (threadIdx.x >= n) return;
  out[threadIdx.x] = Reduce(storage).Sum(1);  // expect-error: divergent-barrier
}
__global__ void guarded_scan(int n) {
  __shared__ Scan::TempStorage storage;
  if (threadIdx.x < n) Scan(storage).InclusiveSum(1, out[threadIdx.x]);  // expect-error: divergent-barrier
}
__global__ void unshared() {
  cub::BlockReduce<int, 32>::TempStorage storage;
  cub::BlockReduce<int, 32>(storage).Sum(1);  // expect-error: wrong-memory-space
}
__global__ void half_a_warp() {
  __shared__ cub::WarpReduce<int>::TempStorage storage;
  if (threadIdx.x < 16) out[threadIdx.x] = cub::WarpReduce<int>(storage).Sum(1);  // expect: inactive-lane
  __syncthreads();
}

int main() {
  too_few<<<1, 64>>>();
  too_many<<<1, 256>>>();
  guarded_sum<<<1, 128>>>(64);
  guarded_scan<<<1, 128>>>(64);
  unshared<<<1, 32>>>();
  half_a_warp<<<1, 32>>>();
  cudaDeviceSynchronize();
}
