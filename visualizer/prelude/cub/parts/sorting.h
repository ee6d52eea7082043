// Stable sorts of a block's or a warp's items. A radix sort is one that compares bits of its keys.
#pragma once

#include <cub/parts/block_scan.h>
#include <cub/parts/exchange.h>

// Of a radix sort's arguments, only a decomposer is an object with no members.
#define __CUB_NO_DECOMPOSER(name)                                                   \
  template <class... Arguments>                                                     \
  [[unsupported("prelude-cub-radix-key")]] static std::enable_if_t<                 \
      ((std::is_class_v<Arguments> && sizeof(Arguments) == 1) || ...), cudaError_t> \
  name(Arguments...);

namespace cub {
namespace detail {

// An unsigned number that orders as the key does, cut down to the bits from `begin` to `end`.
template <class Key>
unsigned long radix_of(Key key, int begin, int end) {
  static_assert(std::is_arithmetic_v<Key> || sizeof(Key) == 2, "prelude-cub-radix-key");
  using Bits =
      std::conditional_t<sizeof(Key) <= 2,
                         std::conditional_t<sizeof(Key) == 1, unsigned char, unsigned short>,
                         std::conditional_t<sizeof(Key) == 4, unsigned, unsigned long>>;
  constexpr Bits kSign = (Bits)1 << (8 * sizeof(Key) - 1);
  Bits bits;
  if constexpr (std::is_integral_v<Key>) {
    bits = (Bits)key ^ (std::is_signed_v<Key> ? kSign : 0);
  } else {
    bits = *(Bits*)&key;
    bits = bits > kSign ? ~bits : bits | kSign;  // the two zeros are equal
  }
  return end <= begin ? 0 : (unsigned long)bits << (64 - end) >> (64 - end + begin);
}

template <bool descending>
struct radix_order {
  int begin, end;

  template <class Key>
  bool operator()(const Key& a, const Key& b) const {
    return descending ? ascends(b, a) : ascends(a, b);
  }

