// A block's total and its histogram.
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
class BlockHistogram
    : public detail::collective<BlockHistogram<T, x, items, bins, algorithm, y, z>,
                                std::conditional_t<algorithm == BLOCK_HISTO_SORT,
                                                   detail::room<unsigned, bins>, NullType>> {
  typedef detail::block_team<x, y, z> Block;

 public:
  using BlockHistogram::collective::collective;

  template <class Counter>
  __device__ void InitHistogram(Counter* histogram) {
    Block::check_launch();
    for (int bin = Block::rank(); bin < bins; bin += Block::size) histogram[bin] = 0;
  }
  template <class Counter>
  __device__ void Composite(T (&samples)[items], Counter* histogram) {
    if constexpr (algorithm == BLOCK_HISTO_ATOMIC) {
      for (const T& sample : samples) atomicAdd(histogram + (int)sample, (Counter)1);
    } else {
      // As after CUB's sort, each bin is updated by one thread, which may read it with no barrier.
      unsigned* const counts = &this->storage_[0];
      InitHistogram(counts);
      __syncthreads();
      for (const T& sample : samples) atomicAdd(counts + (int)sample, 1u);
      Block::sync_all();
      for (int bin = Block::rank(); bin < bins; bin += Block::size) histogram[bin] += counts[bin];
    }
  }
  template <class Counter>
  __device__ void Histogram(T (&samples)[items], Counter* histogram) {
    InitHistogram(histogram);
    __syncthreads();
    Composite(samples, histogram);
  }
};

}  // namespace cub
