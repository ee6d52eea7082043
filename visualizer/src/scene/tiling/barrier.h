// A barrier, drawn as a line below a block's threads: they gather at it, and go back once all have
// come.
#pragma once

#include <vector>

#include "analysis/trace/timeline.h"
#include "scene/parts/lattice.h"

namespace warpwalk::scene {

inline constexpr float kBarrierHeight = 34;

class Barrier {
 public:
  Barrier(const analysis::Timeline& timeline, uint64_t block, Moment now);

  [[nodiscard]] bool holds(uint32_t thread) const { return waiting_[thread] != 0; }
  [[nodiscard]] uint32_t arrived() const { return arrived_; }
  [[nodiscard]] uint32_t exited() const { return exited_; }  // threads that have left the kernel
  void draw(Canvas& canvas, Box box, const Lattice& threads) const;

 private:
  Moment now_;
  std::vector<uint8_t> waiting_;  // by thread, when the step is over
  std::vector<uint8_t> waited_;   // and before it
  uint32_t arrived_ = 0;
  uint32_t exited_ = 0;
};

}  // namespace warpwalk::scene
