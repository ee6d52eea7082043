// Loads a tile into threads, and stores it from them.
#pragma once

#include <cub/parts/exchange.h>

namespace cub {

// The four enumerations agree, as far as each goes.
enum BlockLoadAlgorithm {
  BLOCK_LOAD_DIRECT,
  BLOCK_LOAD_STRIPED,
  BLOCK_LOAD_VECTORIZE,
  BLOCK_LOAD_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE,
  BLOCK_LOAD_WARP_TRANSPOSE_TIMESLICED
};
enum BlockStoreAlgorithm {
  BLOCK_STORE_DIRECT,
  BLOCK_STORE_STRIPED,
  BLOCK_STORE_VECTORIZE,
  BLOCK_STORE_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE,
  BLOCK_STORE_WARP_TRANSPOSE_TIMESLICED
};
enum WarpLoadAlgorithm {
  WARP_LOAD_DIRECT,
  WARP_LOAD_STRIPED,
  WARP_LOAD_VECTORIZE,
  WARP_LOAD_TRANSPOSE
};
enum WarpStoreAlgorithm {
  WARP_STORE_DIRECT,
  WARP_STORE_STRIPED,
  WARP_STORE_VECTORIZE,
  WARP_STORE_TRANSPOSE
};

namespace detail {

template <layout arrangement, int threads, class Iterator, class T, int items>
__device__ void load(int rank, Iterator from, T (&held)[items], int valid = INT_MAX) {
  for (int i = 0; i < items; ++i) {
    const int place = place_of<arrangement, threads, items>(rank, i);
    if (place < valid) held[i] = from[place];
  }
}
template <layout arrangement, int threads, class Iterator, class T, int items, class Default>
__device__ void load(int rank, Iterator from, T (&held)[items], int valid, Default missing) {
  for (T& item : held) item = missing;
  detail::load<arrangement, threads>(rank, from, held, valid);
}

template <layout arrangement, int threads, class Iterator, class T, int items>
__device__ void store(int rank, Iterator to, T (&held)[items], int valid = INT_MAX) {
  for (int i = 0; i < items; ++i) {
    const int place = place_of<arrangement, threads, items>(rank, i);
    if (place < valid) to[place] = held[i];
  }
}

template <class T, class Team, int items, int algorithm>
using transfer_storage =
    std::conditional_t<(algorithm >= BLOCK_LOAD_TRANSPOSE), room<T, Team::size * items>, NullType>;

template <class Self, class T, class Team, int items, int algorithm>
class transfer : public collective<Self, transfer_storage<T, Team, items, algorithm>> {
  static constexpr bool kTransposes = algorithm >= BLOCK_LOAD_TRANSPOSE;
  // How the threads share out their accesses to memory.
  static constexpr layout kAccess = algorithm > BLOCK_LOAD_TRANSPOSE ? layout::warp_striped
                                    : algorithm == BLOCK_LOAD_STRIPED || kTransposes
                                        ? layout::striped
                                        : layout::blocked;

 public:
  using transfer::collective::collective;

  template <class Iterator, class... Limits>
  __device__ void Load(Iterator from, T (&held)[items], Limits... valid_and_default) {
    detail::load<kAccess, Team::size>(Team::rank(), from, held, valid_and_default...);
    transpose<kAccess, layout::blocked>(held);
  }
  template <class Iterator>
  __device__ void Store(Iterator to, T (&held)[items], int valid = INT_MAX) {
    transpose<layout::blocked, kAccess>(held);
    detail::store<kAccess, Team::size>(Team::rank(), to, held, valid);
  }

 private:
  template <layout from, layout to>
  __device__ void transpose(T* held) {
    if constexpr (kTransposes) {
      exchange<T, Team, items>(this->storage_).template rearrange<from, to>(held, held);
    }
  }
};

}  // namespace detail

#define __CUB_TRANSFERS(Verb, VERB)                                                              \
  template <class T, int x, int items, Block##Verb##Algorithm algorithm = BLOCK_##VERB##_DIRECT, \
            int y = 1, int z = 1, int architecture = 0>                                          \
  struct Block##Verb : detail::transfer<Block##Verb<T, x, items, algorithm, y, z>, T,            \
                                        detail::block_team<x, y, z>, items, algorithm> {         \
    using Block##Verb::transfer::transfer;                                                       \
  };                                                                                             \
  template <class T, int items, Warp##Verb##Algorithm algorithm = WARP_##VERB##_DIRECT,          \
            int threads = 32, int architecture = 0>                                              \
  struct Warp##Verb : detail::transfer<Warp##Verb<T, items, algorithm, threads>, T,              \
                                       detail::warp_team<threads>, items, algorithm> {           \
    using Warp##Verb::transfer::transfer;                                                        \
  };
__CUB_TRANSFERS(Load, LOAD)
__CUB_TRANSFERS(Store, STORE)
#undef __CUB_TRANSFERS

#define __CUB_DIRECT(name, arrangement, ...)                                                       \
  template <int threads __VA_ARGS__, class Iterator, class T, int items, class... Limits>          \
  __device__ void LoadDirect##name(int rank, Iterator from, T(&held)[items], Limits... limits) {   \
    detail::load<detail::layout::arrangement, threads>(rank, from, held, limits...);               \
  }                                                                                                \
  template <int threads __VA_ARGS__, class Iterator, class T, int items>                           \
  __device__ void StoreDirect##name(int rank, Iterator to, T(&held)[items], int valid = INT_MAX) { \
    detail::store<detail::layout::arrangement, threads>(rank, to, held, valid);                    \
  }
// Only stripes across the whole tile depend on the number of threads.
__CUB_DIRECT(Striped, striped, )
__CUB_DIRECT(Blocked, blocked, = 1024)
__CUB_DIRECT(BlockedVectorized, blocked, = 1024)
__CUB_DIRECT(WarpStriped, warp_striped, = 1024)
#undef __CUB_DIRECT

}  // namespace cub
