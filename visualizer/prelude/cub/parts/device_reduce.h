// Totals of a range, of its segments, and of its runs of equal keys.
#pragma once

#include <cub/parts/two_calls.h>

namespace cub {
namespace detail {

template <class In>
using found_t = KeyValuePair<long, value_t<In>>;

// ArgMin or ArgMax, for which a key of -1 is no element at all.
template <class Choose>
struct best_found {
  template <class Pair>
  Pair operator()(const Pair& a, const Pair& b) const {
    return a.key < 0 ? b : Choose()(a, b);
  }
};

// CUB gives an empty range the index 1, where index and value are one result.
template <class Out, class Found>
void write_found(Out& out, long i, const Found& found) {
  using Pair = output_t<Out, KeyValuePair<int, typename Found::Value>>;
  detail::at(out, i) = Pair(found.key < 0 ? 1 : found.key, found.value);
}

}  // namespace detail

struct DeviceReduce {
  __CUB_SINGLE_CALL(Reduce, (, class Op, class T), (long count, Op op, T init), (count, op, init))
  __CUB_SINGLE_CALL(TransformReduce, (, class Op, class Transform, class T),
                    (long count, Op op, Transform transform, T init), (count, op, transform, init))
  __CUB_SINGLE_CALL(Sum, (), (long count), (count))
  __CUB_SINGLE_CALL(Min, (), (long count), (count))
  __CUB_SINGLE_CALL(Max, (), (long count), (count))
  __CUB_SINGLE_CALL(ArgMin, (, class Index), (Index index, long count), (index, count))
  __CUB_SINGLE_CALL(ArgMax, (, class Index), (Index index, long count), (index, count))

  template <class In, class Out, class Op, class Transform, class T>
  __CUB_ALGORITHM(TransformReduce, In in, Out out, long count, Op op, Transform transform, T init) {
    using Item = std::decay_t<std::invoke_result_t<Transform&, detail::value_t<In>&>>;
    using Total = detail::total_t<Op, T, Item>;
    return __CUB_STEPS(DeviceReduce) {
      run.reduce(
          count, [=](long i) mutable -> Total { return transform(detail::at(in, i)); }, op,
          (Total)init, [=](const Total& total) mutable { detail::at(out, 0) = total; });
    };
  }
  template <class In, class Out, class Op, class T>
  __CUB_ALGORITHM(Reduce, In in, Out out, long count, Op op, T init) {
    return TransformReduce(storage, bytes, in, out, count, op, CastOp<detail::value_t<In>>(), init,
                           stream);
  }
  template <class In, class Out, class Op>
  [[deprecated("prelude-cub-initial-value")]]
  static cudaError_t Reduce(void* storage, size_t& bytes, In in, Out out, long count, Op op) {
    const cudaStream_t stream = 0;
    return __CUB_STEPS(DeviceReduce) {
      run.scan<detail::value_t<In>>(count, detail::reading(in), op,
                                    [=](long i, const auto& total) mutable {
                                      if (i + 1 == count) detail::at(out, 0) = total;
                                    });
    };
  }
  template <class In, class Out>
  __CUB_ALGORITHM(Sum, In in, Out out, long count) {
    return Reduce(storage, bytes, in, out, count, cub::Sum(),
                  detail::output_t<Out, detail::value_t<In>>{}, stream);
  }

#define __CUB_EXTREMES(name, limit)                                                               \
  template <class In, class Out>                                                                  \
  __CUB_ALGORITHM(name, In in, Out out, long count) {                                             \
    return Reduce(storage, bytes, in, out, count, cub::name(),                                    \
                  Traits<detail::value_t<In>>::limit(), stream);                                  \
  }                                                                                               \
  template <class In, class Out>                                                                  \
  __CUB_ALGORITHM(Arg##name, In in, Out out, long count) {                                        \
    return __CUB_STEPS(DeviceReduce) {                                                            \
      find<cub::Arg##name>(run, in, count, Traits<detail::value_t<In>>::limit(),                  \
                           [=](const auto& best) mutable { detail::write_found(out, 0, best); }); \
    };                                                                                            \
  }                                                                                               \
  template <class In, class Out, class Index>                                                     \
  __CUB_ALGORITHM(Arg##name, In in, Out out, Index index, long count) {                           \
    return __CUB_STEPS(DeviceReduce) {                                                            \
      find<cub::Arg##name>(run, in, count, Traits<detail::value_t<In>>::limit(),                  \
                           [=](const auto& best) mutable {                                        \
                             if (best.key < 0) return;                                            \
                             detail::at(out, 0) = best.value;                                     \
                             detail::at(index, 0) = best.key;                                     \
                           });                                                                    \
    };                                                                                            \
  }
  __CUB_EXTREMES(Min, Max)
  __CUB_EXTREMES(Max, Lowest)
