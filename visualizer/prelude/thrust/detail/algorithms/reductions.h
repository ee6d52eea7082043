// Algorithms that boil a range down to one answer: sums, counts, extremes and linear searches.
#pragma once

#include <thrust/detail/algorithms/elementwise.h>

namespace thrust {
namespace algorithms {

// The device adds up in the type that the operator gives, and converts once. The host converts to
// the type of `init` at every step.
template <class Run, class Read, class Op, class T>
T fold(Run& run, long count, Read read, Op op, T init) {
  typedef std::decay_t<decltype(op(init, read(0)))> Wide;
  typedef std::conditional_t<Run::is_parallel && std::is_arithmetic_v<Wide>, Wide, T> Total;
  return run.fold(count, read, op, Total(init));
}

template <class Run, class It, class T = value_t<It>, class Op = plus<T>>
T reduce(Run& run, It first, It last, T init = T(), Op op = {}) {
  const auto read = [=](long i) -> decltype(auto) { return at(first, i); };
  return algorithms::fold(run, last - first, read, op, init);
}

template <class Run, class It, class F, class T, class Op>
T transform_reduce(Run& run, It first, It last, F function, T init, Op op) {
  const auto read = [=](long i) mutable { return function(at(first, i)); };
  return algorithms::fold(run, last - first, read, op, init);
}

template <class Run, class It, class Other, class T, class Add = plus<T>,
          class Multiply = multiplies<T>>
T inner_product(Run& run, It first, It last, Other other, T init, Add add = {},
                Multiply multiply = {}) {
  const auto read = [=](long i) mutable { return multiply(at(first, i), at(other, i)); };
  return algorithms::fold(run, last - first, read, add, init);
}

template <class Run, class Test>
ptrdiff_t count_indices(Run& run, long count, Test test) {
  const auto read = [=](long i) mutable { return test(i) ? 1L : 0L; };
  return run.fold(count, read, [](long a, long b) { return a + b; }, 0L);
}
template <class Run, class It, class Test>
ptrdiff_t count_if(Run& run, It first, It last, Test test) {
  return algorithms::count_indices(run, last - first,
                                   [=](long i) mutable { return test(at(first, i)); });
}
template <class Run, class It, class T>
ptrdiff_t count(Run& run, It first, It last, T value) {
  return algorithms::count_if(run, first, last, equals<T>{value});
}
template <class Run, class It, class Equal = equal_to<>>
ptrdiff_t unique_count(Run& run, It first, It last, Equal equal = {}) {
  return algorithms::count_indices(run, last - first, [=](long i) mutable {
    return i == 0 || !equal(at(first, i - 1), at(first, i));
  });
}

// The index of the first element that no other beats.
template <class Run, class Beats>
long best_index(Run& run, long count, Beats beats) {
  const auto better = [=](long i, long j) mutable {
    const long early = i < j ? i : j, late = i < j ? j : i;
    return early != late && beats(late, early) ? late : early;
  };
  return run.fold(count, [](long i) { return i; }, better, 0L);
}
template <class Run, class It, class Less = less<value_t<It>>>
auto min_element(Run& run, It first, It last, Less before = {}) {
  const auto beats = [=](long i, long j) mutable { return before(at(first, i), at(first, j)); };
  return first + algorithms::best_index(run, last - first, beats);
}
template <class Run, class It, class Less = less<value_t<It>>>
auto max_element(Run& run, It first, It last, Less before = {}) {
  const auto beats = [=](long i, long j) mutable { return before(at(first, j), at(first, i)); };
  return first + algorithms::best_index(run, last - first, beats);
}
template <class Run, class It, class Less = less<value_t<It>>>
auto minmax_element(Run& run, It first, It last, Less before = {}) {
  return thrust::make_pair(algorithms::min_element(run, first, last, before),
                           algorithms::max_element(run, first, last, before));
}

template <class Run, class It, class Test>
long index_where(Run& run, It first, It last, Test test) {
  return run.find(last - first, [=](long i) mutable { return test(at(first, i)); });
}
// clang-format off
template <class Run, class It, class Test>
auto find_if(Run& run, It first, It last, Test test) { return first + algorithms::index_where(run, first, last, test); }
template <class Run, class It, class Test>
auto find_if_not(Run& run, It first, It last, Test test) { return algorithms::find_if(run, first, last, thrust::not_fn(test)); }
template <class Run, class It, class T>
auto find(Run& run, It first, It last, T value) { return algorithms::find_if(run, first, last, equals<T>{value}); }
template <class Run, class It, class Test>
auto partition_point(Run& run, It first, It last, Test test) { return algorithms::find_if_not(run, first, last, test); }
template <class Run, class It, class Test>
bool any_of(Run& run, It first, It last, Test test) { return algorithms::index_where(run, first, last, test) < last - first; }
template <class Run, class It, class Test>
bool none_of(Run& run, It first, It last, Test test) { return !algorithms::any_of(run, first, last, test); }
template <class Run, class It, class Test>
bool all_of(Run& run, It first, It last, Test test) { return !algorithms::any_of(run, first, last, thrust::not_fn(test)); }
// clang-format on

template <class Run, class It, class Other, class Equal>
long index_of_mismatch(Run& run, It first, It last, Other other, Equal equal) {
  return run.find(last - first, [=](long i) mutable { return !equal(at(first, i), at(other, i)); });
}
template <class Run, class It, class Other, class Equal = equal_to<>>
auto mismatch(Run& run, It first, It last, Other other, Equal equal = {}) {
  const long i = algorithms::index_of_mismatch(run, first, last, other, equal);
  return thrust::make_pair(first + i, other + i);
}
template <class Run, class It, class Other, class Equal = equal_to<>>
bool equal(Run& run, It first, It last, Other other, Equal equal = {}) {
  return algorithms::index_of_mismatch(run, first, last, other, equal) == last - first;
}

template <class Run, class It, class Less>
long sorted_length(Run& run, It first, It last, Less before) {
  return run.find(last - first,
                  [=](long i) mutable { return i > 0 && before(at(first, i), at(first, i - 1)); });
}
template <class Run, class It, class Less = less<value_t<It>>>
auto is_sorted_until(Run& run, It first, It last, Less before = {}) {
  return first + algorithms::sorted_length(run, first, last, before);
}
template <class Run, class It, class Less = less<value_t<It>>>
bool is_sorted(Run& run, It first, It last, Less before = {}) {
  return algorithms::sorted_length(run, first, last, before) == last - first;
}
template <class Run, class It, class Test>
bool is_partitioned(Run& run, It first, It last, Test test) {
  return algorithms::is_sorted(
      run, first, last, [=](const auto& a, const auto& b) mutable { return test(a) && !test(b); });
}

}  // namespace algorithms

// clang-format off
__THRUST_ALGORITHM(reduce, "first, last, [init, [op]]")
__THRUST_ALGORITHM(transform_reduce, "first, last, function, init, op")
__THRUST_ALGORITHM(inner_product, "first, last, first2, init, [add, multiply]")
__THRUST_ALGORITHM(count, "first, last, value")
__THRUST_ALGORITHM(count_if, "first, last, test")
__THRUST_ALGORITHM(unique_count, "first, last, [equal]")
__THRUST_ALGORITHM(min_element, "first, last, [less]")
__THRUST_ALGORITHM(max_element, "first, last, [less]")
__THRUST_ALGORITHM(minmax_element, "first, last, [less]")
__THRUST_ALGORITHM(find, "first, last, value")
__THRUST_ALGORITHM(find_if, "first, last, test")
__THRUST_ALGORITHM(find_if_not, "first, last, test")
__THRUST_ALGORITHM(any_of, "first, last, test")
__THRUST_ALGORITHM(none_of, "first, last, test")
__THRUST_ALGORITHM(all_of, "first, last, test")
__THRUST_ALGORITHM(mismatch, "first, last, first2, [equal]")
__THRUST_ALGORITHM(equal, "first, last, first2, [equal]")
__THRUST_ALGORITHM(is_sorted, "first, last, [less]")
__THRUST_ALGORITHM(is_sorted_until, "first, last, [less]")
__THRUST_ALGORITHM(is_partitioned, "first, last, test")
__THRUST_ALGORITHM(partition_point, "first, last, test")
// clang-format on

}  // namespace thrust
