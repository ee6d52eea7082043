// What is going on in the block that the tiling view follows, at one time.
#pragma once

#include <vector>

#include "analysis/trace/lineage.h"
#include "scene/parts/focus.h"
#include "scene/tiling/barrier.h"
#include "scene/tiling/traffic.h"

namespace warpwalk::scene {

struct BlockState {
  BlockState(const analysis::Timeline& timeline, Moment now, const Focus& focus);

  [[nodiscard]] uint64_t block() const { return focus.thread.block; }

  // Whether the transfer starts from a shared cell that nothing has written.
  [[nodiscard]] bool reads_unwritten(const Transfer& transfer) const;

  const analysis::Timeline& timeline;
  Moment now;
  uint32_t settled;  // the last step whose values have landed
  Focus focus;
  Barrier barrier;
  std::vector<Transfer> transfers;
  // The selected cell's last write, or else the thread's result; and then all that fed it.
  std::vector<analysis::Ancestor> lineage;
  std::vector<analysis::Touch> held;    // the stores whose values shared memory now holds
  std::vector<analysis::Touch> staged;  // the loads that those stores copied
};

}  // namespace warpwalk::scene
