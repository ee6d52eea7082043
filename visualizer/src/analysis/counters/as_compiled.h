// What is left of an access in the code that nvcc makes.
#pragma once

#include "lang/bytecode.h"
#include "machine/events.h"

namespace warpwalk::analysis {

// Constants and parameters come through their own cache.
constexpr bool is_global(machine::Space space) {
  return space == machine::Space::Global || space == machine::Space::Managed ||
         space == machine::Space::Pinned;
}

inline const lang::MemoryUse& use_of(const machine::Access& access, const lang::Program& program) {
  const lang::Origin& origin = program.origins[access.pc];
  return access.kind == machine::AccessKind::Load ? origin.read : origin.write;
}

// The lanes that still go to memory.
inline machine::LaneMask requesting_lanes(const machine::Actor& actor, const lang::MemoryUse& use) {
  if (use.fate >= lang::Fate::Dropped) return 0;
  if (use.fate == lang::Fate::AsWritten) return actor.lanes;
  return actor.lanes & ~(actor.warp->repeating[use.loops[0]] | actor.warp->repeating[use.loops[1]]);
}

}  // namespace warpwalk::analysis
