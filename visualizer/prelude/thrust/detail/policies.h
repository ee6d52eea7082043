// Execution policies, and how a call comes to its algorithm: by its policy, or else by the memory
// that its iterators lead to.
#pragma once

#include <thrust/detail/parallel.h>
#include <thrust/detail/pointers.h>

extern "native" {
__host__ void __report_host_function();
__host__ void __check_range(const void* first, const void* last);
}

namespace thrust {

template <class Policy>
struct execution_policy {};

namespace detail {

template <class Policy>
using execution_policy_base = execution_policy<Policy>;

template <class Policy>
auto start(const execution_policy<Policy>& policy) {
  return static_cast<const Policy&>(policy).start();
}

struct host_policy : execution_policy<host_policy> {
  sequential start() const { return {}; }
};

struct device_policy : execution_policy<device_policy> {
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

template <class It>
constexpr bool is_contiguous = std::is_pointer_v<It> || is_pointer_class<It>;

// Where a call's first two arguments are pointers of one type, they are its range.
template <class First, class Second, class... Rest>
void check_range(const First& first, const Second& last, const Rest&...) {
  if constexpr (is_same_v<First, Second> && is_contiguous<First>) {
    if (!__on_device()) __check_range(raw_pointer_cast(first), raw_pointer_cast(last));
  }
}

// What a beginner passes in place of a range. It converts, so that any function of the program's
// own fits better.
struct whole_container {
  template <class T, class = typename T::iterator>
  whole_container(const T&);
};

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
using thrust::execution_policy;
}  // namespace cuda
}  // namespace system

namespace cpp = system::cpp;
namespace cuda {
using namespace system::cuda;
}
namespace cuda_cub = system::cuda;

}  // namespace thrust

// Gives `thrust::algorithms::name` its public name. Each of those takes first the run that does its
// steps, and leaves the two forms of a call, with a policy and without, to this. A call that does
// not fit is shown the `parameters`.
#define __THRUST_ALGORITHM(name, parameters)                                          \
  namespace algorithms {                                                              \
  template <class Run>                                                                \
  auto name(Run&, ...) {                                                              \
    static_assert(sizeof(Run) == 0, "prelude-misuse-arguments " parameters);          \
  }                                                                                   \
  }                                                                                   \
  template <class Policy, class... Arguments>                                         \
  auto name(const execution_policy<Policy>& policy, Arguments&&... arguments) {       \
    detail::check_range(arguments..., 0, 0L);                                         \
    auto run = detail::start(policy);                                                 \
    return algorithms::name(                                                          \
        run, detail::prepare<decltype(run)>(static_cast<Arguments&&>(arguments))...); \
  }                                                                                   \
  template <class First, class Second, class... Rest,                                 \
            std::enable_if_t<detail::is_iterator<First>::value, int> = 0>             \
  auto name(First first, Second&& second, Rest&&... rest) {                           \
    return thrust::name(detail::policy_for<First, Second, Rest...>(), first,          \
                        static_cast<Second&&>(second), static_cast<Rest&&>(rest)...); \
  }                                                                                   \
  inline auto name(detail::whole_container, ...) {                                    \
    static_assert(false, "prelude-misuse-arguments " parameters);                     \
  }
