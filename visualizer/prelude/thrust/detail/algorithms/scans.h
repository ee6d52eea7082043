// Prefix sums and differences, of a whole range or of each run of equal keys.
#pragma once

#include <thrust/detail/algorithms/copying.h>
#include <thrust/detail/segments.h>

namespace thrust {
namespace algorithms {

// clang-format off
template <class T> struct constant { T value; const T& operator()() const { return value; } };
template <class T> detail::inclusive_from<constant<T>> inclusive_from(T init) { return {{init}}; }
template <class T> detail::exclusive_from<constant<T>> exclusive_from(T init) { return {{init}}; }
// clang-format on

template <class It>
auto elements_of(It first) {
  return [=](long i) -> decltype(auto) { return at(first, i); };
}
template <class It, class F>
auto results_of(It first, F function) {
  return [=](long i) mutable { return function(at(first, i)); };
}

template <class T, class Run, class Read, class Out, class Op, class Seed,
          class Restarts = detail::unsegmented>
auto scan(Run& run, long count, Read read, Out out, Op op, Seed seed, Restarts restarts = {}) {
  const auto write = [=](long i, const T& value) mutable { at(out, i) = value; };
  run.template scan<T>(count, read, op, write, seed, restarts);
  return out + count;
}

template <class Run, class It, class Out, class Op = plus<>>
auto inclusive_scan(Run& run, It first, It last, Out out, Op op = {}) {
  return algorithms::scan<value_t<It>>(run, last - first, elements_of(first), out, op,
                                       detail::inclusive());
}
template <class Run, class It, class Out, class T, class Op>
auto inclusive_scan(Run& run, It first, It last, Out out, T init, Op op) {
  typedef std::decay_t<decltype(op(init, at(first, 0)))> Total;
  return algorithms::scan<Total>(run, last - first, elements_of(first), out, op,
                                 inclusive_from<Total>(init));
}
template <class Run, class It, class Out, class T = value_t<It>, class Op = plus<>>
auto exclusive_scan(Run& run, It first, It last, Out out, T init = T(), Op op = {}) {
  return algorithms::scan<T>(run, last - first, elements_of(first), out, op, exclusive_from(init));
}

template <class Run, class It, class Out, class F, class Op>
auto transform_inclusive_scan(Run& run, It first, It last, Out out, F function, Op op) {
  typedef std::decay_t<decltype(function(at(first, 0)))> T;
  return algorithms::scan<T>(run, last - first, results_of(first, function), out, op,
                             detail::inclusive());
}
template <class Run, class It, class Out, class F, class T, class Op>
auto transform_inclusive_scan(Run& run, It first, It last, Out out, F function, T init, Op op) {
  typedef std::decay_t<decltype(op(init, function(at(first, 0))))> Total;
  return algorithms::scan<Total>(run, last - first, results_of(first, function), out, op,
                                 inclusive_from<Total>(init));
}
template <class Run, class It, class Out, class F, class T, class Op>
auto transform_exclusive_scan(Run& run, It first, It last, Out out, F function, T init, Op op) {
  return algorithms::scan<T>(run, last - first, results_of(first, function), out, op,
                             exclusive_from(init));
}

template <class Run, class Keys, class Equal>
auto heads_of(Run& run, Keys keys, Keys last, Equal equal) {
  return
      [heads = detail::mark_heads(run, last - keys, keys, equal)](long i) { return heads.has(i); };
}
template <class Run, class Keys, class It, class Out, class Equal = equal_to<>, class Op = plus<>>
auto inclusive_scan_by_key(Run& run, Keys keys, Keys last, It values, Out out, Equal equal = {},
                           Op op = {}) {
  return algorithms::scan<value_t<It>>(run, last - keys, elements_of(values), out, op,
                                       detail::inclusive(), heads_of(run, keys, last, equal));
}
template <class Run, class Keys, class It, class Out, class T = value_t<It>,
          class Equal = equal_to<>, class Op = plus<>>
auto exclusive_scan_by_key(Run& run, Keys keys, Keys last, It values, Out out, T init = T(),
                           Equal equal = {}, Op op = {}) {
  return algorithms::scan<T>(run, last - keys, elements_of(values), out, op, exclusive_from(init),
                             heads_of(run, keys, last, equal));
}

// The outputs may be the inputs, though Thrust does not promise it: programs do so, and it works.
// So the results are gathered first, and then copied out.
template <class Run, class Keys, class It, class KeysOut, class Out, class Equal = equal_to<>,
          class Op = plus<>>
auto reduce_by_key(Run& run, Keys keys, Keys last, It values, KeysOut keys_out, Out out,
                   Equal equal = {}, Op op = {}) {
  typedef value_t<It> T;
  const marks heads = detail::mark_heads(run, last - keys, keys, equal);
  const long runs = detail::count_of(run, heads);
  value_t<Keys>* first_keys = run.template take<value_t<Keys>>(runs);
  T* totals = run.template take<T>(runs);
  run.each(last - keys, [=](long i) {
    if (heads.has(i)) detail::construct(first_keys + heads.rank(i), at(keys, i));
  });
  detail::reduce_runs<T>(
      run, last - keys, heads, elements_of(values), op,
      [=](long number, long, const T& total) { detail::construct(totals + number, total); });
  run.each(runs, [=](long i) mutable {
    at(keys_out, i) = first_keys[i];
    at(out, i) = totals[i];
  });
  return thrust::make_pair(keys_out + runs, out + runs);
}

// The output may be the input.
template <class Run, class It, class Out, class Op = minus<value_t<It>>>
auto adjacent_difference(Run& run, It first, It last, Out out, Op op = {}) {
  const value_t<It>* items = algorithms::copy_of(run, first, last - first);
  run.each(last - first, [=](long i) mutable {
    if (i == 0) {
      at(out, i) = items[i];
    } else {
      at(out, i) = op(items[i], items[i - 1]);
    }
  });
  return out + (last - first);
}

}  // namespace algorithms

// clang-format off
__THRUST_ALGORITHM(inclusive_scan, "first, last, out, [[init,] op]")
__THRUST_ALGORITHM(exclusive_scan, "first, last, out, [init, [op]]")
__THRUST_ALGORITHM(transform_inclusive_scan, "first, last, out, function, [init,] op")
__THRUST_ALGORITHM(transform_exclusive_scan, "first, last, out, function, init, op")
__THRUST_ALGORITHM(inclusive_scan_by_key, "first, last, values, out, [equal, [op]]")
__THRUST_ALGORITHM(exclusive_scan_by_key, "first, last, values, out, [init, [equal, [op]]]")
__THRUST_ALGORITHM(reduce_by_key, "first, last, values, keys_out, values_out, [equal, [op]]")
__THRUST_ALGORITHM(adjacent_difference, "first, last, out, [op]")
// clang-format on

}  // namespace thrust
