// What is left of an access in the code that nvcc makes.
#pragma once

#include "lang/bytecode.h"
#include "machine/events.h"

namespace warpwalk::analysis {

inline const lang::MemoryUse& use_of(const machine::Access& access, const lang::Program& program) {
  const lang::Origin& origin = program.origins[access.pc];
  return access.kind == machine::AccessKind::Load ? origin.read : origin.write;
}

// The lanes that still go to memory.
inline machine::LaneMask requesting_lanes(const machine::Actor& actor, const lang::MemoryUse& use) {
  if (use.fate >= lang::Fate::Dropped) return 0;
  return use.fate == lang::Fate::Hoisted ? actor.lanes & ~actor.warp->repeating[use.loop]
                                         : actor.lanes;
}

}  // namespace warpwalk::analysis
