// A block's prefix sums: each warp scans itself, and then takes in the totals of those before it.
#pragma once

#include <cub/parts/teams.h>

namespace cub {
namespace detail {

// One value or an array of them, so that a scan need not be written out for each.
template <class T>
struct item_list {
  T* items;
  int count;

  __device__ item_list(T& item) : items(&item), count(1) {}
  template <int size>
  __device__ item_list(T (&all)[size]) : items(all), count(size) {}

  template <class Op>
  __device__ std::remove_const_t<T> fold(Op& op) const {
    std::remove_const_t<T> total = items[0];
    for (int i = 1; i < count; ++i) total = op(total, items[i]);
    return total;
  }
};

}  // namespace detail

enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };

// The storage holds each warp's total, and then the prefix that a callback gives.
template <class T, int x, BlockScanAlgorithm algorithm = BLOCK_SCAN_RAKING, int y = 1, int z = 1,
          int architecture = 0>
class BlockScan : public detail::collective<BlockScan<T, x, algorithm, y, z>,
                                            detail::room<T, (x * y * z + 31) / 32 + 1>> {
  typedef detail::block_team<x, y, z> Block;
  typedef detail::warp_team<32> Warp;
  typedef detail::item_list<const T> Given;
  typedef detail::item_list<T> Results;
  static constexpr int kWarps = (Block::size + 31) / 32;

 public:
  using BlockScan::collective::collective;

#define __CUB_SCANS(name, inclusive)                                                      \
  template <class Op>                                                                     \
  __device__ void name(Given input, Results output, Op op) {                              \
    scan<inclusive>(input, output, op, NullType());                                       \
  }                                                                                       \
  template <class Op>                                                                     \
  __device__ void name(Given input, Results output, Op op, T& aggregate) {                \
    aggregate = scan<inclusive>(input, output, op, NullType());                           \
  }                                                                                       \
  template <class Op>                                                                     \
  __device__ void name(Given input, Results output, T initial, Op op) {                   \
    scan<inclusive>(input, output, op, [&](const T&) { return initial; });                \
  }                                                                                       \
  template <class Op>                                                                     \
  __device__ void name(Given input, Results output, T initial, Op op, T& aggregate) {     \
    aggregate = scan<inclusive>(input, output, op, [&](const T&) { return initial; });    \
  }                                                                                       \
  template <class Op, class Callback>                                                     \
  __device__ void name(Given input, Results output, Op op, Callback& callback) {          \
    scan<inclusive>(input, output, op, [&](const T& all) { return ask(callback, all); }); \
  }
  __CUB_SCANS(InclusiveScan, true)
  __CUB_SCANS(ExclusiveScan, false)
#undef __CUB_SCANS

  __device__ void InclusiveSum(Given input, Results output) { InclusiveScan(input, output, Sum()); }
  template <class AggregateOrCallback>
  __device__ void InclusiveSum(Given input, Results output, AggregateOrCallback& last) {
    InclusiveScan(input, output, Sum(), last);
  }
  __device__ void ExclusiveSum(Given input, Results output) {
    ExclusiveScan(input, output, T{}, Sum());
  }
  __device__ void ExclusiveSum(Given input, Results output, T& aggregate) {
    ExclusiveScan(input, output, T{}, Sum(), aggregate);
  }
  template <class Callback>
  __device__ void ExclusiveSum(Given input, Results output, Callback& callback) {
    ExclusiveScan(input, output, Sum(), callback);
  }

 private:
  // The whole first warp calls back, and its first lane's answer counts.
  template <class Callback>
  __device__ T ask(Callback& callback, const T& aggregate) {
    if constexpr (kWarps == 1) {
      return detail::shuffle<T>(callback(aggregate), 0, ~0u, 32);
    } else {
      if (Block::rank() < 32) {
        const T prefix = callback(aggregate);
        if (Block::rank() == 0) this->storage_[kWarps] = prefix;
      }
      __syncthreads();
      return this->storage_[kWarps];
    }
  }

  // Returns the aggregate, from which `seed` makes what comes before the first item.
  template <bool inclusive, class Op, class Seed>
  __device__ T scan(const Given& input, const Results& output, Op& op, Seed seed) {
    const auto give_up = [&] {
      for (int i = 0; i < input.count; ++i) output.items[i] = input.items[i];
      return input.items[0];
    };
    if (!Block::check_launch()) return give_up();
    const int rank = Block::rank(), lane = rank % 32;
    const T through = detail::scan_lanes<Warp>(input.fold(op), op);
    T before = detail::shuffle(through, lane - (lane != 0), ~0u, 32);
    bool is_first = lane == 0;
    const auto put_in_front = [&](const T& earlier) {
      before = is_first ? earlier : (T)op(earlier, before);
      is_first = false;
    };

    T aggregate = through;
    if constexpr (kWarps == 1) {
      aggregate = detail::shuffle(through, Block::size - 1, ~0u, 32);
    } else {
      if (lane == 31 || rank == Block::size - 1) this->storage_[rank / 32] = through;
      if (!Block::sync_all()) return give_up();
      aggregate = this->storage_[0];
      for (int warp = 1; warp < kWarps; ++warp) {
        if (warp == rank / 32) put_in_front(aggregate);
        aggregate = op(aggregate, this->storage_[warp]);
      }
    }
    if constexpr (!std::is_same_v<Seed, NullType>) put_in_front(seed(aggregate));

    for (int i = 0; i < input.count; ++i) {
      const T next = is_first && i == 0 ? input.items[0] : (T)op(before, input.items[i]);
      output.items[i] = inclusive ? next : before;
      before = next;
    }
    return aggregate;
  }
};

}  // namespace cub
