// CUB's reductions, scans and histograms of a block.
#include <cub/cub.cuh>

#include "cub/showing.h"

struct RunningTotal {
  int total;
  __device__ int operator()(int aggregate) {
    const int before = total;
    total += aggregate;
    return before;
  }
};

template <int x, int y, cub::BlockReduceAlgorithm reducing, cub::BlockScanAlgorithm scanning>
__global__ void totals() {
  const int rank = threadIdx.x + x * threadIdx.y, one = scattered(rank);
  int three[] = {one, scattered(rank + 7), 1}, out[3], a, b;
  using Reduce = cub::BlockReduce<int, x, reducing, y>;
  __shared__ typename Reduce::TempStorage for_reduce;
  const auto show_first = [&](const char* label, double value) {
    if (rank == 0) printf("%s: %.9g\n", label, value);
    __syncthreads();
  };
  show_first("Sum", Reduce(for_reduce).Sum(one));
  show_first("Sum of items", Reduce(for_reduce).Sum(three));
  show_first("Sum of some", Reduce(for_reduce).Sum(one, x * y - 13));
  show_first("Reduce", Reduce().Reduce(one, Larger(), 5));
  show_first("floats", cub::BlockReduce<float, x, cub::BLOCK_REDUCE_WARP_REDUCTIONS, y>().Sum(
                           1.0f / (rank + 3)));
  using Pair = cub::KeyValuePair<int, double>;
  show_first("ArgMax",
             cub::BlockReduce<Pair, x, reducing, y>().Reduce(Pair(rank, one % 9), cub::ArgMax()).key);

  using Scan = cub::BlockScan<int, x, scanning, y>;
  __shared__ typename Scan::TempStorage for_scan;
  Scan scan(for_scan);
  scan.InclusiveSum(one, a), show_each("InclusiveSum", a);
  scan.ExclusiveSum(one, a, b), show_each("ExclusiveSum", a), show_each("aggregate", b);
  scan.InclusiveSum(three, out, b), show_items("InclusiveSum", out), show_each("aggregate", b);
  scan.ExclusiveScan(three, out, 40, Larger()), show_items("ExclusiveScan", out);
  scan.ExclusiveScan(one, a, 999, Larger(), b), show_each("from 999", a), show_each("without", b);
  scan.InclusiveScan(three, out, 40, Larger()), show_items("InclusiveScan", out);
  RunningTotal running = {5};
  scan.ExclusiveSum(one, a, running), show_each("first tile", a);
  scan.InclusiveSum(three, out, running), show_items("second tile", out);
  scan.ExclusiveSum(three, three, running), show_items("third tile", three);
  show_first("running total", running.total);

  Affine step = {(unsigned char)(2 * rank + 1), (unsigned)rank};
  cub::BlockScan<Affine, x, scanning, y>().InclusiveScan(step, step, Compose());
  show_each("in order", step.plus);
}

template <cub::BlockHistogramAlgorithm algorithm>
__global__ void histogram() {
  using Histogram = cub::BlockHistogram<unsigned char, 64, 2, 70, algorithm>;
  __shared__ typename Histogram::TempStorage storage;
  __shared__ unsigned counts[70];
  unsigned char samples[] = {(unsigned char)scattered(threadIdx.x, 70), (unsigned char)(threadIdx.x / 9)};
  Histogram(storage).Histogram(samples, counts);
  __syncthreads();
  Histogram(storage).Composite(samples, counts);
  __syncthreads();
  if (threadIdx.x == 0) show("Histogram", counts, 70);
}

int main() {
  using namespace cub;
  totals<64, 1, BLOCK_REDUCE_WARP_REDUCTIONS, BLOCK_SCAN_RAKING><<<1, 64>>>();
  totals<10, 7, BLOCK_REDUCE_RAKING, BLOCK_SCAN_RAKING_MEMOIZE><<<1, dim3(10, 7)>>>();
  totals<32, 1, BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_SCAN_WARP_SCANS><<<1, 32>>>();
  histogram<BLOCK_HISTO_SORT><<<1, 64>>>();
  histogram<BLOCK_HISTO_ATOMIC><<<1, 64>>>();
  cudaDeviceSynchronize();
}
