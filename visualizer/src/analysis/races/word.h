// A word of memory that may be a flag.
#pragma once

#include <cstdint>

#include "machine/events.h"

namespace warpwalk::analysis {

// The warp, or null for the host, says whose shared memory is meant.
struct Word {
  const machine::Allocation& allocation;
  uint64_t offset = 0;
  const machine::Warp* warp = nullptr;

  [[nodiscard]] lang::Address address() const { return allocation.address() + offset; }
  [[nodiscard]] bool is_shared() const { return allocation.space == machine::Space::Shared; }
};

inline Word word_of(const machine::Access& access, uint32_t lane) {
  return {*access.allocation, access.offsets[lane], access.actor.warp};
}

}  // namespace warpwalk::analysis
