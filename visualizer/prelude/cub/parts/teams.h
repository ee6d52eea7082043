// What the collectives share: the threads that take part, their storage, and shuffles of any type.
//
// Like CUB's, a collective ends with no barrier after its last read of the storage. So to use that
// storage again without one is a race, which the ordinary check finds.
#pragma once

#include <cub/parts/operators.h>

namespace cub {

__device__ inline int RowMajorTid(int x, int y, int z) {
  return (z == 1 ? 0 : threadIdx.z * x * y) + (y == 1 ? 0 : threadIdx.y * x) + threadIdx.x;
}

namespace detail {

__device__ inline int thread_in_block() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

template <int x, int y, int z>
struct block_team {
  static constexpr int size = x * y * z;

  __device__ static int rank() { return RowMajorTid(x, y, z); }
  __device__ static void sync() { __syncthreads(); }

  // A block may lack the threads whose items do not count. Each row of a wider one may be a team.
  __device__ static bool check_launch(int needed = size) {
    const int threads = y * z == 1 ? blockDim.x : blockDim.x * blockDim.y * blockDim.z;
    if (threads >= needed && threads <= size) return true;
    __report("invalid-launch", "prelude-cub-block-size");
    return false;
  }
  // A barrier lets threads return before it, and a collective does not.
  __device__ static bool sync_all(int needed = size) {
    if (__syncthreads_count(1) >= needed) return true;
    __report("divergent-barrier", "prelude-cub-absent-threads");
    return false;
  }
};

// A warp holds several of these only if their size is a power of two.
template <int threads>
struct warp_team {
  static_assert(threads >= 1 && threads <= 32, "prelude-cub-warp-size");
  static constexpr int size = threads;
  static constexpr int width = PowerOfTwo<threads>::VALUE ? threads : 32;

  __device__ static int rank() { return thread_in_block() & (width - 1); }
  __device__ static int first_lane() { return thread_in_block() & 31 & -width; }
  __device__ static unsigned mask() { return ~0u >> (32 - size) << first_lane(); }
  __device__ static void sync() { __syncwarp(mask()); }
  __device__ static void check_launch() {}
};

template <class T, int count>
struct room {
  std::conditional_t<std::is_trivial_v<T>, T, Uninitialized<T>> items[count];

  __device__ T& operator[](int i) { return ((T*)items)[i]; }
};

// `Self` gives each kind of collective its own storage, for when the program gives none.
template <class Self, class Storage>
class collective {
 public:
  typedef Storage TempStorage;

  __device__ collective() : storage_(own_storage()) {}
  __device__ collective(Storage& storage) : storage_(storage) {
    if (!std::is_same_v<Storage, NullType> && threadIdx.x == 0 && __isLocal(&storage)) {
      __report("wrong-memory-space", "prelude-cub-own-storage");
    }
  }

 protected:
  Storage& storage_;

 private:
  __device__ static Storage& own_storage() {
    __shared__ Storage temp_storage;
    return temp_storage;
  }
};

// Padding is never written, and a word that held some would spoil the members that share it.
template <class T>
constexpr bool moves_by_words() {
  if constexpr (sizeof(T) <= 64) {
    for (size_t at = 0; at < sizeof(T); at += 4) {
      if ((__member_bytes(T) >> at & 15) % 15 != 0) return false;
    }
  }
  return alignof(T) >= 4;
}

// Gives each lane the value of the lane that it names, within its group of `width`.
template <class T>
__device__ T shuffle(T value, int source, unsigned mask, int width) {
  if constexpr (std::is_arithmetic_v<T>) {
    return __shfl_sync(mask, value, source, width);
  } else {
    using Piece = std::conditional_t<moves_by_words<T>(), unsigned, unsigned char>;
    Piece* pieces = (Piece*)&value;
    for (size_t i = 0; i < sizeof(T) / sizeof(Piece); ++i) {
      pieces[i] = __shfl_sync(mask, pieces[i], source, width);
    }
    return value;
  }
}

// Gives each lane the total from itself up to the lane before its `end`.
template <class Warp, class T, class Op>
__device__ T reduce_lanes(T value, Op& op, int end) {
  const int lane = Warp::rank();
  const unsigned mask = Warp::mask();
  for (int offset = 1; offset < Warp::size; offset *= 2) {
    const int source = lane + offset < end ? lane + offset : lane;
    const T other = detail::shuffle(value, source, mask, Warp::width);
    if (source != lane) value = op(value, other);
  }
  return value;
}

// Gives each lane the total up to and with itself.
template <class Warp, class T, class Op>
__device__ T scan_lanes(T value, Op& op) {
  const int lane = Warp::rank();
  const unsigned mask = Warp::mask();
  for (int offset = 1; offset < Warp::size; offset *= 2) {
    const T other = detail::shuffle(value, lane < offset ? lane : lane - offset, mask, Warp::width);
    if (lane >= offset) value = op(other, value);
  }
  return value;
}

}  // namespace detail
}  // namespace cub
