// How a launch's whole grid fills the simulated GPU: its waves, and every SM during the last.
#pragma once

#include <cstdint>
#include <string>

#include "analysis/counters/counters.h"
#include "scene/canvas.h"

namespace warpwalk::scene {

class WavesCard {
 public:
  // With blocks of another size than the launch's, the grid is cut anew to cover its threads.
  WavesCard(const analysis::LaunchCounters& counted, uint32_t threads, uint32_t blocks_per_sm,
            Point corner, float width);

  [[nodiscard]] float bottom() const { return card_.bottom(); }
  [[nodiscard]] Message describe() const;
  void draw(Canvas& canvas) const;

 private:
  [[nodiscard]] uint64_t waves() const;
  [[nodiscard]] uint64_t in_last_wave() const;  // blocks

  std::string kernel_;
  uint64_t blocks_;
  uint32_t blocks_per_sm_;
  uint32_t columns_;
  Box card_;
};

}  // namespace warpwalk::scene
