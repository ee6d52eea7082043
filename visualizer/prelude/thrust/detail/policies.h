// Execution policies, and how a call comes to its algorithm: by its policy, or else by the memory
// that its iterators lead to.
#pragma once

#include <thrust/detail/parallel.h>
#include <thrust/detail/pointers.h>

extern "native" {
__host__ void __report_host_function();
}

namespace thrust {
namespace detail {

struct policy_tag {};

struct host_policy : policy_tag {
  sequential start() const { return {}; }
};

struct device_policy : policy_tag {
  device_policy on(cudaStream_t other) const {
    device_policy changed = *this;
    changed.stream = other;
    return changed;
  }

  // The allocator gives temporary memory, and must outlive the call.
  template <class Allocator>
  __host__ device_policy operator()(Allocator&& allocator) const {
    typedef std::remove_reference_t<Allocator> Own;
    typedef decltype(allocator.allocate(0)) Pointer;
    typedef typename Own::value_type Unit;
    device_policy changed = *this;
    changed.source.allocator = (void*)&allocator;
    changed.source.allocate = [](void* own, size_t bytes) {
      return (void*)thrust::raw_pointer_cast(((Own*)own)->allocate(bytes / sizeof(Unit) + 1));
    };
    changed.source.deallocate = [](void* own, void* block, size_t bytes) {
      ((Own*)own)->deallocate(Pointer((Unit*)block), bytes / sizeof(Unit) + 1);
    };
    return changed;
  }

  parallel start() const { return parallel(stream, waits, source); }

  bool waits = true;
  cudaStream_t stream = 0;
  memory_source source = {};
};

template <class T>
constexpr bool is_policy = __is_base_of(policy_tag, T);

// What the first argument of a call must be. Thus a program's own `reduce` or `sort` stays its own.
template <class T>
constexpr bool begins_call = is_policy<T> || is_iterator<T>::value;

// Iterators that lead to no memory run on the device.
template <class... Arguments>
using policy_for =
    conditional_t<memories_of<decay_t<Arguments>...> == in_host_memory, host_policy, device_policy>;

// clang-format off
template <class T> struct is_function : std::false_type {};
template <class R, class... A> struct is_function<R (&)(A...)> : std::true_type {};
template <class R, class... A> struct is_function<R (*)(A...)> : std::true_type {};
template <class T> struct is_device_reference : std::false_type {};
template <class T> struct is_device_reference<device_reference<T>> : std::true_type {};
// clang-format on

// An argument as the algorithms take it. A pointer in a variable may be the device's own address of
// a function, but a function's name is the host's.
template <class Run, class T>
decltype(auto) prepare(T&& argument) {
  typedef decay_t<T> Plain;
  if constexpr (is_function<T>::value) {
    if constexpr (Run::is_parallel) {
      if (!__on_device()) __report_host_function();
    }
    return Plain(argument);
  } else if constexpr (is_device_reference<Plain>::value) {
    return argument.value();
  } else if constexpr (is_iterator<Plain>::value && !std::__can_jump<Plain>::value) {
    return cursor<Plain>(argument);
  } else {
    return static_cast<T&&>(argument);
  }
}

}  // namespace detail

constexpr detail::host_policy host = {};
constexpr detail::host_policy seq = {};
constexpr detail::device_policy device = {};

namespace system {
namespace cpp {
constexpr thrust::detail::host_policy par = {};
typedef host_system_tag tag;
}  // namespace cpp
namespace cuda {
constexpr thrust::detail::device_policy par = {};
constexpr thrust::detail::device_policy par_nosync = {{}, false};
typedef device_system_tag tag;
}  // namespace cuda
}  // namespace system

namespace cpp = system::cpp;
namespace cuda {
using namespace system::cuda;
}
namespace cuda_cub = system::cuda;

}  // namespace thrust

// Gives `thrust::algorithms::name` its public name. Each of those takes first the run that does its
// steps, and leaves the two forms of a call, with a policy and without, to this.
#define __THRUST_ALGORITHM(name)                                                           \
  template <class First, class Second, class... Rest,                                      \
            std::enable_if_t<detail::begins_call<First>, int> = 0>                         \
  auto name(First first, Second&& second, Rest&&... rest) {                                \
    if constexpr (detail::is_policy<First>) {                                              \
      auto run = first.start();                                                            \
      return algorithms::name(run, __PREPARED(Second, second), __PREPARED(Rest, rest)...); \
    } else {                                                                               \
      auto run = detail::policy_for<First, Second, Rest...>().start();                     \
      return algorithms::name(run, __PREPARED(First, first), __PREPARED(Second, second),   \
                              __PREPARED(Rest, rest)...);                                  \
    }                                                                                      \
  }
#define __PREPARED(T, argument) detail::prepare<decltype(run)>(static_cast<T&&>(argument))
