// Sorts and merges. All are stable, and all are merge sorts here: see radix_order.
#pragma once

#include <cub/parts/sorting.h>
#include <cub/parts/two_calls.h>

namespace cub {
namespace detail {

constexpr thrust::detail::no_values kNoValues = {};

// Elements that are in no segment are neither read nor written. Each other is labelled with the
// start of its segment, so one sort of the indices, by label and then by key, sorts every segment.
template <class Key, class Value, class Begins, class Ends, class Less>
void sort_segments(parallel& run, const Key* keys, Key* keys_out, const Value* values,
                   Value* values_out, long count, long segments, Begins begins, Ends ends,
                   Less less) {
  long *labels = run.take<long>(count), *order = run.take<long>(count);
  run.each(count, [=](long i) { labels[i] = 2 * i + 1, order[i] = i; });
  run.each(segments, [=](long segment) mutable {
    const long begin = detail::at(begins, segment), end = detail::at(ends, segment);
    for (long i = begin; i < end && i < count; ++i) labels[i] = 2 * begin;
  });
  thrust::detail::sort(run, count, order, order, kNoValues, kNoValues, [=](long a, long b) {
    return labels[a] != labels[b] ? labels[a] < labels[b] : less(keys[a], keys[b]);
  });
  run.each(count, [=](long i) {
    if (labels[i] % 2 != 0) return;
    keys_out[i] = keys[order[i]];
    if (values != nullptr) values_out[i] = values[order[i]];
  });
}

inline void check_apart(const void* input, const void* output) {
  if (input != nullptr && input == output)
    __report("aliased-restrict", "prelude-cub-sort-in-place");
}

// On a GPU the result may be in either buffer. Here it is always in the other, so that a program
// which does not ask `Current()` goes wrong every time.
template <class... Buffers>
cudaError_t swap_after(cudaError_t status, const void* storage, Buffers&... buffers) {
  if (status == cudaSuccess && storage != nullptr) ((buffers.selector ^= 1), ...);
  return status;
}

}  // namespace detail

#define __CUB_BITS int begin_bit = 0, int end_bit = 8 * sizeof(Key)

// The four forms of a sort, given the parameters that follow its arrays, and those as arguments.
// `sort` is the family's own.
#define __CUB_SORTS(Family, Keys, Pairs, descending, Types, parameters, arguments)               \
  template <class Key, class Value __CUB_LIST Types>                                             \
  __CUB_ALGORITHM(Pairs, const Key* keys, Key* keys_out, const Value* values, Value* values_out, \
                  __CUB_LIST parameters) {                                                       \
    if (storage != nullptr)                                                                      \
      detail::check_apart(keys, keys_out), detail::check_apart(values, values_out);              \
    return __CUB_STEPS(Family) {                                                                 \
      sort<descending>(run, keys, keys_out, values, values_out, __CUB_LIST arguments);           \
    };                                                                                           \
  }                                                                                              \
  template <class Key __CUB_LIST Types>                                                          \
  __CUB_ALGORITHM(Keys, const Key* keys, Key* keys_out, __CUB_LIST parameters) {                 \
    return Pairs(storage, bytes, keys, keys_out, (NullType*)nullptr, (NullType*)nullptr,         \
                 __CUB_LIST arguments, stream);                                                  \
  }                                                                                              \
  template <class Key, class Value __CUB_LIST Types>                                             \
  __CUB_ALGORITHM(Pairs, DoubleBuffer<Key>& keys, DoubleBuffer<Value>& values,                   \
                  __CUB_LIST parameters) {                                                       \
    return detail::swap_after(                                                                   \
        Pairs(storage, bytes, keys.Current(), keys.Alternate(), values.Current(),                \
              values.Alternate(), __CUB_LIST arguments, stream),                                 \
        storage, keys, values);                                                                  \
  }                                                                                              \
  template <class Key __CUB_LIST Types>                                                          \
  __CUB_ALGORITHM(Keys, DoubleBuffer<Key>& keys, __CUB_LIST parameters) {                        \
    return detail::swap_after(                                                                   \
        Keys(storage, bytes, keys.Current(), keys.Alternate(), __CUB_LIST arguments, stream),    \
        storage, keys);                                                                          \
  }
#define __CUB_SORTS_BOTH_WAYS(Family, Sort, ...)                   \
  __CUB_SORTS(Family, Sort##Keys, Sort##Pairs, false, __VA_ARGS__) \
  __CUB_SORTS(Family, Sort##KeysDescending, Sort##PairsDescending, true, __VA_ARGS__)

struct DeviceRadixSort {
  __CUB_NO_DECOMPOSER(SortKeys)
  __CUB_NO_DECOMPOSER(SortPairs)
  __CUB_NO_DECOMPOSER(SortKeysDescending)
  __CUB_NO_DECOMPOSER(SortPairsDescending)
  __CUB_SORTS_BOTH_WAYS(DeviceRadixSort, Sort, (), (long count, __CUB_BITS),
                        (count, begin_bit, end_bit))

 private:
  template <bool descending, class Key, class Value>
  static void sort(detail::parallel& run, const Key* keys, Key* keys_out, const Value* values,
                   Value* values_out, long count, int begin_bit, int end_bit) {
    using Order =
        std::conditional_t<std::is_arithmetic_v<Key>, thrust::detail::by_radix<descending>,
                           detail::radix_order<descending>>;
    const Order less{begin_bit, end_bit};
    if constexpr (std::is_same_v<Value, NullType>) {
      thrust::detail::sort(run, count, keys, keys_out, detail::kNoValues, detail::kNoValues, less);
    } else {
      thrust::detail::sort(run, count, keys, keys_out, values, values_out, less);
    }
  }
};

namespace detail {

struct segmented_sort {
 protected:
  template <bool descending, class Key, class Value, class Begins, class Ends>
  static void sort(parallel& run, const Key* keys, Key* keys_out, const Value* values,
                   Value* values_out, long count, long segments, Begins begins, Ends ends,
                   __CUB_BITS) {
    detail::sort_segments(run, keys, keys_out, values, values_out, count, segments, begins, ends,
                          radix_order<descending>{begin_bit, end_bit});
  }
};

}  // namespace detail

#define __CUB_SEGMENTS long count, long segments, Begins begins, Ends ends
struct DeviceSegmentedRadixSort : detail::segmented_sort {
  __CUB_SORTS_BOTH_WAYS(DeviceSegmentedRadixSort, Sort, (, class Begins, class Ends),
                        (__CUB_SEGMENTS, __CUB_BITS),
                        (count, segments, begins, ends, begin_bit, end_bit))
};
struct DeviceSegmentedSort : detail::segmented_sort {
  __CUB_SORTS_BOTH_WAYS(DeviceSegmentedSort, Sort, (, class Begins, class Ends), (__CUB_SEGMENTS),
                        (count, segments, begins, ends))
  __CUB_SORTS_BOTH_WAYS(DeviceSegmentedSort, StableSort, (, class Begins, class Ends),
                        (__CUB_SEGMENTS), (count, segments, begins, ends))
};
#undef __CUB_SEGMENTS
#undef __CUB_SORTS_BOTH_WAYS
#undef __CUB_SORTS
#undef __CUB_BITS

struct DeviceMergeSort {
  template <class Keys, class Values, class KeysOut, class ValuesOut, class Less>
  __CUB_ALGORITHM(SortPairsCopy, Keys keys, Values values, KeysOut keys_out, ValuesOut values_out,
                  long count, Less less) {
    return __CUB_STEPS(DeviceMergeSort) {
      thrust::detail::sort(run, count, keys, keys_out, values, values_out, less);
    };
  }

#define __CUB_MERGE_SORTS(Sort)                                                                \
  template <class Keys, class Values, class Less>                                              \
  __CUB_ALGORITHM(Sort##Pairs, Keys keys, Values values, long count, Less less) {              \
    return SortPairsCopy(storage, bytes, keys, values, keys, values, count, less, stream);     \
  }                                                                                            \
  template <class Keys, class KeysOut, class Less>                                             \
  __CUB_ALGORITHM(Sort##KeysCopy, Keys keys, KeysOut keys_out, long count, Less less) {        \
    return SortPairsCopy(storage, bytes, keys, detail::kNoValues, keys_out, detail::kNoValues, \
                         count, less, stream);                                                 \
  }                                                                                            \
  template <class Keys, class Less>                                                            \
  __CUB_ALGORITHM(Sort##Keys, Keys keys, long count, Less less) {                              \
    return SortKeysCopy(storage, bytes, keys, keys, count, less, stream);                      \
  }
  __CUB_MERGE_SORTS(Sort)
  __CUB_MERGE_SORTS(StableSort)
#undef __CUB_MERGE_SORTS
};

struct DeviceMerge {
  struct Ascending {
    template <class T, class U>
    bool operator()(const T& a, const U& b) const {
      return a < b;
    }
  };

  template <class Keys1, class Values1, class Keys2, class Values2, class KeysOut, class ValuesOut,
            class Less = Ascending>
  __CUB_ALGORITHM(MergePairs, Keys1 keys1, Values1 values1, long count1, Keys2 keys2,
                  Values2 values2, long count2, KeysOut keys_out, ValuesOut values_out,
                  Less less = {}) {
    const auto taking = [&](auto keys, auto values) {
      return [=](long out, long i) mutable {
        detail::at(keys_out, out) = detail::at(keys, i);
        detail::at(values_out, out) = detail::at(values, i);
      };
    };
    return __CUB_STEPS(DeviceMerge) {
      thrust::detail::merge(
          run, count1, count2,
          [=](long j, long i) mutable { return less(detail::at(keys2, j), detail::at(keys1, i)); },
          taking(keys1, values1), taking(keys2, values2));
    };
  }
  template <class Keys1, class Keys2, class KeysOut, class Less = Ascending>
  __CUB_ALGORITHM(MergeKeys, Keys1 keys1, long count1, Keys2 keys2, long count2, KeysOut keys_out,
                  Less less = {}) {
    return MergePairs(storage, bytes, keys1, keys1, count1, keys2, keys2, count2, keys_out,
                      DiscardOutputIterator<>(), less, stream);
  }
};

}  // namespace cub