#undef __CUB_EXTREMES

  template <class Keys, class Unique, class Values, class Totals, class Runs, class Op>
  __CUB_ALGORITHM(ReduceByKey, Keys keys, Unique unique, Values values, Totals totals, Runs runs,
                  Op op, long count) {
    using Total = detail::total_t<Op, detail::value_t<Values>, detail::value_t<Values>>;
    return __CUB_STEPS(DeviceReduce) {
      const detail::marks heads = thrust::detail::mark_heads(run, count, keys, Equality());
      thrust::detail::reduce_runs<Total>(run, count, heads, detail::reading(values), op,
                                         [=](long index, long last, const Total& total) mutable {
                                           detail::at(unique, index) = detail::at(keys, last);
                                           detail::at(totals, index) = total;
                                         });
      run.each(1, [=](long) mutable { detail::at(runs, 0) = heads.count(); });
    };
  }

 private:
  template <class Choose, class In, class Write>
  static void find(detail::parallel& run, In in, long count, detail::value_t<In> if_empty,
                   Write write) {
    using Found = detail::found_t<In>;
    run.reduce(
        count, [=](long i) mutable { return Found(i, detail::at(in, i)); },
        detail::best_found<Choose>(), Found(-1, if_empty), write);
  }
};

// A thread takes each segment.
struct DeviceSegmentedReduce {
#define __CUB_EQUAL_SEGMENTS(name)                                                                \
  template <class In, class Out, class Size, class... Rest>                                       \
  [[unsupported("prelude-cub-equal-segments")]] static std::enable_if_t<std::is_integral_v<Size>, \
                                                                        cudaError_t>              \
  name(void*, size_t&, In, Out, long, Size, Rest...);
  __CUB_EQUAL_SEGMENTS(Reduce)
  __CUB_EQUAL_SEGMENTS(Sum)
  __CUB_EQUAL_SEGMENTS(Min)
  __CUB_EQUAL_SEGMENTS(Max)
  __CUB_EQUAL_SEGMENTS(ArgMin)
  __CUB_EQUAL_SEGMENTS(ArgMax)
#undef __CUB_EQUAL_SEGMENTS

#define __CUB_SEGMENTS In in, Out out, long segments, Begins begins, Ends ends
  template <class In, class Out, class Begins, class Ends, class Op, class T>
  __CUB_ALGORITHM(Reduce, __CUB_SEGMENTS, Op op, T init) {
    return __CUB_STEPS(DeviceSegmentedReduce) {
      run.each(segments, [=](long segment) mutable {
        detail::total_t<Op, T, detail::value_t<In>> total = init;
        for (long i = detail::at(begins, segment), end = detail::at(ends, segment); i < end; ++i) {
          total = op(total, detail::at(in, i));
        }
        detail::at(out, segment) = total;
      });
    };
  }
  template <class In, class Out, class Begins, class Ends>
  __CUB_ALGORITHM(Sum, __CUB_SEGMENTS) {
    return Reduce(storage, bytes, in, out, segments, begins, ends, cub::Sum(),
                  detail::output_t<Out, detail::value_t<In>>{}, stream);
  }

#define __CUB_EXTREMES(name, limit)                                                               \
  template <class In, class Out, class Begins, class Ends>                                        \
  __CUB_ALGORITHM(name, __CUB_SEGMENTS) {                                                         \
    return Reduce(storage, bytes, in, out, segments, begins, ends, cub::name(),                   \
                  Traits<detail::value_t<In>>::limit(), stream);                                  \
  }                                                                                               \
  template <class In, class Out, class Begins, class Ends>                                        \
  __CUB_ALGORITHM(Arg##name, __CUB_SEGMENTS) {                                                    \
    using Found = detail::found_t<In>;                                                            \
    return __CUB_STEPS(DeviceSegmentedReduce) {                                                   \
      run.each(segments, [=](long segment) mutable {                                              \
        const long begin = detail::at(begins, segment), end = detail::at(ends, segment);          \
        Found best(-1, Traits<detail::value_t<In>>::limit());                                     \
        for (long i = begin; i < end; ++i) {                                                      \
          best = detail::best_found<cub::Arg##name>()(best, Found(i - begin, detail::at(in, i))); \
        }                                                                                         \
        detail::write_found(out, segment, best);                                                  \
      });                                                                                         \
    };                                                                                            \
  }
  __CUB_EXTREMES(Min, Max)
  __CUB_EXTREMES(Max, Lowest)
#undef __CUB_EXTREMES
#undef __CUB_SEGMENTS
};

}  // namespace cub
