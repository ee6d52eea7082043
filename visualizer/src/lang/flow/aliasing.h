// What instructions do to memory, and whether two of them may touch the same bytes.
#pragma once

#include <cstdint>

#include "lang/flow/values.h"

namespace warpwalk::lang::flow {

struct Location {
  Value address;
  uint32_t bytes = 0;      // 0 for anywhere in what the address leads to
  uint32_t alignment = 1;  // the address is `misalignment` past a multiple of this
  uint32_t misalignment = 0;
  bool in_shared = false;

  [[nodiscard]] bool is_local() const { return address.root.kind == Root::Kind::Local; }
  [[nodiscard]] bool contains(const Location& other) const;
};

struct Effect {
  // Nothing moves across a Fence: a barrier, an atomic, a volatile access or an unknown call.
  enum class Kind : uint8_t { Read, Write, Fence };

  Kind kind = Kind::Fence;
  Pc pc = 0;
  Location location;
  MemoryUse* use = nullptr;  // null for what a callee does
  Pc unrolled_at = kNone;    // the entry of the outermost unrolled loop that always makes it

  [[nodiscard]] bool is_kept() const { return use == nullptr || use->fate != Fate::Dropped; }
};

// As far as nvcc can tell from this function alone. It draws no conclusion from types.
bool may_alias(const Function& function, const Location& a, const Location& b);

// Whether a value that was at `location` may be gone after the effect.
bool clobbers(const Function& function, const Effect& effect, const Location& location);

}  // namespace warpwalk::lang::flow
