// What CUB allows draws no finding: items past the valid ones may be unwritten, and their threads absent.
#include <cub/cub.cuh>

constexpr int kValid = 70;
__device__ int data[kValid];

__global__ void sums() {
  using Reduce = cub::BlockReduce<int, 128>;
  using Warp = cub::WarpReduce<int>;
  __shared__ Reduce::TempStorage for_block;
  __shared__ Warp::TempStorage for_warp[4];
  int mine;
  if (threadIdx.x < kValid) mine = data[threadIdx.x] = kValid - threadIdx.x;
  const int all = Reduce(for_block).Sum(mine, kValid);
  const int six = Warp(for_warp[threadIdx.x / 32]).Sum(mine, 6);
  if (threadIdx.x == 0) printf("%d %d\n", all, six);
}
// out: 2485 405

__global__ void fewer_threads() {
  const int all = cub::BlockReduce<int, 1024>().Sum(1, blockDim.x);
  if (threadIdx.x == 0) printf("%d\n", all);
}
// out: 40

__global__ void sort() {
  using Load = cub::BlockLoad<int, 64, 2, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Store = cub::BlockStore<int, 64, 2, cub::BLOCK_STORE_TRANSPOSE>;
  int items[2];
  Load().Load(data, items, kValid);
  cub::BlockMergeSort<int, 64, 2>().Sort(items, cuda::std::less<>(), kValid, INT_MAX);
  Store().Store(data, items, kValid);
  __syncthreads();
  if (threadIdx.x == 0) printf("%d %d\n", data[2], data[kValid - 1]);
}
// out: 3 70

// A thread may read the bin that it was given, and a counter need not be fit for atomics.
__global__ void own_bins() {
  __shared__ short bins[64];
  int samples[] = {data[threadIdx.x] % 3};
  cub::BlockHistogram<int, 64, 1, 64>().Histogram(samples, bins);
  if (threadIdx.x == 1) printf("%d\n", bins[1]);
}
// out: 22

int main() {
  sums<<<1, 128>>>();
  fewer_threads<<<1, 40>>>();
  sort<<<1, 64>>>();
  own_bins<<<1, 64>>>();
  cudaDeviceSynchronize();
}
