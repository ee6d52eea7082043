// Sorting, and the algorithms on sorted ranges: binary searches, merges and set operations.
#pragma once

#include <thrust/detail/algorithms/elementwise.h>
#include <thrust/detail/sorting.h>

namespace thrust {
namespace algorithms {

// Thrust sorts plain numbers by their bits, which gives even a NaN a place.
template <class T, class Less>
auto total_order(Less before) {
  constexpr bool ascending = std::is_same_v<Less, less<T>> || std::is_same_v<Less, less<>>;
  constexpr bool descending = std::is_same_v<Less, greater<T>> || std::is_same_v<Less, greater<>>;
  if constexpr (std::is_arithmetic_v<T> && (ascending || descending)) {
    return detail::by_radix<descending>();
  } else {
    return before;
  }
}

template <class Run, class Keys, class It, class Less = less<value_t<Keys>>>
void sort_by_key(Run& run, Keys keys, Keys last, It values, Less before = {}) {
  detail::sort(run, last - keys, keys, keys, values, values,
               algorithms::total_order<value_t<Keys>>(before));
}
template <class Run, class It, class Less = less<value_t<It>>>
void sort(Run& run, It first, It last, Less before = {}) {
  algorithms::sort_by_key(run, first, last, detail::no_values(), before);
}
// clang-format off
template <class Run, class... Arguments> void stable_sort(Run& run, Arguments... arguments) { algorithms::sort(run, arguments...); }
template <class Run, class... Arguments> void stable_sort_by_key(Run& run, Arguments... arguments) { algorithms::sort_by_key(run, arguments...); }
// clang-format on

// Each search takes a sorted range and one value.
struct lower_search {
  template <class It, class T, class Less>
  static long in(const It& items, long count, const T& value, Less& before) {
    return detail::bisect(0, count, [&](long i) { return before(at(items, i), value); });
  }
};
struct upper_search {
  template <class It, class T, class Less>
  static long in(const It& items, long count, const T& value, Less& before) {
    return detail::bisect(0, count, [&](long i) { return !before(value, at(items, i)); });
  }
};
struct presence_search {
  template <class It, class T, class Less>
  static bool in(const It& items, long count, const T& value, Less& before) {
    const long i = lower_search::in(items, count, value, before);
    return i < count && !before(value, at(items, i));
  }
};

template <class Search, class Run, class It, class T, class Less>
long search_for_one(Run& run, It first, long count, T value, Less before) {
  const auto search = [=](long) mutable -> long { return Search::in(first, count, value, before); };
  return run.fold(1, search, [](long, long found) { return found; }, 0L);
}
template <class Search, class Run, class It, class Values, class Out, class Less>
auto search_for_each(Run& run, It first, long count, Values values, Values last, Out out,
                     Less before) {
  run.each(last - values,
           [=](long i) mutable { at(out, i) = Search::in(first, count, at(values, i), before); });
  return out + (last - values);
}

#define __SEARCH(name, Search, answer)                                                           \
  template <class Run, class It, class T, class Less = less<>>                                   \
  auto name(Run& run, It first, It last, T value, Less before = {}) {                            \
    const long found =                                                                           \
        algorithms::search_for_one<Search>(run, first, last - first, value, before);             \
    return answer;                                                                               \
  }                                                                                              \
  template <class Run, class It, class Values, class Out, class Less = less<>>                   \
  auto name(Run& run, It first, It last, Values values, Values end, Out out, Less before = {}) { \
    return algorithms::search_for_each<Search>(run, first, last - first, values, end, out,       \
                                               before);                                          \
  }
__SEARCH(lower_bound, lower_search, first + found)
__SEARCH(upper_bound, upper_search, first + found)
__SEARCH(binary_search, presence_search, found != 0)

template <class Run, class It, class T, class Less = less<>>
auto equal_range(Run& run, It first, It last, T value, Less before = {}) {
  return thrust::make_pair(algorithms::lower_bound(run, first, last, value, before),
                           algorithms::upper_bound(run, first, last, value, before));
}

// Moves an element of the first input or of the second to the output, with its value if it has one.
template <class Keys, class KeysOut, class It = detail::no_values, class Out = detail::no_values>
auto mover(Keys keys, KeysOut keys_out, It values = {}, Out out = {}) {
  return [=](long to, long from) mutable {
    at(keys_out, to) = at(keys, from);
    if constexpr (!std::is_same_v<It, detail::no_values>) at(out, to) = at(values, from);
  };
}

template <class Run, class A, class B, class Less, class MoveA, class MoveB>
long merge_with(Run& run, A a, long count_a, B b, long count_b, Less before, MoveA move_a,
                MoveB move_b) {
  const auto b_first = [=](long j, long i) mutable { return before(at(b, j), at(a, i)); };
  detail::merge(run, count_a, count_b, b_first, move_a, move_b);
  return count_a + count_b;
}

// Which elements of an input a set operation keeps. The nth of several equal elements is matched
// with the nth in the other input.
enum class keeping { none, matched, unmatched, all };

template <keeping kept, class Run, class It, class Other, class Less>
marks mark_kept(Run& run, It items, long count, Other others, long other_count, Less before) {
  return run.mark(count, [=](long i) mutable {
    if constexpr (kept == keeping::none || kept == keeping::all) {
      return kept == keeping::all;
    } else {
      const value_t<It> item = at(items, i);
      const long nth = i - lower_search::in(items, i, item, before);
      const long partner = lower_search::in(others, other_count, item, before) + nth;
      return (partner < other_count && !before(item, at(others, partner))) ==
             (kept == keeping::matched);
    }
  });
}

template <keeping of_a, keeping of_b, class Run, class A, class B, class Less, class MoveA,
          class MoveB>
long merge_kept(Run& run, A a, long count_a, B b, long count_b, Less before, MoveA move_a,
                MoveB move_b) {
  const marks in_a = algorithms::mark_kept<of_a>(run, a, count_a, b, count_b, before);
  const marks in_b = algorithms::mark_kept<of_b>(run, b, count_b, a, count_a, before);
  algorithms::merge_with(
      run, a, count_a, b, count_b, before,
      [=](long merged, long i) mutable {
        if (in_a.has(i)) move_a(in_a.rank(i) + in_b.rank(merged - i), i);
      },
      [=](long merged, long j) mutable {
        if (in_b.has(j)) move_b(in_b.rank(j) + in_a.rank(merged - j), j);
      });
  return detail::count_of(run, in_a) + detail::count_of(run, in_b);
}

#define __MERGING(name, ...)                                                                     \
  template <class Run, class A, class B, class Out, class Less = less<value_t<A>>>               \
  auto name(Run& run, A a, A a_end, B b, B b_end, Out out, Less before = {}) {                   \
    return out + algorithms::__VA_ARGS__(run, a, a_end - a, b, b_end - b, before, mover(a, out), \
                                         mover(b, out));                                         \
  }
#define __MERGING_BY_KEY(name, ...)                                                              \
  __MERGING(name, __VA_ARGS__)                                                                   \
  template <class Run, class A, class B, class ValuesA, class ValuesB, class KeysOut, class Out, \
            class Less = less<value_t<A>>>                                                       \
  auto name##_by_key(Run& run, A a, A a_end, B b, B b_end, ValuesA a_values, ValuesB b_values,   \
                     KeysOut keys_out, Out out, Less before = {}) {                              \
    const long count = algorithms::__VA_ARGS__(run, a, a_end - a, b, b_end - b, before,          \
                                               mover(a, keys_out, a_values, out),                \
                                               mover(b, keys_out, b_values, out));               \
    return thrust::make_pair(keys_out + count, out + count);                                     \
  }
__MERGING_BY_KEY(merge, merge_with)
__MERGING_BY_KEY(set_union, merge_kept<keeping::all, keeping::unmatched>)
__MERGING_BY_KEY(set_difference, merge_kept<keeping::unmatched, keeping::none>)
__MERGING_BY_KEY(set_symmetric_difference, merge_kept<keeping::unmatched, keeping::unmatched>)
__MERGING(set_intersection, merge_kept<keeping::matched, keeping::none>)

// The second input has no values, since none of its elements is kept.
template <class Run, class A, class B, class Values, class KeysOut, class Out,
          class Less = less<value_t<A>>>
auto set_intersection_by_key(Run& run, A a, A a_end, B b, B b_end, Values values, KeysOut keys_out,
                             Out out, Less before = {}) {
  const long count = algorithms::merge_kept<keeping::matched, keeping::none>(
      run, a, a_end - a, b, b_end - b, before, mover(a, keys_out, values, out), mover(b, keys_out));
  return thrust::make_pair(keys_out + count, out + count);
}

}  // namespace algorithms

