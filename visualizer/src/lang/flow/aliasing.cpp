#include "lang/flow/aliasing.h"

#include <algorithm>

namespace warpwalk::lang::flow {
namespace {

bool ranges_overlap(uint64_t a, uint32_t a_bytes, uint64_t b, uint32_t b_bytes) {
  return b - a < a_bytes || a - b < b_bytes;
}

// For two different roots. A kernel's pointers lead to global memory, which holds no `__shared__`
// array but may hold a `__device__` one.
bool is_apart(const Function& function, const Location& parameter, const Location& other) {
  const Root& root = parameter.address.root;
  if (root.kind != Root::Kind::Parameter) return false;
  return function.is_restricted(root.index) || (function.kernel && other.in_shared);
}

}  // namespace

bool Location::contains(const Location& other) const {
  const uint64_t start = static_cast<uint64_t>(other.address.addend) - address.addend;
  return address.number == other.address.number && other.bytes != 0 && start < bytes &&
         other.bytes <= bytes - start;
}

bool may_alias(const Function& function, const Location& a, const Location& b) {
  if (a.bytes != 0 && b.bytes != 0) {
    if (a.address.number == b.address.number)
      return ranges_overlap(a.address.addend, a.bytes, b.address.addend, b.bytes);
    // The `x` of one float4 is never the `y` of another.
    const uint32_t period = std::min(a.alignment, b.alignment);
    const uint32_t a_start = a.misalignment % period;
    const uint32_t b_start = b.misalignment % period;
    if (a_start + a.bytes <= period && b_start + b.bytes <= period &&
        !ranges_overlap(a_start, a.bytes, b_start, b.bytes)) {
      return false;
    }
  }
  using Kind = Root::Kind;
  const Root& one = a.address.root;
  const Root& other = b.address.root;
  if (one == other || one.kind == Kind::Unknown || other.kind == Kind::Unknown) return true;
  if (one.kind == Kind::DynamicShared && other.kind == Kind::DynamicShared) return true;
  if (a.is_local() || b.is_local()) return false;
  if (one.kind != Kind::Parameter && other.kind != Kind::Parameter) return false;
  return !is_apart(function, a, b) && !is_apart(function, b, a);
}

// A pointer that may lead to a local variable makes no request when it does, so for counting, a
// write to one changes nothing else.
bool clobbers(const Function& function, const Effect& effect, const Location& location) {
  if (effect.kind == Effect::Kind::Fence) return true;
  return effect.kind == Effect::Kind::Write &&
         (location.is_local() || !effect.location.is_local()) &&
         may_alias(function, effect.location, location);
}

}  // namespace warpwalk::lang::flow
