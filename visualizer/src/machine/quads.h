// Four lanes at once, which is what both SSE and WebAssembly's vectors hold.
#pragma once

#include <bit>
#include <cstdint>

#include "machine/threads.h"

namespace warpwalk::machine {

using Quad [[gnu::vector_size(16)]] = uint32_t;

inline bool any_of(Quad quad) {
  using Pair [[gnu::vector_size(16)]] = uint64_t;
  const auto halves = std::bit_cast<Pair>(quad);
  return (halves[0] | halves[1]) != 0;
}

// Calls visit(lane) for the first lane of each four.
template <class Visit>
[[gnu::always_inline]] inline void for_each_quad(Visit visit) {
#pragma clang loop unroll(full)
  for (uint32_t lane = 0; lane < kWarpSize; lane += 4) visit(lane);
}

}  // namespace warpwalk::machine
