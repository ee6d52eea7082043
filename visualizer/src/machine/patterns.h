// How the lanes of a register differ from lane 0. Indices and addresses nearly always follow one
// of a few patterns, such as 0, 4, 8, ... for `&x[threadIdx.x]`, so each is kept once, with the
// facts that would otherwise be worked out lane by lane.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "machine/quads.h"
#include "machine/raw.h"
#include "machine/threads.h"

namespace warpwalk::machine {

struct Pattern {
  static constexpr int32_t kFarthest = 1 << 29;  // no lane is this far from lane 0
  static constexpr uint32_t kIrregular = kFarthest;

  // Lane 0's value plus each distance, wrapping.
  void spell_out(uint32_t first, PerLane<uint32_t>& into) const {
    for_each_quad(
        [&](uint32_t lane) { write_as(&into[lane], read_as<Quad>(&distances[lane]) + first); });
  }

  alignas(16) PerLane<int32_t> distances{};
  int32_t least = 0;  // of the distances
  int32_t most = 0;
  uint32_t bits = 0;         // that any of them has, which shows their alignment
  uint32_t quad_stride = 0;  // between neighbours in every group of four lanes, or kIrregular
};

inline constexpr Pattern kUniform;

class Patterns {
 public:
  // These give null if the lanes are too far apart, or if the pattern is new and `allowance` has
  // run out. That keeps lanes which follow no pattern from filling the table.
  const Pattern* of(const PerLane<uint32_t>& values, uint32_t& allowance);
  // Of a + b * times.
  const Pattern* sum(const Pattern& a, const Pattern& b, int64_t times, uint32_t& allowance);

 private:
  std::unordered_map<uint32_t, Pattern> by_hash_;
};

}  // namespace warpwalk::machine
