// The 32 lanes of a warp as a row of cells, which may stand upright.
#pragma once

#include <optional>

#include "machine/threads.h"
#include "scene/shape.h"

namespace warpwalk::scene {

struct LaneRow {
  Box bounds;
  bool upright = false;

  [[nodiscard]] float pitch() const { return (upright ? bounds.h : bounds.w) / machine::kWarpSize; }
  [[nodiscard]] Box cell(uint32_t lane) const {
    const float gap = pitch() > 14 ? 2 : 1;
    const float along = lane * pitch() + gap / 2;
    return upright ? Box{bounds.x, bounds.y + along, bounds.w, pitch() - gap}
                   : Box{bounds.x + along, bounds.y, pitch() - gap, bounds.h};
  }
  [[nodiscard]] std::optional<uint32_t> lane_at(Point point) const {
    if (!bounds.contains(point)) return std::nullopt;
    const float along = upright ? point.y - bounds.y : point.x - bounds.x;
    return static_cast<uint32_t>(along / pitch()) % machine::kWarpSize;
  }
};

}  // namespace warpwalk::scene
