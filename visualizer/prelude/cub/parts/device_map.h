// The algorithms that do one thing to each element.
#pragma once

#include <cub/parts/two_calls.h>

#include <tuple>

namespace cub {
namespace detail {

template <class Body>
cudaError_t for_each(long count, cudaStream_t stream, Body body) {
  char no_storage;
  parallel(stream, &no_storage).each(count, body);
  return cudaSuccess;
}

// Calls `op(index, coordinates...)`, where the last coordinate changes fastest.
template <class Extents, class Op, size_t... axes>
cudaError_t for_each_in(Extents extents, Op op, cudaStream_t stream, std::index_sequence<axes...>) {
  using Index = typename Extents::index_type;
  return detail::for_each((1L * ... * extents.extent(axes)), stream, [=](long i) mutable {
    Index coordinates[sizeof...(axes)];
    for (long axis = sizeof...(axes), rest = i; axis-- > 0; rest /= extents.extent(axis)) {
      coordinates[axis] = rest % extents.extent(axis);
    }
    op((Index)i, coordinates[axes]...);
  });
}

template <class In, class Op>
decltype(auto) apply_at(In& in, long i, Op& op) {
  return op(detail::at(in, i));
}
template <class... In, class Op>
decltype(auto) apply_at(std::tuple<In...>& inputs, long i, Op& op) {
  return std::apply([&](In&... in) { return op(detail::at(in, i)...); }, inputs);
}

}  // namespace detail

// These need no storage, but each may be called as if it did.
#define __CUB_ALSO_TWICE(Family, name)                                                       \
  template <class... Arguments>                                                              \
  static auto name(void* storage, size_t& bytes, Arguments... arguments)                     \
      -> std::enable_if_t<(sizeof...(Arguments) >= Family::kFewestArguments), cudaError_t> { \
    detail::two_calls<Family>{storage, bytes, 0} << [](detail::parallel&) {};                \
    return storage == nullptr ? cudaSuccess : name(arguments...);                            \
  }

struct DeviceFor {
  static constexpr int kFewestArguments = 2;

  template <class Count, class Op, class = std::enable_if_t<std::is_integral_v<Count>>>
  static cudaError_t Bulk(Count count, Op op, cudaStream_t stream = 0) {
    return detail::for_each(count, stream, [=](long i) mutable { op((Count)i); });
  }
  template <class In, class Op>
  static cudaError_t ForEachN(In in, long count, Op op, cudaStream_t stream = 0) {
    return detail::for_each(count, stream, [=](long i) mutable { op(detail::at(in, i)); });
  }
  template <class In, class Op>
  static cudaError_t ForEach(In first, In last, Op op, cudaStream_t stream = 0) {
    return ForEachN(first, last - first, op, stream);
  }
  template <class In, class Op>
  static cudaError_t ForEachCopyN(In in, long count, Op op, cudaStream_t stream = 0) {
    return ForEachN(in, count, op, stream);
  }
  template <class In, class Op>
  static cudaError_t ForEachCopy(In first, In last, Op op, cudaStream_t stream = 0) {
    return ForEach(first, last, op, stream);
  }
  template <class Extents, class Op>
  static auto ForEachInExtents(Extents extents, Op op, cudaStream_t stream = 0)
      -> decltype(extents.extent(0), cudaSuccess) {
    return detail::for_each_in(extents, op, stream, std::make_index_sequence<Extents::rank()>());
  }
  __CUB_ALSO_TWICE(DeviceFor, ForEachInExtents)
  __CUB_ALSO_TWICE(DeviceFor, Bulk)
  __CUB_ALSO_TWICE(DeviceFor, ForEachN)
  __CUB_ALSO_TWICE(DeviceFor, ForEach)
  __CUB_ALSO_TWICE(DeviceFor, ForEachCopyN)
  __CUB_ALSO_TWICE(DeviceFor, ForEachCopy)
};

// The input is an iterator, or a tuple of them.
struct DeviceTransform {
  static constexpr int kFewestArguments = 4;

  template <class In, class Out, class Op>
  static cudaError_t Transform(In in, Out out, long count, Op op, cudaStream_t stream = 0) {
    return detail::for_each(
        count, stream, [=](long i) mutable { detail::at(out, i) = detail::apply_at(in, i, op); });
  }
  template <class In, class Out, class Op>
  static cudaError_t TransformStableArgumentAddresses(In in, Out out, long count, Op op,
                                                      cudaStream_t stream = 0) {
    return Transform(in, out, count, op, stream);
  }
  __CUB_ALSO_TWICE(DeviceTransform, Transform)
  [[unsupported("prelude-cub-part")]] static cudaError_t Fill(...), Generate(...), TransformIf(...);
};
#undef __CUB_ALSO_TWICE

// A thread copies each range.
struct DeviceCopy {
  template <class Sources, class Targets, class Sizes>
  __CUB_ALGORITHM(Batched, Sources sources, Targets targets, Sizes sizes, long ranges) {
    return __CUB_STEPS(DeviceCopy) {
      run.each(ranges, [=](long range) mutable {
        const detail::value_t<Sources> from = detail::at(sources, range);
        const detail::value_t<Targets> to = detail::at(targets, range);
        for (long i = 0, size = detail::at(sizes, range); i < size; ++i) {
          detail::at(to, i) = detail::at(from, i);
        }
      });
    };
  }
};
struct DeviceMemcpy {
  template <class Sources, class Targets, class Sizes>
  __CUB_ALGORITHM(Batched, Sources sources, Targets targets, Sizes sizes, long buffers) {
    return __CUB_STEPS(DeviceMemcpy) {
      run.each(buffers, [=](long i) mutable {
        memcpy(detail::at(targets, i), detail::at(sources, i), detail::at(sizes, i));
      });
    };
  }
};

struct DeviceAdjacentDifference {
#define __CUB_DIFFERENCES(name, step)                                                          \
  template <class In, class Out, class Op = Difference>                                        \
  __CUB_ALGORITHM(name##Copy, In in, Out out, long count, Op op = {}) {                        \
    return __CUB_STEPS(DeviceAdjacentDifference) { subtract(run, in, out, count, op, step); }; \
  }                                                                                            \
  template <class Data, class Op = Difference>                                                 \
  __CUB_ALGORITHM(name, Data data, long count, Op op = {}) {                                   \
    return __CUB_STEPS(DeviceAdjacentDifference) {                                             \
      subtract(run, detail::staged(run, data, count), data, count, op, step);                  \
    };                                                                                         \
  }
  __CUB_DIFFERENCES(SubtractLeft, -1)
  __CUB_DIFFERENCES(SubtractRight, 1)
#undef __CUB_DIFFERENCES

 private:
  template <class In, class Out, class Op>
  static void subtract(detail::parallel& run, In in, Out out, long count, Op op, int step) {
    run.each(count, [=](long i) mutable {
      if (i + step < 0 || i + step == count) {
        detail::at(out, i) = detail::at(in, i);
      } else {
        detail::at(out, i) = op(detail::at(in, i), detail::at(in, i + step));
      }
    });
  }
};

}  // namespace cub
