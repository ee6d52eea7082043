// The algorithms that mark some elements and pack them together.
#pragma once

#include <cub/parts/two_calls.h>

namespace cub {
namespace detail {

template <class In, class Test>
marks mark_if(parallel& run, In in, long count, Test test) {
  return run.mark(count, [=](long i) mutable -> bool { return test(detail::at(in, i)); });
}

template <class In, class Out>
void pack(parallel& run, In in, Out out, long count, marks kept) {
  run.each(count, [=](long i) mutable {
    if (kept.has(i)) detail::at(out, kept.rank(i)) = detail::at(in, i);
  });
}

template <class Number>
void write_count(parallel& run, Number number, marks kept, long index = 0) {
  run.each(1, [=](long) mutable { detail::at(number, index) = kept.count(); });
}

}  // namespace detail

// The forms with no output work in place.
struct DeviceSelect {
  template <class In, class Flags, class Out, class Number, class Test>
  __CUB_ALGORITHM(FlaggedIf, In in, Flags flags, Out out, Number number, long count, Test test) {
    return __CUB_STEPS(DeviceSelect) {
      select(run, in, out, number, count, detail::mark_if(run, flags, count, test));
    };
  }
  template <class Data, class Flags, class Number, class Test>
  __CUB_ALGORITHM(FlaggedIf, Data data, Flags flags, Number number, long count, Test test) {
    return __CUB_STEPS(DeviceSelect) {
      const detail::marks kept = detail::mark_if(run, flags, count, test);
      select(run, detail::staged(run, data, count), data, number, count, kept);
    };
  }
  template <class In, class Flags, class Out, class Number>
  __CUB_ALGORITHM(Flagged, In in, Flags flags, Out out, Number number, long count) {
    return FlaggedIf(storage, bytes, in, flags, out, number, count, CastOp<bool>(), stream);
  }
  template <class Data, class Flags, class Number>
  __CUB_ALGORITHM(Flagged, Data data, Flags flags, Number number, long count) {
    return FlaggedIf(storage, bytes, data, flags, number, count, CastOp<bool>(), stream);
  }
  template <class In, class Out, class Number, class Test>
  __CUB_ALGORITHM(If, In in, Out out, Number number, long count, Test test) {
    return FlaggedIf(storage, bytes, in, in, out, number, count, test, stream);
  }
  template <class Data, class Number, class Test>
  __CUB_ALGORITHM(If, Data data, Number number, long count, Test test) {
    return FlaggedIf(storage, bytes, data, data, number, count, test, stream);
  }

  template <class In, class Out, class Number>
  __CUB_ALGORITHM(Unique, In in, Out out, Number number, long count) {
    return __CUB_STEPS(DeviceSelect) {
      select(run, in, out, number, count, thrust::detail::mark_heads(run, count, in, Equality()));
    };
  }
  template <class Keys, class Values, class KeysOut, class ValuesOut, class Number, class Equal,
            class = std::enable_if_t<!std::is_convertible_v<Equal, cudaStream_t>>>
  __CUB_ALGORITHM(UniqueByKey, Keys keys, Values values, KeysOut keys_out, ValuesOut values_out,
                  Number number, long count, Equal equal) {
    return __CUB_STEPS(DeviceSelect) {
      const detail::marks heads = thrust::detail::mark_heads(run, count, keys, equal);
      select(run, keys, keys_out, number, count, heads);
      detail::pack(run, values, values_out, count, heads);
    };
  }
  template <class Keys, class Values, class KeysOut, class ValuesOut, class Number>
  __CUB_ALGORITHM(UniqueByKey, Keys keys, Values values, KeysOut keys_out, ValuesOut values_out,
                  Number number, long count) {
    return UniqueByKey(storage, bytes, keys, values, keys_out, values_out, number, count,
                       Equality(), stream);
  }