 private:
  template <class Key>
  bool ascends(Key a, Key b) const {
    // Whole keys order as numbers do, unless one is a NaN.
    if constexpr (std::is_arithmetic_v<Key>) {
      if (end - begin == 8 * sizeof(Key) && a == a && b == b) return a < b;
    }
    return detail::radix_of(a, begin, end) < detail::radix_of(b, begin, end);
  }
};

template <class Key, class Value, int count>
union sort_storage {
  room<Key, count> keys;
  room<Value, count> values;
};

template <class Key, class Value, class Team, int items>
class sorter : public collective<sorter<Key, Value, Team, items>,
                                 sort_storage<Key, Value, Team::size * items>> {
 public:
  using sorter::collective::collective;

 protected:
  static constexpr int kTile = Team::size * items;

  // `values` is null for a sort of keys alone. Items from `valid` on stay where they are.
  template <layout to, class Less>
  __device__ void sort(Key* keys, Value* values, Less less, int valid = kTile) {
    int places[items];
    find_places(keys, places, less, valid < kTile ? valid : kTile);
    const auto all = [](int) { return true; };
    exchange<Key, Team, items>(this->storage_.keys).template scatter<to>(keys, keys, places, all);
    if (values == nullptr) return;
    Team::sync();
    exchange<Value, Team, items>(this->storage_.values)
        .template scatter<to>(values, values, places, all);
  }

 private:
  // A merge sort in which no item leaves its thread. In each round a key is shown at its place so
  // far, and moves on by the number that go before it in the run which is merged with its own.
  template <class Less>
  __device__ void find_places(const Key* keys, int* places, Less& less, int count) {
    Key* const shown = &this->storage_.keys[0];
    const int first = Team::rank() * items, mine = count - first < items ? count - first : items;
    for (int i = 0; i < items; ++i) places[i] = first + i;
    for (int width = 1; width < count; width *= 2) {
      for (int i = 0; i < mine; ++i) shown[places[i]] = keys[i];
      Team::sync();
      for (int i = 0; i < mine; ++i) {
        const Key key = keys[i];
        const int place = places[i], other_run = (place ^ width) & -width;
        const bool is_later = (place & width) != 0;
        int ahead = 0;
        for (int step = width; step > 0; step /= 2) {
          const int probe = other_run + ahead + step - 1;
          if (ahead + step > width || probe >= count) continue;
          if (is_later ? !less(key, shown[probe]) : less(shown[probe], key)) ahead += step;
        }
        places[i] = (place & ~width) + ahead;
      }
      Team::sync();
    }
  }
};

template <class Key, class Value, class Team, int items>
struct merge_sorter : sorter<Key, Value, Team, items> {
  using merge_sorter::sorter::sorter;

#define __CUB_MERGE_SORTS(name)                                                        \
  template <class Less>                                                                \
  __device__ void name(Key(&keys)[items], Less less) {                                 \
    this->template sort<layout::blocked>(keys, nullptr, less);                         \
  }                                                                                    \
  template <class Less>                                                                \
  __device__ void name(Key(&keys)[items], Less less, int valid, Key past_the_end) {    \
    this->template sort<layout::blocked>(keys, nullptr, less, valid);                  \
  }                                                                                    \
  template <class Less>                                                                \
  __device__ void name(Key(&keys)[items], Value(&values)[items], Less less) {          \
    this->template sort<layout::blocked>(keys, values, less);                          \
  }                                                                                    \
  template <class Less>                                                                \
  __device__ void name(Key(&keys)[items], Value(&values)[items], Less less, int valid, \
                       Key past_the_end) {                                             \
    this->template sort<layout::blocked>(keys, values, less, valid);                   \
  }
  __CUB_MERGE_SORTS(Sort)
  __CUB_MERGE_SORTS(StableSort)
#undef __CUB_MERGE_SORTS
};

}  // namespace detail

template <class Key, int x, int items, class Value = NullType, int y = 1, int z = 1>
struct BlockMergeSort : detail::merge_sorter<Key, Value, detail::block_team<x, y, z>, items> {
  using BlockMergeSort::merge_sorter::merge_sorter;
};

template <class Key, int items, int threads = 32, class Value = NullType, int architecture = 0>
struct WarpMergeSort : detail::merge_sorter<Key, Value, detail::warp_team<threads>, items> {
  using WarpMergeSort::merge_sorter::merge_sorter;
};

template <class Key, int x, int items, class Value = NullType, int radix_bits = 4,
          bool memoize = true, BlockScanAlgorithm inner_scan = BLOCK_SCAN_WARP_SCANS,
          cudaSharedMemConfig banks = cudaSharedMemBankSizeFourByte, int y = 1, int z = 1,
          int architecture = 0>
struct BlockRadixSort : detail::sorter<Key, Value, detail::block_team<x, y, z>, items> {
  using BlockRadixSort::sorter::sorter;

#define __CUB_RADIX_SORT(name, descending, to)                                                    \
  __CUB_NO_DECOMPOSER(name)                                                                       \
  __device__ void name(Key(&keys)[items], int begin_bit = 0, int end_bit = 8 * sizeof(Key)) {     \
    this->template sort<detail::layout::to>(keys, nullptr,                                        \
                                            detail::radix_order<descending>{begin_bit, end_bit}); \
  }                                                                                               \
  __device__ void name(Key(&keys)[items], Value(&values)[items], int begin_bit = 0,               \
                       int end_bit = 8 * sizeof(Key)) {                                           \
    this->template sort<detail::layout::to>(keys, values,                                         \
                                            detail::radix_order<descending>{begin_bit, end_bit}); \
  }
  __CUB_RADIX_SORT(Sort, false, blocked)
  __CUB_RADIX_SORT(SortDescending, true, blocked)
  __CUB_RADIX_SORT(SortBlockedToStriped, false, striped)
  __CUB_RADIX_SORT(SortDescendingBlockedToStriped, true, striped)
#undef __CUB_RADIX_SORT
};

}  // namespace cub
