// Algorithms that keep some elements and drop or set aside the rest. All keep the elements' order.
#pragma once

#include <thrust/detail/algorithms/copying.h>
#include <thrust/detail/segments.h>

namespace thrust {
namespace algorithms {

template <class Run, class Stencil, class Test>
marks mark_where(Run& run, long count, Stencil stencil, Test test) {
  return run.mark(count, [=](long i) mutable { return test(at(stencil, i)); });
}

template <class Run, class It, class Out>
auto copy_marked(Run& run, marks chosen, It first, Out out) {
  run.each(chosen.size, [=](long i) mutable {
    if (chosen.has(i)) at(out, chosen.rank(i)) = at(first, i);
  });
  return out + detail::count_of(run, chosen);
}

template <class Run, class It>
auto keep_marked(Run& run, marks chosen, It first) {
  return algorithms::copy_marked(run, chosen, algorithms::copy_of(run, first, chosen.size), first);
}

// clang-format off
template <class Run, class It, class Stencil, class Out, class Test>
auto copy_if(Run& run, It first, It last, Stencil stencil, Out out, Test test) {
  return algorithms::copy_marked(run, mark_where(run, last - first, stencil, test), first, out);
}
template <class Run, class It, class Out, class Test>
auto copy_if(Run& run, It first, It last, Out out, Test test) { return algorithms::copy_if(run, first, last, first, out, test); }

template <class Run, class It, class Stencil, class Out, class Test>
auto remove_copy_if(Run& run, It first, It last, Stencil stencil, Out out, Test test) {
  return algorithms::copy_if(run, first, last, stencil, out, thrust::not_fn(test));
}
template <class Run, class It, class Out, class Test>
auto remove_copy_if(Run& run, It first, It last, Out out, Test test) { return algorithms::remove_copy_if(run, first, last, first, out, test); }
template <class Run, class It, class Out, class T>
auto remove_copy(Run& run, It first, It last, Out out, T value) { return algorithms::remove_copy_if(run, first, last, first, out, equals<T>{value}); }

template <class Run, class It, class Stencil, class Test>
auto remove_if(Run& run, It first, It last, Stencil stencil, Test test) {
  return algorithms::keep_marked(run, mark_where(run, last - first, stencil, thrust::not_fn(test)), first);
}
template <class Run, class It, class Test>
auto remove_if(Run& run, It first, It last, Test test) { return algorithms::remove_if(run, first, last, first, test); }
template <class Run, class It, class T>
auto remove(Run& run, It first, It last, T value) { return algorithms::remove_if(run, first, last, first, equals<T>{value}); }
// clang-format on

template <class Run, class It, class Equal = equal_to<value_t<It>>>
auto unique(Run& run, It first, It last, Equal equal = {}) {
  return algorithms::keep_marked(run, detail::mark_heads(run, last - first, first, equal), first);
}
template <class Run, class It, class Out, class Equal = equal_to<value_t<It>>>
auto unique_copy(Run& run, It first, It last, Out out, Equal equal = {}) {
  const marks heads = detail::mark_heads(run, last - first, first, equal);
  return algorithms::copy_marked(run, heads, first, out);
}
template <class Run, class Keys, class It, class Equal = equal_to<value_t<Keys>>>
auto unique_by_key(Run& run, Keys keys, Keys last, It values, Equal equal = {}) {
  const marks heads = detail::mark_heads(run, last - keys, keys, equal);
  return thrust::make_pair(keep_marked(run, heads, keys), keep_marked(run, heads, values));
}
template <class Run, class Keys, class It, class KeysOut, class Out,
          class Equal = equal_to<value_t<Keys>>>
auto unique_by_key_copy(Run& run, Keys keys, Keys last, It values, KeysOut keys_out, Out out,
                        Equal equal = {}) {
  const marks heads = detail::mark_heads(run, last - keys, keys, equal);
  return thrust::make_pair(copy_marked(run, heads, keys, keys_out),
                           copy_marked(run, heads, values, out));
}

template <class Run, class It, class Stencil, class Yes, class No, class Test>
auto stable_partition_copy(Run& run, It first, It last, Stencil stencil, Yes yes, No no,
                           Test test) {
  const marks chosen = mark_where(run, last - first, stencil, test);
  run.each(chosen.size, [=](long i) mutable {
    if (chosen.has(i)) {
      at(yes, chosen.rank(i)) = at(first, i);
    } else {
      at(no, i - chosen.rank(i)) = at(first, i);
    }
  });
  const long passed = detail::count_of(run, chosen);
  return thrust::make_pair(yes + passed, no + (chosen.size - passed));
}
template <class Run, class It, class Yes, class No, class Test>
auto stable_partition_copy(Run& run, It first, It last, Yes yes, No no, Test test) {
  return algorithms::stable_partition_copy(run, first, last, first, yes, no, test);
}
template <class Run, class... Arguments>
auto partition_copy(Run& run, Arguments... arguments) {
  return algorithms::stable_partition_copy(run, arguments...);
}

// With `reverses`, the elements that fail go in backwards from the end.
template <bool reverses, class Run, class It, class Stencil, class Test>
auto split(Run& run, It first, It last, Stencil stencil, Test test) {
  const marks chosen = mark_where(run, last - first, stencil, test);
  const value_t<It>* items = algorithms::copy_of(run, first, chosen.size);
  const long passed = detail::count_of(run, chosen);
  run.each(chosen.size, [=](long i) mutable {
    const long rank = chosen.rank(i);
    const long aside = reverses ? chosen.size - 1 - (i - rank) : passed + (i - rank);
    at(first, chosen.has(i) ? rank : aside) = items[i];
  });
  return first + passed;
}
template <class Run, class It, class Stencil, class Test>
auto stable_partition(Run& run, It first, It last, Stencil stencil, Test test) {
  return algorithms::split<false>(run, first, last, stencil, test);
}
template <class Run, class It, class Test>
auto stable_partition(Run& run, It first, It last, Test test) {
  return algorithms::split<false>(run, first, last, first, test);
}

// Thrust promises no order here, but programs print it: these give the one that it gives.
template <class Run, class It, class Stencil, class Test>
auto partition(Run& run, It first, It last, Stencil stencil, Test test) {
  if constexpr (Run::is_parallel) {
    return algorithms::split<true>(run, first, last, stencil, test);
  } else {
    long passed = 0;
    for (long i = 0, count = last - first; i < count; ++i) {
      if (test(at(stencil, i))) algorithms::swap_elements(first, i, first, passed++);
    }
    return first + passed;
  }
}
template <class Run, class It, class Test>
auto partition(Run& run, It first, It last, Test test) {
  return algorithms::partition(run, first, last, first, test);
}

}  // namespace algorithms

// clang-format off
__THRUST_ALGORITHM(copy_if, "first, last, [stencil,] out, test")
__THRUST_ALGORITHM(remove, "first, last, value")
__THRUST_ALGORITHM(remove_if, "first, last, [stencil,] test")
__THRUST_ALGORITHM(remove_copy, "first, last, out, value")
__THRUST_ALGORITHM(remove_copy_if, "first, last, [stencil,] out, test")
__THRUST_ALGORITHM(unique, "first, last, [equal]")
__THRUST_ALGORITHM(unique_copy, "first, last, out, [equal]")
__THRUST_ALGORITHM(unique_by_key, "first, last, values, [equal]")
__THRUST_ALGORITHM(unique_by_key_copy, "first, last, values, keys_out, values_out, [equal]")
__THRUST_ALGORITHM(partition, "first, last, [stencil,] test")
__THRUST_ALGORITHM(partition_copy, "first, last, [stencil,] out_true, out_false, test")
__THRUST_ALGORITHM(stable_partition, "first, last, [stencil,] test")
__THRUST_ALGORITHM(stable_partition_copy, "first, last, [stencil,] out_true, out_false, test")
// clang-format on

}  // namespace thrust
