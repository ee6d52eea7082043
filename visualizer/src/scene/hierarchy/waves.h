// A row of SMs, and the blocks of a launch handed to them a wave at a time. Real blocks do not
// finish together, so real waves blur; what holds is that a block stays on one SM from start to
// end.
#pragma once

#include <optional>
#include <vector>

#include "scene/parts/thread_panels.h"

namespace warpwalk::scene {

class Waves {
 public:
  struct Gpu {
    uint32_t sms = 1;
    uint32_t blocks_per_sm = 1;  // at once
    bool shuffled = false;
  };

  Waves(const analysis::Trace& trace, Gpu gpu, Point corner, float width);

  [[nodiscard]] float bottom() const { return sms_.bounds().bottom(); }
  // Wave k is on the SMs at step k + 1, and the last step has them empty again.
  [[nodiscard]] uint32_t steps() const { return step_at(blocks_ - 1) + 1; }
  [[nodiscard]] uint32_t step_of(uint64_t block) const;
  [[nodiscard]] std::optional<uint64_t> block_at(Point point, uint32_t step) const;

  void draw(Canvas& canvas, const LaunchPanel& grid, Moment now, uint64_t marked) const;
  [[nodiscard]] Message describe(uint32_t step, uint64_t marked) const;

 private:
  [[nodiscard]] uint64_t capacity() const { return uint64_t{gpu_.sms} * gpu_.blocks_per_sm; }
  [[nodiscard]] uint32_t step_at(uint64_t turn) const;
  [[nodiscard]] uint64_t turn_of(uint64_t block) const;
  [[nodiscard]] std::vector<uint64_t> wave(uint32_t step) const;
  [[nodiscard]] Box slot(uint64_t number) const;
  void draw_block(Canvas& canvas, uint64_t block, Box box, float opacity, bool marked) const;

  const analysis::Trace* trace_;
  Gpu gpu_;
  uint64_t blocks_;
  std::vector<uint32_t> order_;  // the first blocks, by turn; the others keep their numbers
  std::vector<uint32_t> turns_;  // its inverse
  Point corner_;
  float width_;
  float slot_height_ = 0;
  Lattice sms_;
};

}  // namespace warpwalk::scene
