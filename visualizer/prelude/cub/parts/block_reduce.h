// A block's total and its histogram. The choice of algorithm changes no result.
#pragma once

#include <cub/parts/teams.h>

namespace cub {

enum BlockReduceAlgorithm {
  BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY,
  BLOCK_REDUCE_RAKING,
  BLOCK_REDUCE_WARP_REDUCTIONS
};

// Only thread 0 gets the result. The others get a part of it, as on a GPU.
template <class T, int x, BlockReduceAlgorithm algorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int y = 1,
          int z = 1, int architecture = 0>
class BlockReduce : public detail::collective<BlockReduce<T, x, algorithm, y, z>,
                                              detail::room<T, (x * y * z + 31) / 32>> {
  typedef detail::block_team<x, y, z> Block;

 public:
  using BlockReduce::collective::collective;

  template <class Op>
  __device__ T Reduce(T input, Op op, int valid = Block::size) {
    if (valid > Block::size) valid = Block::size;
    if (!Block::check_launch(valid)) return input;
    const int rank = Block::rank(), in_warp = valid - (rank & -32);
    T total = detail::reduce_lanes<detail::warp_team<32>>(input, op, in_warp < 32 ? in_warp : 32);
    if constexpr (Block::size > 32) {
      if (rank % 32 == 0) this->storage_[rank / 32] = total;
      if (!Block::sync_all(valid)) return input;
      if (rank != 0) return total;
      for (int warp = 1; warp * 32 < valid; ++warp) total = op(total, this->storage_[warp]);
    }
    return total;
  }
  template <int items, class Op>
  __device__ T Reduce(const T (&inputs)[items], Op op) {
    return Reduce(cub::ThreadReduce(inputs, op), op);
  }
  __device__ T Sum(T input, int valid = Block::size) { return Reduce(input, cub::Sum(), valid); }
  template <int items>
  __device__ T Sum(const T (&inputs)[items]) {
    return Reduce(inputs, cub::Sum());
  }
};

enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };

template <class T, int x, int items, int bins, BlockHistogramAlgorithm algorithm = BLOCK_HISTO_SORT,
          int y = 1, int z = 1, int architecture = 0>
class BlockHistogram {
  typedef detail::block_team<x, y, z> Block;

 public:
  struct TempStorage {};

  BlockHistogram() = default;
  __device__ BlockHistogram(TempStorage&) {}

  template <class Counter>
  __device__ void InitHistogram(Counter* histogram) {
    Block::check_launch();
    for (int bin = Block::rank(); bin < bins; bin += Block::size) histogram[bin] = 0;
  }
  template <class Counter>
  __device__ void Composite(T (&samples)[items], Counter* histogram) {
    // CUB's sort has barriers of its own, on which a program may count.
    if (algorithm == BLOCK_HISTO_SORT) __syncthreads();
    for (const T& sample : samples) atomicAdd(histogram + (int)sample, (Counter)1);
  }
  template <class Counter>
  __device__ void Histogram(T (&samples)[items], Counter* histogram) {
    InitHistogram(histogram);
    __syncthreads();
    Composite(samples, histogram);
  }
};

}  // namespace cub
