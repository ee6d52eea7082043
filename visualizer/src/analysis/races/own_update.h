// The latest store to an allocation, and the load of the same cells by the same threads after it.
// Until the time moves or anything else touches the allocation, to repeat either changes nothing.
// So `c[i] += ...` in a loop is checked only in its first laps.
#pragma once

#include <cstdint>

#include "analysis/races/epoch.h"
#include "machine/events.h"

namespace warpwalk::analysis {

class OwnUpdate {
 public:
  [[nodiscard]] bool is_repeated_by(const machine::Access& access, Epoch epoch) const {
    return (epoch == store_ || epoch == load_) && has_same_cells(access);
  }
  // For every access that is checked. `is_plain` says that it had no race, and signals nothing.
  void follow(const machine::Access& access, Epoch epoch, bool is_plain) {
    is_plain = is_plain && access.pattern != nullptr;
    if (is_plain && access.kind == machine::AccessKind::Store) {
      store_ = epoch;
      load_ = {};
      pattern_ = access.pattern;
      first_ = access.offsets[0];
      lanes_ = access.actor.lanes;
      width_ = access.width;
    } else if (is_plain && has_same_cells(access) && epoch.time() == store_.time() &&
               epoch.thread() == store_.thread()) {
      load_ = epoch;
    } else {
      *this = {};
    }
  }

 private:
  [[nodiscard]] bool has_same_cells(const machine::Access& access) const {
    return access.offsets[0] == first_ && access.pattern == pattern_ &&
           access.actor.lanes == lanes_ && access.width == width_;
  }

  Epoch store_;
  Epoch load_;
  const machine::Pattern* pattern_ = nullptr;
  uint32_t first_ = 0;
  machine::LaneMask lanes_ = 0;
  uint32_t width_ = 0;
};

}  // namespace warpwalk::analysis
