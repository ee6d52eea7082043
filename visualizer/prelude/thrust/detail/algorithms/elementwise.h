// Algorithms that treat each element by itself.
#pragma once

#include <thrust/detail/functors.h>
#include <thrust/detail/policies.h>

namespace thrust {
namespace algorithms {

using detail::at, detail::marks, detail::value_t;

struct is_true {
  template <class T>
  bool operator()(const T& value) const {
    return (bool)value;
  }
};

template <class T>
struct equals {
  template <class U>
  bool operator()(const U& other) const {
    return other == value;
  }

  T value;
};

template <class Run, class It, class F>
auto for_each_n(Run& run, It first, long count, F function) {
  run.each(count, [=](long i) mutable { function(at(first, i)); });
  return first + count;
}
template <class Run, class It, class F>
auto for_each(Run& run, It first, It last, F function) {
  return algorithms::for_each_n(run, first, last - first, function);
}

template <class Run, class It, class Out, class F>
auto transform_n(Run& run, It first, long count, Out out, F function) {
  run.each(count, [=](long i) mutable { at(out, i) = function(at(first, i)); });
  return out + count;
}
template <class Run, class It, class Other, class Out, class F>
auto transform_n(Run& run, It first, long count, Other other, Out out, F function) {
  run.each(count, [=](long i) mutable { at(out, i) = function(at(first, i), at(other, i)); });
  return out + count;
}
template <class Run, class It, class Out, class F>
auto transform(Run& run, It first, It last, Out out, F function) {
  return algorithms::transform_n(run, first, last - first, out, function);
}
template <class Run, class It, class Other, class Out, class F>
auto transform(Run& run, It first, It last, Other other, Out out, F function) {
  return algorithms::transform_n(run, first, last - first, other, out, function);
}

template <class Run, class It, class Stencil, class Out, class F, class Test>
auto transform_if(Run& run, It first, It last, Stencil stencil, Out out, F function, Test test) {
  run.each(last - first, [=](long i) mutable {
    if (test(at(stencil, i))) at(out, i) = function(at(first, i));
  });
  return out + (last - first);
}
template <class Run, class It, class Out, class F, class Test>
auto transform_if(Run& run, It first, It last, Out out, F function, Test test) {
  return algorithms::transform_if(run, first, last, first, out, function, test);
}
template <class Run, class It, class Other, class Stencil, class Out, class F, class Test>
auto transform_if(Run& run, It first, It last, Other other, Stencil stencil, Out out, F function,
                  Test test) {
  run.each(last - first, [=](long i) mutable {
    if (test(at(stencil, i))) at(out, i) = function(at(first, i), at(other, i));
  });
  return out + (last - first);
}

template <class Run, class It, class T>
auto fill_n(Run& run, It first, long count, T value) {
  run.each(count, [=](long i) mutable { at(first, i) = value; });
  return first + count;
}
template <class Run, class It, class T>
void fill(Run& run, It first, It last, T value) {
  algorithms::fill_n(run, first, last - first, value);
}
template <class Run, class It, class T>
auto uninitialized_fill_n(Run& run, It first, long count, T value) {
  run.each(count, [=](long i) mutable { detail::construct(std::addressof(at(first, i)), value); });
  return first + count;
}
template <class Run, class It, class T>
void uninitialized_fill(Run& run, It first, It last, T value) {
  algorithms::uninitialized_fill_n(run, first, last - first, value);
}

template <class Run, class It, class F>
auto generate_n(Run& run, It first, long count, F function) {
  run.each(count, [=](long i) mutable { at(first, i) = function(); });
  return first + count;
}
template <class Run, class It, class F>
void generate(Run& run, It first, It last, F function) {
  algorithms::generate_n(run, first, last - first, function);
}

template <class Run, class It, class F>
void tabulate(Run& run, It first, It last, F function) {
  run.each(last - first, [=](long i) mutable { at(first, i) = function(+i); });
}
template <class Run, class It, class T = value_t<It>>
void sequence(Run& run, It first, It last, T start = 0, T step = 1) {
  run.each(last - first, [=](long i) mutable { at(first, i) = (T)(start + step * (T)i); });
}

template <class Run, class It, class Stencil, class Test, class T>
void replace_if(Run& run, It first, It last, Stencil stencil, Test test, T value) {
  run.each(last - first, [=](long i) mutable {
    if (test(at(stencil, i))) at(first, i) = value;
  });
}
template <class Run, class It, class Test, class T>
void replace_if(Run& run, It first, It last, Test test, T value) {
  algorithms::replace_if(run, first, last, first, test, value);
}
template <class Run, class It, class T>
void replace(Run& run, It first, It last, T old, T value) {
  algorithms::replace_if(run, first, last, first, equals<T>{old}, value);
}

template <class Run, class It, class Stencil, class Out, class Test, class T>
auto replace_copy_if(Run& run, It first, It last, Stencil stencil, Out out, Test test, T value) {
  run.each(last - first, [=](long i) mutable {
    if (test(at(stencil, i))) {
      at(out, i) = value;
    } else {
      at(out, i) = at(first, i);
    }
  });
  return out + (last - first);
}
template <class Run, class It, class Out, class Test, class T>
auto replace_copy_if(Run& run, It first, It last, Out out, Test test, T value) {
  return algorithms::replace_copy_if(run, first, last, first, out, test, value);
}
template <class Run, class It, class Out, class T>
auto replace_copy(Run& run, It first, It last, Out out, T old, T value) {
  return algorithms::replace_copy_if(run, first, last, first, out, equals<T>{old}, value);
}

template <class Run, class Map, class Stencil, class It, class Out, class Test = is_true>
auto gather_if(Run& run, Map map, Map last, Stencil stencil, It items, Out out, Test test = {}) {
  run.each(last - map, [=](long i) mutable {
    if (test(at(stencil, i))) at(out, i) = at(items, at(map, i));
  });
  return out + (last - map);
}
template <class Run, class Map, class It, class Out>
auto gather(Run& run, Map map, Map last, It items, Out out) {
  run.each(last - map, [=](long i) mutable { at(out, i) = at(items, at(map, i)); });
  return out + (last - map);
}

template <class Run, class It, class Map, class Stencil, class Out, class Test = is_true>
void scatter_if(Run& run, It first, It last, Map map, Stencil stencil, Out out, Test test = {}) {
  run.each(last - first, [=](long i) mutable {
    if (test(at(stencil, i))) at(out, at(map, i)) = at(first, i);
  });
}
template <class Run, class It, class Map, class Out>
void scatter(Run& run, It first, It last, Map map, Out out) {
  run.each(last - first, [=](long i) mutable { at(out, at(map, i)) = at(first, i); });
}

template <class It, class Other>
void swap_elements(const It& items, long i, const Other& others, long j) {
  const value_t<It> item = at(items, i);
  at(items, i) = at(others, j);
  at(others, j) = item;
}
template <class Run, class It, class Other>
auto swap_ranges(Run& run, It first, It last, Other other) {
  run.each(last - first, [=](long i) { algorithms::swap_elements(first, i, other, i); });
  return other + (last - first);
}
template <class Run, class It>
void reverse(Run& run, It first, It last) {
  const long count = last - first;
  run.each(count / 2, [=](long i) { algorithms::swap_elements(first, i, first, count - 1 - i); });
}
template <class Run, class It, class Out>
auto reverse_copy(Run& run, It first, It last, Out out) {
  const long count = last - first;
  run.each(count, [=](long i) mutable { at(out, i) = at(first, count - 1 - i); });
  return out + count;
}

}  // namespace algorithms

// clang-format off
__THRUST_ALGORITHM(for_each, "first, last, function")
__THRUST_ALGORITHM(for_each_n, "first, count, function")
__THRUST_ALGORITHM(transform, "first, last, [first2,] out, function")
__THRUST_ALGORITHM(transform_n, "first, count, [first2,] out, function")
__THRUST_ALGORITHM(transform_if, "first, last, [[first2,] stencil,] out, function, test")
__THRUST_ALGORITHM(fill, "first, last, value")
__THRUST_ALGORITHM(fill_n, "first, count, value")
__THRUST_ALGORITHM(uninitialized_fill, "first, last, value")
__THRUST_ALGORITHM(uninitialized_fill_n, "first, count, value")
__THRUST_ALGORITHM(generate, "first, last, function")
__THRUST_ALGORITHM(generate_n, "first, count, function")
__THRUST_ALGORITHM(tabulate, "first, last, function")
__THRUST_ALGORITHM(sequence, "first, last, [start, [step]]")
__THRUST_ALGORITHM(replace, "first, last, old_value, new_value")
__THRUST_ALGORITHM(replace_if, "first, last, [stencil,] test, new_value")
__THRUST_ALGORITHM(replace_copy, "first, last, out, old_value, new_value")
__THRUST_ALGORITHM(replace_copy_if, "first, last, [stencil,] out, test, new_value")
__THRUST_ALGORITHM(gather, "first, last, source, out")
__THRUST_ALGORITHM(gather_if, "first, last, stencil, source, out, [test]")
__THRUST_ALGORITHM(scatter, "first, last, map, out")
__THRUST_ALGORITHM(scatter_if, "first, last, map, stencil, out, [test]")
__THRUST_ALGORITHM(swap_ranges, "first, last, first2")
__THRUST_ALGORITHM(reverse, "first, last")
__THRUST_ALGORITHM(reverse_copy, "first, last, out")
// clang-format on

}  // namespace thrust
