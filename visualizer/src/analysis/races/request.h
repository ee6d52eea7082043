// One warp's access while it is being checked, and the races that are found for it.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "analysis/races/history.h"
#include "machine/events.h"

namespace warpwalk::analysis {

// The lanes of one request that race with one earlier instruction, and the first example.
struct Race {
  enum class Cause : uint8_t {
    Unordered,
    SameValue,      // two stores, which agree
    BlockScope,     // an atomic that other blocks need not respect
    ReadOnlyCache,  // __ldg after a write, however they are ordered
    TestThenSet,    // two stores that each take a lock which they found free
  };

  machine::LaneMask lanes = 0;
  uint64_t offset = 0;
  Epoch other;
  Distance distance = Distance::Lane;
  Cause cause = Cause::Unordered;
};

struct CheckedRequest {
  // The bytes of one lane, and then zeros.
  using Bits = std::array<uint64_t, 2>;

  [[nodiscard]] Reach reach() const {
    return {access.offsets, access.pattern, access.actor.lanes, access.width};
  }
  template <class Visit>
  void for_each_cell(Visit visit) const {
    shadow.for_each_cell(reach(), visit);
  }

  [[nodiscard]] Bits bits_stored(uint32_t lane) const;
  [[nodiscard]] Bits bits_held(uint32_t lane) const;  // before the store
  [[nodiscard]] const machine::Work& work() const;
  // Whether streams, a family, a mask or a chain of flags other than the one `aside` order the
  // earlier access before this lane's, where the vector clock does not.
  [[nodiscard]] bool follows(Epoch earlier, Distance distance, uint32_t lane,
                             const Word* aside = nullptr) const;
  void add_race(uint32_t lane, uint32_t cell, Race found) const;

  const machine::Access& access;
  const AccessSite& site;
  VectorClock clock;
  Shadow& shadow;
  const History& history;
  std::vector<Race>& races;
};

}  // namespace warpwalk::analysis
