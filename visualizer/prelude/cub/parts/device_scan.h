// Prefix sums of a range, and of its runs of equal keys. The output may be the input.
#pragma once

#include <cub/parts/two_calls.h>

namespace cub {
namespace detail {

// An initial value's type, which for a FutureValue is that of what it will be.
template <class T>
T initial_of(const T&);
template <class T, class Iterator>
T initial_of(const FutureValue<T, Iterator>&);

// Scans from an initial value. `Seed` is Thrust's `inclusive_from` or `exclusive_from`.
template <template <class> class Seed, class In, class Out, class Op, class Init, class... Restarts>
void scan_from(parallel& run, In in, Out out, Op op, Init init, long count, Restarts... restarts) {
  using Start = decltype(detail::initial_of(init));
  using Total = total_t<Op, Start, value_t<In>>;
  const auto start = [=]() -> Total { return (Start)init; };
  run.scan<Total>(count, detail::reading(in), op, detail::writing(out),
                  Seed<std::decay_t<decltype(start)>>{start}, restarts...);
}

template <class In, class Out, class Op, class... Restarts>
void scan(parallel& run, In in, Out out, Op op, long count, Restarts... restarts) {
  run.scan<total_t<Op, value_t<In>, value_t<In>>>(count, detail::reading(in), op,
                                                  detail::writing(out), thrust::detail::inclusive(),
                                                  restarts...);
}

// The heads are found first, since the keys may be overwritten too.
template <class Keys, class Equal>
auto at_heads(parallel& run, Keys keys, long count, Equal equal) {
  return [heads = thrust::detail::mark_heads(run, count, keys, equal)](long i) {
    return heads.has(i);
  };
}

}  // namespace detail

struct DeviceScan {
  __CUB_SINGLE_CALL(InclusiveScan, (, class Op), (Op op, long count), (op, count))
  __CUB_SINGLE_CALL(ExclusiveScan, (, class Op, class Init), (Op op, Init init, long count),
                    (op, init, count))
  __CUB_SINGLE_CALL(InclusiveSum, (), (long count), (count))
  __CUB_SINGLE_CALL(ExclusiveSum, (), (long count), (count))

  template <class In, class Out, class Op>
  __CUB_ALGORITHM(InclusiveScan, In in, Out out, Op op, long count) {
    return __CUB_STEPS(DeviceScan) { detail::scan(run, in, out, op, count); };
  }
  template <class In, class Out, class Op, class Init>
  __CUB_ALGORITHM(InclusiveScanInit, In in, Out out, Op op, Init init, long count) {
    return __CUB_STEPS(DeviceScan) {
      detail::scan_from<thrust::detail::inclusive_from>(run, in, out, op, init, count);
    };
  }
  template <class In, class Out, class Op, class Init>
  __CUB_ALGORITHM(ExclusiveScan, In in, Out out, Op op, Init init, long count) {
    return __CUB_STEPS(DeviceScan) {
      detail::scan_from<thrust::detail::exclusive_from>(run, in, out, op, init, count);
    };
  }
  template <class In, class Out>
  __CUB_ALGORITHM(InclusiveSum, In in, Out out, long count) {
    return InclusiveScan(storage, bytes, in, out, Sum(), count, stream);
  }
  template <class In, class Out>
  __CUB_ALGORITHM(ExclusiveSum, In in, Out out, long count) {
    return ExclusiveScan(storage, bytes, in, out, Sum(), detail::value_t<In>{}, count, stream);
  }

  template <class Data, class Op>
  __CUB_ALGORITHM(InclusiveScan, Data data, Op op, long count) {
    return InclusiveScan(storage, bytes, data, data, op, count, stream);
  }
  template <class Data, class Op, class Init>
  __CUB_ALGORITHM(ExclusiveScan, Data data, Op op, Init init, long count) {
    return ExclusiveScan(storage, bytes, data, data, op, init, count, stream);
  }
  template <class Data>
  __CUB_ALGORITHM(InclusiveSum, Data data, long count) {
    return InclusiveSum(storage, bytes, data, data, count, stream);
  }
  template <class Data>
  __CUB_ALGORITHM(ExclusiveSum, Data data, long count) {
    return ExclusiveSum(storage, bytes, data, data, count, stream);
  }

  template <class Keys, class In, class Out, class Op, class Equal = Equality>
  __CUB_ALGORITHM(InclusiveScanByKey, Keys keys, In in, Out out, Op op, long count,
                  Equal equal = {}) {
    return __CUB_STEPS(DeviceScan) {
      detail::scan(run, in, out, op, count, detail::at_heads(run, keys, count, equal));
    };
  }
  template <class Keys, class In, class Out, class Op, class Init, class Equal = Equality>
  __CUB_ALGORITHM(ExclusiveScanByKey, Keys keys, In in, Out out, Op op, Init init, long count,
                  Equal equal = {}) {
    return __CUB_STEPS(DeviceScan) {
      detail::scan_from<thrust::detail::exclusive_from>(run, in, out, op, init, count,
                                                        detail::at_heads(run, keys, count, equal));
    };
  }
  template <class Keys, class In, class Out, class Equal = Equality>
  __CUB_ALGORITHM(InclusiveSumByKey, Keys keys, In in, Out out, long count, Equal equal = {}) {
    return InclusiveScanByKey(storage, bytes, keys, in, out, Sum(), count, equal, stream);
  }
  template <class Keys, class In, class Out, class Equal = Equality>
  __CUB_ALGORITHM(ExclusiveSumByKey, Keys keys, In in, Out out, long count, Equal equal = {}) {
    return ExclusiveScanByKey(storage, bytes, keys, in, out, Sum(), detail::value_t<In>{}, count,
                              equal, stream);
  }
};

}  // namespace cub
