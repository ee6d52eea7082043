// Reductions and scans over a tile or a coalesced group.
#pragma once

#include <cooperative_groups.h>

#include <type_traits>

namespace cooperative_groups {

#define __GROUP_OPERATION(name, result)                        \
  template <class T>                                           \
  struct name {                                                \
    __device__ T operator()(T a, T b) const { return result; } \
  };
__GROUP_OPERATION(plus, a + b)
__GROUP_OPERATION(less, b < a ? b : a)
__GROUP_OPERATION(greater, a < b ? b : a)
__GROUP_OPERATION(bit_and, (a & b))
__GROUP_OPERATION(bit_or, a | b)
__GROUP_OPERATION(bit_xor, a ^ b)

template <class Group, class T, class Combine = plus<T>>
__device__ T inclusive_scan(const Group& group, T value, Combine combine = Combine()) {
  for (unsigned distance = 1; distance < group.size(); distance *= 2) {
    const T earlier = group.shfl_up(value, distance);
    if (group.thread_rank() >= distance) value = combine(value, earlier);
  }
  return value;
}

template <class Group, class T, class Combine = plus<T>>
__device__ T exclusive_scan(const Group& group, T value, Combine combine = Combine()) {
  const T earlier = group.shfl_up(cooperative_groups::inclusive_scan(group, value, combine), 1);
  return group.thread_rank() == 0 ? T() : earlier;
}

template <class Group, class T, class Combine>
__device__ T __butterfly(const Group& tile, T value, Combine combine) {
  for (unsigned distance = tile.size() / 2; distance > 0; distance /= 2) {
    value = combine(value, tile.shfl_xor(value, distance));
  }
  return value;
}

template <unsigned width, class Parent, class T, class Combine>
__device__ T __reduce(const thread_block_tile<width, Parent>& tile, T value, Combine combine) {
  return __butterfly(tile, value, combine);
}

template <class T, class Combine>
__device__ T __reduce(const coalesced_group& group, T value, Combine combine) {
  if (group.size() == 32) return __butterfly(thread_block_tile<32>(32, 0), value, combine);
  return group.shfl(cooperative_groups::inclusive_scan(group, value, combine), group.size() - 1);
}

// One instruction does these for 32-bit integers, so they are right in a tile that lacks threads.
template <class Group, class T, class Combine>
__device__ T reduce(const Group& group, T value, Combine combine) {
  if constexpr (std::is_same<T, int>::value || std::is_same<T, unsigned>::value) {
#define __IN_ONE_INSTRUCTION(name, instruction) \
  if constexpr (std::is_same<Combine, name<T>>::value) return instruction(group.lanes_, value);
    __IN_ONE_INSTRUCTION(plus, __reduce_add_sync)
    __IN_ONE_INSTRUCTION(less, __reduce_min_sync)
    __IN_ONE_INSTRUCTION(greater, __reduce_max_sync)
    __IN_ONE_INSTRUCTION(bit_and, __reduce_and_sync)
    __IN_ONE_INSTRUCTION(bit_or, __reduce_or_sync)
    __IN_ONE_INSTRUCTION(bit_xor, __reduce_xor_sync)
  }
  return __reduce(group, value, combine);
}

}  // namespace cooperative_groups
