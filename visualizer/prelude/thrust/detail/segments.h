// Runs of equal keys, which the `by_key` algorithms and `unique` work on.
#pragma once

#include <thrust/detail/parallel.h>

namespace thrust::detail {

// The first element of each run.
template <class Run, class Keys, class Equal>
marks mark_heads(Run& run, long count, Keys keys, Equal equal) {
  return run.mark(count, [=](long i) mutable {
    return i == 0 || !equal(detail::at(keys, i - 1), detail::at(keys, i));
  });
}

// Calls `write(the run's number, its last index, its total)`.
template <class T, class Run, class Read, class Op, class Write>
void reduce_runs(Run& run, long count, marks heads, Read read, Op op, Write write) {
  const auto write_at_ends = [=](long i, const T& total) mutable {
    if (i + 1 == count || heads.has(i + 1)) write(heads.rank(i + 1) - 1, i, total);
  };
  run.template scan<T>(count, read, op, write_at_ends, inclusive(),
                       [=](long i) { return heads.has(i); });
}

}  // namespace thrust::detail
