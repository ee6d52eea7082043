// Merging, and two stable sorts. A merging thread finds by bisection where its share of the output
// begins in the two inputs ("merge path"), so every pass keeps all threads busy.
#pragma once

#include <thrust/detail/parallel.h>

extern "native" {
__host__ __device__ void __radix_sort(unsigned* places, long count, int begin_bit, int end_bit,
                                      bool descending, ...);
}

namespace thrust::detail {

constexpr long kMergeRun = 64;     // elements that one thread merges
constexpr long kInsertionRun = 8;  // and that it sorts by insertion, before the first merge

// The first index from `low` on that fails the test, or `high`. Those that pass come first.
template <class Test>
long bisect(long low, long high, Test passes) {
  while (low < high) {
    const long middle = (low + high) >> 1;
    if (passes(middle)) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

// How many of the first `merged` elements come from the first input.
template <class SecondFirst>
long merge_path(long merged, long count1, long count2, SecondFirst& second_first) {
  return detail::bisect(::max(0L, merged - count2), ::min(merged, count1),
                        [&](long i) { return !second_first(merged - 1 - i, i); });
}

// `second_first(j, i)` says whether element j of the second input goes before element i of the
// first. `take_first(out, i)` and `take_second(out, j)` move one element.
template <class Run, class SecondFirst, class TakeFirst, class TakeSecond>
void merge(Run& run, long count1, long count2, SecondFirst second_first, TakeFirst take_first,
           TakeSecond take_second) {
  run.each((count1 + count2 + kMergeRun - 1) / kMergeRun, [=](long share) mutable {
    const long first = share * kMergeRun, end = ::min(first + kMergeRun, count1 + count2);
    long i = detail::merge_path(first, count1, count2, second_first), j = first - i;
    for (long out = first; out < end; ++out) {
      if (j < count2 && (i == count1 || second_first(j, i))) {
        take_second(out, j++);
      } else {
        take_first(out, i++);
      }
    }
  });
}

// Stands for both ranges of values, in a sort of keys alone.
struct no_values {
  typedef no_values value_type;
  no_values operator*() const { return {}; }
};

template <class Key, class Value>
struct sort_buffer {
  static constexpr bool has_values = !is_same_v<Value, no_values>;

  Key* keys;
  Value* values;
};

// Sorts the input's elements from `first` to `end` into the buffer.
template <class Key, class Value, class Keys, class Values, class Less>
void insertion_sort(long first, long end, Keys& keys_in, Values& values_in,
                    const sort_buffer<Key, Value>& to, Less& less) {
  Key* const keys = to.keys;
  for (long i = first; i < end; ++i) {
    Key key = detail::at(keys_in, i);
    long gap = i;
    for (; gap > first && less(key, keys[gap - 1]); --gap) {
      detail::construct(keys + gap, keys[gap - 1]);
      if constexpr (sort_buffer<Key, Value>::has_values) {
        detail::construct(to.values + gap, to.values[gap - 1]);
      }
    }
    detail::construct(keys + gap, key);
    if constexpr (sort_buffer<Key, Value>::has_values) {
      detail::construct(to.values + gap, detail::at(values_in, i));
    }
  }
}

// Fills `to` from `out` to `end`, as part of merging sorted runs of `width` in pairs.
template <class Key, class Value, class Less>
void merge_runs(long out, long end, long count, long width, const sort_buffer<Key, Value>& from,
                const sort_buffer<Key, Value>& to, Less& less) {
  Key *const keys = from.keys, *const merged = to.keys;
  const long start = out & -(2 * width);
  const long middle = ::min(start + width, count), stop = ::min(middle + width, count);
  auto second_first = [&less, left = keys + start, right = keys + middle](long j, long i) {
    return less(right[j], left[i]);
  };
  long i = start + detail::merge_path(out - start, middle - start, stop - middle, second_first);
  for (long j = middle + out - i; out < end; ++out) {
    const long next = j < stop && (i == middle || less(keys[j], keys[i])) ? j++ : i++;
    detail::construct(merged + out, keys[next]);
    if constexpr (sort_buffer<Key, Value>::has_values) {
      detail::construct(to.values + out, from.values[next]);
    }
  }
}

template <class Key, class Value, class Run>
sort_buffer<Key, Value> take_sort_buffer(Run& run, long count) {
  return {run.template take<Key>(count),
          sort_buffer<Key, Value>::has_values ? run.template take<Value>(count) : nullptr};
}

// The outputs may be the inputs.
template <class Run, class KeysIn, class KeysOut, class ValuesIn, class ValuesOut, class Less>
void sort(Run& run, long count, KeysIn keys_in, KeysOut keys_out, ValuesIn values_in,
          ValuesOut values_out, Less less) {
  typedef value_t<KeysIn> Key;
  typedef value_t<ValuesIn> Value;
  if (count <= 0) return;
  sort_buffer<Key, Value> from = detail::take_sort_buffer<Key, Value>(run, count);
  sort_buffer<Key, Value> to = detail::take_sort_buffer<Key, Value>(run, count);
  run.each((count + kInsertionRun - 1) / kInsertionRun, [=](long share) mutable {
    const long first = share * kInsertionRun;
    detail::insertion_sort(first, ::min(first + kInsertionRun, count), keys_in, values_in, from,
                           less);
  });
  for (long width = kInsertionRun; width < count; width *= 2) {
    const long length = ::min(2 * width, kMergeRun);
    run.each((count + length - 1) / length, [=](long share) mutable {
      const long first = share * length;
      detail::merge_runs(first, ::min(first + length, count), count, width, from, to, less);
    });
    const sort_buffer<Key, Value> merged = to;
    to = from;
    from = merged;
  }
  run.each(count, [=](long i) mutable {
    detail::at(keys_out, i) = from.keys[i];
    if constexpr (sort_buffer<Key, Value>::has_values) detail::at(values_out, i) = from.values[i];
  });
}

// In place of a comparison, for keys that are plain numbers.
template <bool descending>
struct by_radix {
  int begin_bit = 0;
  int end_bit = 64;
};

// No code of the learner's runs between the copies in and out, so the machine does the sorting.
template <class Run, class KeysIn, class KeysOut, class ValuesIn, class ValuesOut, bool descending>
void sort(Run& run, long count, KeysIn keys_in, KeysOut keys_out, ValuesIn values_in,
          ValuesOut values_out, by_radix<descending> order) {
  typedef sort_buffer<value_t<KeysIn>, value_t<ValuesIn>> Buffer;
  if (count <= 0) return;
  const Buffer copy = detail::take_sort_buffer<value_t<KeysIn>, value_t<ValuesIn>>(run, count);
  unsigned* places = Buffer::has_values ? run.template take<unsigned>(count) : nullptr;
  run.each(count, [=](long i) mutable {
    copy.keys[i] = detail::at(keys_in, i);
    if constexpr (Buffer::has_values) detail::construct(copy.values + i, detail::at(values_in, i));
  });
  run.each(1, [=](long) {
    __radix_sort(places, count, order.begin_bit, order.end_bit, descending, copy.keys);
  });
  run.each(count, [=](long i) mutable {
    detail::at(keys_out, i) = copy.keys[i];
    if constexpr (Buffer::has_values) detail::at(values_out, i) = copy.values[places[i]];
  });
}

}  // namespace thrust::detail
