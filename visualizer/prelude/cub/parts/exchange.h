// Moves a tile's items among threads, through shared memory.
#pragma once

#include <cub/parts/teams.h>

namespace cub {
namespace detail {

// Which items of a tile a thread holds: a run, or every so many of the tile or of its warp's part.
enum class layout { blocked, striped, warp_striped };

template <layout arrangement, int threads, int items>
__device__ int place_of(int rank, int item) {
  if constexpr (arrangement == layout::blocked) {
    return rank * items + item;
  } else if constexpr (arrangement == layout::striped || threads <= 32) {
    return item * threads + rank;
  } else {
    return (rank & -32) * items + item * 32 + rank % 32;
  }
}

template <class T, class Team, int items>
class exchange : public collective<exchange<T, Team, items>, room<T, Team::size * items>> {
 public:
  using exchange::collective::collective;

  template <layout from, layout to, class Out>
  __device__ void rearrange(const T* input, Out* output) {
    Team::check_launch();
    const int rank = Team::rank();
    for (int i = 0; i < items; ++i) {
      this->storage_[place_of<from, Team::size, items>(rank, i)] = input[i];
    }
    if constexpr (from == layout::warp_striped || to == layout::warp_striped) {
      __syncwarp();
    } else {
      Team::sync();
    }
    collect<to>(output);
  }

  template <layout to, class Out, class Offset, class Takes>
  __device__ void scatter(const T* input, Out* output, const Offset* places, Takes takes_part) {
    Team::check_launch();
    for (int i = 0; i < items; ++i) {
      if (takes_part(i)) this->storage_[places[i]] = input[i];
    }
    Team::sync();
    collect<to>(output);
  }

#define __CUB_REARRANGE(name, from, to)                               \
  template <class Out>                                                \
  __device__ void name(const T(&input)[items], Out(&output)[items]) { \
    rearrange<layout::from, layout::to>(input, output);               \
  }                                                                   \
  __device__ void name(T(&held)[items]) { name(held, held); }
  __CUB_REARRANGE(StripedToBlocked, striped, blocked)
  __CUB_REARRANGE(BlockedToStriped, blocked, striped)
  __CUB_REARRANGE(WarpStripedToBlocked, warp_striped, blocked)
  __CUB_REARRANGE(BlockedToWarpStriped, blocked, warp_striped)
#undef __CUB_REARRANGE

#define __CUB_SCATTER(name, to, test)                                                         \
  template <class Out, class Offset>                                                          \
  __device__ void name(const T(&input)[items], Out(&output)[items], Offset(&places)[items]) { \
    scatter<layout::to>(input, output, places, [&](int i) { return test; });                  \
  }                                                                                           \
  template <class Offset>                                                                     \
  __device__ void name(T(&held)[items], Offset(&places)[items]) {                             \
    name(held, held, places);                                                                 \
  }
  __CUB_SCATTER(ScatterToBlocked, blocked, true)
  __CUB_SCATTER(ScatterToStriped, striped, true)
  __CUB_SCATTER(ScatterToStripedGuarded, striped, places[i] >= 0)
#undef __CUB_SCATTER

  template <class Out, class Offset, class Flag>
  __device__ void ScatterToStripedFlagged(const T (&input)[items], Out (&output)[items],
                                          Offset (&places)[items], Flag (&is_valid)[items]) {
    scatter<layout::striped>(input, output, places, [&](int i) { return is_valid[i]; });
  }
  template <class Offset, class Flag>
  __device__ void ScatterToStripedFlagged(T (&held)[items], Offset (&places)[items],
                                          Flag (&is_valid)[items]) {
    ScatterToStripedFlagged(held, held, places, is_valid);
  }

 private:
  template <layout to, class Out>
  __device__ void collect(Out* output) {
    const int rank = Team::rank();
    for (int i = 0; i < items; ++i) {
      output[i] = this->storage_[place_of<to, Team::size, items>(rank, i)];
    }
  }
};

}  // namespace detail

template <class T, int x, int items, bool time_sliced = false, int y = 1, int z = 1,
          int architecture = 0>
struct BlockExchange : detail::exchange<T, detail::block_team<x, y, z>, items> {
  using BlockExchange::exchange::exchange;
};

enum WarpExchangeAlgorithm { WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE };

template <class T, int items, int threads = 32,
          WarpExchangeAlgorithm algorithm = WARP_EXCHANGE_SMEM>
struct WarpExchange : detail::exchange<T, detail::warp_team<threads>, items> {
  using WarpExchange::exchange::exchange;
};

}  // namespace cub
