// Function objects for reductions and scans, with those that CUDA 13 gave up for libcu++'s.
#pragma once

#include <cub/parts/types.h>

namespace cub {

#define __CUB_OPERATOR(name, result)                                                               \
  name{template <class T, class U> auto operator()(const T & a, const U & b) const {return result; \
  }                                                                                                \
  }                                                                                                \
  ;
#define __CUB_REMOVED_OPERATOR(name, advice, result) \
  __CUB_OPERATOR(struct [[deprecated(advice)]] name, result)

__CUB_REMOVED_OPERATOR(Sum, "prelude-removed-for-name cuda::std::plus<>", a + b)
__CUB_REMOVED_OPERATOR(Difference, "prelude-removed-for-name cuda::std::minus<>", a - b)
__CUB_REMOVED_OPERATOR(Division, "prelude-removed-for-name cuda::std::divides<>", a / b)
__CUB_REMOVED_OPERATOR(Equality, "prelude-removed-for-name cuda::std::equal_to<>", a == b)
__CUB_REMOVED_OPERATOR(Inequality, "prelude-removed-for-name cuda::std::not_equal_to<>", a != b)
__CUB_REMOVED_OPERATOR(Max, "prelude-removed-for-name cuda::maximum<>", b > a ? b : a)
__CUB_REMOVED_OPERATOR(Min, "prelude-removed-for-name cuda::minimum<>", b < a ? b : a)

// Of equal values, the one with the lower key wins.
__CUB_OPERATOR(struct ArgMax, b.value > a.value || (b.value == a.value && b.key < a.key) ? b : a)
__CUB_OPERATOR(struct ArgMin, b.value < a.value || (b.value == a.value && b.key < a.key) ? b : a)

#undef __CUB_REMOVED_OPERATOR
#undef __CUB_OPERATOR

template <class Equal>
struct InequalityWrapper {
  Equal op;

  InequalityWrapper(Equal op) : op(op) {}
  template <class T, class U>
  bool operator()(const T& a, const U& b) {
    return !op(a, b);
  }
};

template <class To>
struct CastOp {
  template <class From>
  To operator()(const From& value) const {
    return (To)value;
  }
};

// A key counts the heads of segments, and a head starts the total again.
template <class Op>
struct ReduceBySegmentOp {
  Op op;

  ReduceBySegmentOp(Op op = Op()) : op(op) {}
  template <class Pair>
  Pair operator()(const Pair& a, const Pair& b) {
    return Pair(a.key + b.key, b.key ? b.value : op(a.value, b.value));
  }
};

template <class Op>
struct ReduceByKeyOp {
  Op op;

  ReduceByKeyOp(Op op = Op()) : op(op) {}
  template <class Pair>
  Pair operator()(const Pair& a, const Pair& b) {
    return Pair(b.key, a.key == b.key ? op(a.value, b.value) : b.value);
  }
};

template <class T, int count, class Op>
__device__ auto ThreadReduce(const T (&items)[count], Op op) {
  std::decay_t<decltype(op(items[0], items[0]))> total = items[0];
  for (int i = 1; i < count; ++i) total = op(total, items[i]);
  return total;
}
template <class T, int count, class Op, class Prefix>
__device__ auto ThreadReduce(const T (&items)[count], Op op, Prefix prefix) {
  return op(prefix, cub::ThreadReduce(items, op));
}

}  // namespace cub