// clang-format off
__THRUST_ALGORITHM(sort, "first, last, [less]")
__THRUST_ALGORITHM(sort_by_key, "first, last, values, [less]")
__THRUST_ALGORITHM(stable_sort, "first, last, [less]")
__THRUST_ALGORITHM(stable_sort_by_key, "first, last, values, [less]")
__THRUST_ALGORITHM(lower_bound, "first, last, value, [less]) or (first, last, first2, last2, out, [less]")
__THRUST_ALGORITHM(upper_bound, "first, last, value, [less]) or (first, last, first2, last2, out, [less]")
__THRUST_ALGORITHM(binary_search, "first, last, value, [less]) or (first, last, first2, last2, out, [less]")
__THRUST_ALGORITHM(equal_range, "first, last, value, [less]")
__THRUST_ALGORITHM(merge, "first, last, first2, last2, out, [less]")
__THRUST_ALGORITHM(merge_by_key, "first, last, first2, last2, values, values2, keys_out, values_out, [less]")
__THRUST_ALGORITHM(set_union, "first, last, first2, last2, out, [less]")
__THRUST_ALGORITHM(set_union_by_key, "first, last, first2, last2, values, values2, keys_out, values_out, [less]")
__THRUST_ALGORITHM(set_difference, "first, last, first2, last2, out, [less]")
__THRUST_ALGORITHM(set_difference_by_key, "first, last, first2, last2, values, values2, keys_out, values_out, [less]")
__THRUST_ALGORITHM(set_symmetric_difference, "first, last, first2, last2, out, [less]")
__THRUST_ALGORITHM(set_symmetric_difference_by_key, "first, last, first2, last2, values, values2, keys_out, values_out, [less]")
__THRUST_ALGORITHM(set_intersection, "first, last, first2, last2, out, [less]")
__THRUST_ALGORITHM(set_intersection_by_key, "first, last, first2, last2, values, keys_out, values_out, [less]")
// clang-format on

}  // namespace thrust
