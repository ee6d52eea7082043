// Copies, which alone among the algorithms may go between the host's memory and the device's.
#pragma once

#include <thrust/detail/algorithms/elementwise.h>

namespace thrust {
namespace algorithms {

using detail::is_contiguous;

template <class It, class Out>
constexpr bool copies_as_bytes =
    is_contiguous<It> && is_contiguous<Out> && std::is_same_v<value_t<It>, value_t<Out>> &&
    __is_trivially_copyable(value_t<It>);

// clang-format off
template <class It> constexpr bool is_universal = false;
template <class T> constexpr bool is_universal<universal_ptr<T>> = true;
// clang-format on

// Pinned memory is the host's to the runtime, and the device's to Thrust.
template <class It, class Out>
__host__ void copy_as_bytes(detail::parallel& run, It first, long count, Out out,
                            cudaMemcpyKind kind) {
  run.copy(thrust::raw_pointer_cast(out), thrust::raw_pointer_cast(first),
           count * sizeof(value_t<It>),
           is_universal<It> || is_universal<Out> ? cudaMemcpyDefault : kind);
}

// The elements, side by side in the run's memory.
template <class Run, class It>
value_t<It>* copy_of(Run& run, It first, long count) {
  value_t<It>* copy = run.template take<value_t<It>>(count);
  run.each(count, [=](long i) mutable { detail::construct(copy + i, at(first, i)); });
  return copy;
}

template <class Run, class It, class Out>
auto copy_n(Run& run, It first, long count, Out out) {
  if constexpr (copies_as_bytes<It, Out>) {
    if (!__on_device()) {
      if (count <= 0) return out;
      if constexpr (Run::is_parallel) {
        algorithms::copy_as_bytes(run, first, count, out, cudaMemcpyDeviceToDevice);
      } else {
        ::memmove(thrust::raw_pointer_cast(out), thrust::raw_pointer_cast(first),
                  count * sizeof(value_t<It>));
      }
      return out + count;
    }
  }
  run.each(count, [=](long i) mutable { at(out, i) = at(first, i); });
  return out + count;
}

// What is not side by side goes through a buffer on each side.
template <class From, class To, class It, class Out>
__host__ void copy_across(It first, long count, Out out) {
  constexpr cudaMemcpyKind kind = To::is_parallel ? cudaMemcpyHostToDevice : cudaMemcpyDeviceToHost;
  if (count <= 0) return;
  From from;
  To to;
  detail::parallel link;
  if constexpr (copies_as_bytes<It, Out>) {
    algorithms::copy_as_bytes(link, first, count, out, kind);
  } else if constexpr (!is_contiguous<It>) {
    algorithms::copy_across<From, To>(algorithms::copy_of(from, first, count), count, out);
  } else {
    value_t<It>* arrived = to.template take<value_t<It>>(count);
    algorithms::copy_as_bytes(link, first, count, arrived, kind);
    algorithms::copy_n(to, arrived, count, out);
  }
}

// With no policy, each iterator says where it leads.
template <class It, class Out>
auto copy_anywhere(It first, long count, Out out) {
  constexpr unsigned from = detail::memories_of<It>, to = detail::memories_of<Out>;
  if constexpr (from == detail::in_host_memory && to >= detail::in_device_memory) {
    algorithms::copy_across<detail::sequential, detail::parallel>(first, count, out);
  } else if constexpr (from >= detail::in_device_memory && to == detail::in_host_memory) {
    algorithms::copy_across<detail::parallel, detail::sequential>(first, count, out);
  } else {
    auto run = detail::policy_for<It, Out>().start();
    algorithms::copy_n(run, first, count, out);
  }
  return out + count;
}

template <class Run, class It, class Out>
auto uninitialized_copy_n(Run& run, It first, long count, Out out) {
  run.each(count, [=](long i) { detail::construct(std::addressof(at(out, i)), at(first, i)); });
  return out + count;
}
template <class Run, class It, class Out>
auto uninitialized_copy(Run& run, It first, It last, Out out) {
  return algorithms::uninitialized_copy_n(run, first, last - first, out);
}

}  // namespace algorithms

// clang-format off
template <class It> struct is_contiguous_iterator : std::bool_constant<detail::is_contiguous<It>> {};
template <class It> constexpr bool is_contiguous_iterator_v = detail::is_contiguous<It>;
// clang-format on

#define __INDEXED(iterator) detail::prepare<detail::sequential>(iterator)

template <class It, class Out>
Out copy_n(It first, long count, Out out) {
  return algorithms::copy_anywhere(__INDEXED(first), count, __INDEXED(out));
}
template <class It, class Out>
Out copy(It first, It last, Out out) {
  detail::check_range(first, last);
  return thrust::copy_n(first, std::distance(first, last), out);
}
template <class Policy, class It, class Out>
Out copy_n(const execution_policy<Policy>& policy, It first, long count, Out out) {
  auto run = detail::start(policy);
  return algorithms::copy_n(run, __INDEXED(first), count, __INDEXED(out));
}
template <class Policy, class It, class Out>
Out copy(const execution_policy<Policy>& policy, It first, It last, Out out) {
  detail::check_range(first, last);
  return thrust::copy_n(policy, first, std::distance(first, last), out);
}

// clang-format off
__THRUST_ALGORITHM(uninitialized_copy, "first, last, out")
__THRUST_ALGORITHM(uninitialized_copy_n, "first, count, out")
// clang-format on

}  // namespace thrust