 private:
  template <class In, class Out, class Number>
  static void select(detail::parallel& run, In in, Out out, Number number, long count,
                     detail::marks kept) {
    detail::pack(run, in, out, count, kept);
    detail::write_count(run, number, kept);
  }
};

struct DevicePartition {
  template <class In, class Flags, class Out, class Number>
  __CUB_ALGORITHM(Flagged, In in, Flags flags, Out out, Number number, long count) {
    return __CUB_STEPS(DevicePartition) {
      split(run, in, out, number, count, detail::mark_if(run, flags, count, CastOp<bool>()));
    };
  }
  template <class In, class Out, class Number, class Test>
  __CUB_ALGORITHM(If, In in, Out out, Number number, long count, Test test) {
    return __CUB_STEPS(DevicePartition) {
      split(run, in, out, number, count, detail::mark_if(run, in, count, test));
    };
  }
  template <class In, class First, class Second, class Rest, class Numbers, class FirstTest,
            class SecondTest>
  __CUB_ALGORITHM(If, In in, First first, Second second, Rest rest, Numbers numbers, long count,
                  FirstTest is_first, SecondTest is_second) {
    return __CUB_STEPS(DevicePartition) {
      const detail::marks firsts = detail::mark_if(run, in, count, is_first);
      const detail::marks seconds = run.mark(
          count, [=](long i) mutable { return !firsts.has(i) && is_second(detail::at(in, i)); });
      detail::pack(run, in, first, count, firsts);
      detail::pack(run, in, second, count, seconds);
      run.each(count, [=](long i) mutable {
        if (firsts.has(i) || seconds.has(i)) return;
        detail::at(rest, i - firsts.rank(i) - seconds.rank(i)) = detail::at(in, i);
      });
      detail::write_count(run, numbers, firsts, 0);
      detail::write_count(run, numbers, seconds, 1);
    };
  }

 private:
  // The rejected elements fill the output backwards from its end.
  template <class In, class Out, class Number>
  static void split(detail::parallel& run, In in, Out out, Number number, long count,
                    detail::marks kept) {
    run.each(count, [=](long i) mutable {
      const long rank = kept.rank(i);
      detail::at(out, kept.has(i) ? rank : count - 1 - (i - rank)) = detail::at(in, i);
    });
    detail::write_count(run, number, kept);
  }
};

struct DeviceRunLengthEncode {
  template <class In, class Unique, class Lengths, class Number>
  __CUB_ALGORITHM(Encode, In in, Unique unique, Lengths lengths, Number number, long count) {
    return __CUB_STEPS(DeviceRunLengthEncode) {
      const detail::marks heads = thrust::detail::mark_heads(run, count, in, Equality());
      detail::pack(run, in, unique, count, heads);
      measure(run, lengths, count, heads, heads);
      detail::write_count(run, number, heads);
    };
  }
  template <class In, class Offsets, class Lengths, class Number>
  __CUB_ALGORITHM(NonTrivialRuns, In in, Offsets offsets, Lengths lengths, Number number,
                  long count) {
    return __CUB_STEPS(DeviceRunLengthEncode) {
      const detail::marks heads = thrust::detail::mark_heads(run, count, in, Equality());
      const detail::marks wanted = run.mark(
          count, [=](long i) { return heads.has(i) && i + 1 < count && !heads.has(i + 1); });
      detail::pack(run, CountingInputIterator<long>(0), offsets, count, wanted);
      measure(run, lengths, count, heads, wanted);
      detail::write_count(run, number, wanted);
    };
  }

 private:
  // Writes the lengths of the runs whose heads are wanted.
  template <class Lengths>
  static void measure(detail::parallel& run, Lengths lengths, long count, detail::marks heads,
                      detail::marks wanted) {
    thrust::detail::reduce_runs<long>(
        run, count, heads, [](long) { return 1L; }, Sum(),
        [=](long, long last, long length) mutable {
          const long head = last + 1 - length;
          if (wanted.has(head)) detail::at(lengths, wanted.rank(head)) = length;
        });
  }
};

}  // namespace cub
