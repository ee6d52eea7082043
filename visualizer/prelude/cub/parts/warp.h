// Reductions and scans of a warp, or of a logical warp of fewer lanes. They need only shuffles.
#pragma once

#include <cub/parts/teams.h>

namespace cuda::ptx {
__device__ inline unsigned get_sreg_laneid() { return cub::detail::thread_in_block() % 32; }
__device__ inline unsigned get_sreg_warpid() { return cub::detail::thread_in_block() / 32; }
}  // namespace cuda::ptx

namespace cub {

[[deprecated("prelude-removed-for-call cuda::ptx::get_sreg_laneid")]]
__device__ inline unsigned LaneId() {
  return cuda::ptx::get_sreg_laneid();
}
[[deprecated("prelude-removed-for-call cuda::ptx::get_sreg_warpid")]]
__device__ inline unsigned WarpId() {
  return cuda::ptx::get_sreg_warpid();
}

template <int threads>
__device__ unsigned WarpMask(unsigned warp) {
  return ~0u >> (32 - threads) << (warp * detail::warp_team<threads>::width % 32);
}

template <int threads, class T>
__device__ T ShuffleIndex(T value, int source, unsigned mask) {
  return detail::shuffle(value, source, mask, threads);
}
template <int threads, class T>
__device__ T ShuffleUp(T value, int offset, int first_lane, unsigned mask) {
  const int lane = detail::warp_team<threads>::rank();
  return detail::shuffle(value, lane - offset < first_lane ? lane : lane - offset, mask, threads);
}
template <int threads, class T>
__device__ T ShuffleDown(T value, int offset, int last_lane, unsigned mask) {
  const int lane = detail::warp_team<threads>::rank();
  return detail::shuffle(value, lane + offset > last_lane ? lane : lane + offset, mask, threads);
}

// Only the first lane, or the first of each segment, gets the result.
template <class T, int threads = 32, int architecture = 0>
class WarpReduce {
  typedef detail::warp_team<threads> Warp;

 public:
  struct TempStorage {};

  __device__ WarpReduce(TempStorage&) {}

  template <class Op>
  __device__ T Reduce(T input, Op op, int valid = threads) {
    return detail::reduce_lanes<Warp>(input, op, valid < threads ? valid : threads);
  }
  template <int items, class Op>
  __device__ T Reduce(const T (&inputs)[items], Op op) {
    return Reduce(cub::ThreadReduce(inputs, op), op);
  }

#define __CUB_REDUCTION(name)                                                                   \
  __device__ T name(T input, int valid = threads) { return Reduce(input, cub::name(), valid); } \
  template <int items>                                                                          \
  __device__ T name(const T(&inputs)[items]) {                                                  \
    return Reduce(inputs, cub::name());                                                         \
  }
  __CUB_REDUCTION(Sum)
  __CUB_REDUCTION(Max)
  __CUB_REDUCTION(Min)
#undef __CUB_REDUCTION

  template <class Flag, class Op>
  __device__ T HeadSegmentedReduce(T input, Flag is_head, Op op) {
    return reduce_to_tail(input, flagged_lanes(is_head) >> 1, op);
  }
  template <class Flag, class Op>
  __device__ T TailSegmentedReduce(T input, Flag is_tail, Op op) {
    return reduce_to_tail(input, flagged_lanes(is_tail), op);
  }
  template <class Flag>
  __device__ T HeadSegmentedSum(T input, Flag is_head) {
    return HeadSegmentedReduce(input, is_head, cub::Sum());
  }
  template <class Flag>
  __device__ T TailSegmentedSum(T input, Flag is_tail) {
    return TailSegmentedReduce(input, is_tail, cub::Sum());
  }

 private:
  __device__ static unsigned flagged_lanes(bool flag) {
    return __ballot_sync(Warp::mask(), flag) >> Warp::first_lane();
  }
  template <class Op>
  __device__ static T reduce_to_tail(T input, unsigned tails, Op& op) {
    const unsigned ahead = (tails | 1u << (threads - 1)) & ~0u << Warp::rank();
    return detail::reduce_lanes<Warp>(input, op, __ffs(ahead));
  }
};

template <class T, int threads = 32, int architecture = 0>
class WarpScan {
  typedef detail::warp_team<threads> Warp;

 public:
  struct TempStorage {};

  __device__ WarpScan(TempStorage&) {}

  [[unsupported("prelude-cub-part")]] void ScanPartial(...), InclusiveScanPartial(...),
      ExclusiveScanPartial(...);

  __device__ T Broadcast(T input, unsigned source) {
    return detail::shuffle(input, source, Warp::mask(), Warp::width);
  }

  // With no initial value, the first lane's exclusive result means nothing.
  template <class Op>
  __device__ void Scan(T input, T& inclusive, T& exclusive, Op op) {
    inclusive = detail::scan_lanes<Warp>(input, op);
    exclusive = from_lane_before(inclusive);
  }
  template <class Op>
  __device__ void Scan(T input, T& inclusive, T& exclusive, T initial, Op op) {
    InclusiveScan(input, inclusive, initial, op);
    exclusive = from_lane_before(inclusive);
    if (Warp::rank() == 0) exclusive = initial;
  }

  template <class Op>
  __device__ void InclusiveScan(T input, T& output, Op op) {
    output = detail::scan_lanes<Warp>(input, op);
  }
  template <class Op>
  __device__ void InclusiveScan(T input, T& output, Op op, T& aggregate) {
    aggregate = Broadcast(output = detail::scan_lanes<Warp>(input, op), threads - 1);
  }
  template <class Op>
  __device__ void InclusiveScan(T input, T& output, T initial, Op op) {
    output = op(initial, detail::scan_lanes<Warp>(input, op));
  }
  template <class Op>
  __device__ void InclusiveScan(T input, T& output, T initial, Op op, T& aggregate) {
    InclusiveScan(input, input, op, aggregate);
    output = op(initial, input);
  }

  template <class Op>
  __device__ void ExclusiveScan(T input, T& output, Op op) {
    Scan(input, input, output, op);
  }
  template <class Op>
  __device__ void ExclusiveScan(T input, T& output, Op op, T& aggregate) {
    Scan(input, input, output, op);
    aggregate = Broadcast(input, threads - 1);
  }
  template <class Op>
  __device__ void ExclusiveScan(T input, T& output, T initial, Op op) {
    Scan(input, input, output, initial, op);
  }
  template <class Op>
  __device__ void ExclusiveScan(T input, T& output, T initial, Op op, T& aggregate) {
    InclusiveScan(input, input, initial, op, aggregate);
    input = from_lane_before(input);
    output = Warp::rank() == 0 ? initial : input;
  }

  __device__ void InclusiveSum(T input, T& output) { InclusiveScan(input, output, Sum()); }
  __device__ void InclusiveSum(T input, T& output, T& aggregate) {
    InclusiveScan(input, output, Sum(), aggregate);
  }
  __device__ void ExclusiveSum(T input, T& output) { ExclusiveScan(input, output, T{}, Sum()); }
  __device__ void ExclusiveSum(T input, T& output, T& aggregate) {
    ExclusiveScan(input, output, T{}, Sum(), aggregate);
  }

 private:
  __device__ T from_lane_before(const T& value) {
    return Broadcast(value, Warp::rank() - (Warp::rank() != 0));
  }
};

}  // namespace cub
