// Chooses which of a launch's blocks to watch, in the order in which they start.
//
// Probes are spread over the grid, and each stands for the blocks around it. They show what a block
// costs. One run of neighbours shows what blocks share: its second half is judged, and all that is
// before that only warms the cache.
#pragma once

#include <array>
#include <cstdint>

#include "machine/threads.h"

namespace warpwalk::analysis::cost {

class BlockPlan {
 public:
  struct Role {
    double stands_for = 0;  // blocks, if it is a probe
    bool in_run = false;
    bool judged = false;
  };

  // `budget` is the effort that the probes may take, and the run as much again.
  BlockPlan(machine::Dim3 grid, double budget);

  // These two must be asked about blocks in rising order.
  Role role_of(uint64_t block);
  uint64_t next_watched(uint64_t block);  // this one or a later, or the size of the grid

  void probe_took(double effort, double effort_in_run, uint64_t wave);
  // Whether the judged blocks are all that there are.
  [[nodiscard]] bool run_is_whole() const { return judged_.begin == 0 && judged_.end == blocks_; }

 private:
  struct Range {
    uint64_t begin = 0;
    uint64_t end = 0;
    [[nodiscard]] bool has(uint64_t block) const { return block >= begin && block < end; }
  };

  void choose_probe_from(uint64_t block);
  void place_run(uint64_t length);

  machine::Dim3 grid_;
  uint64_t blocks_;
  double budget_;
  double spent_ = 0;
  double cheapest_ = 0;  // of the probes
  double dearest_ = 0;
  uint32_t probes_done_ = 0;

  Range stratum_{0, 1};  // the blocks for which the next probe stands
  uint64_t probe_ = 0;
  double place_ = 0;  // how far into its stratum that is
  // Until the first block shows what one costs, every block is in the run.
  Range judged_;
  std::array<Range, 3> warming_{};  // before those in x, in y and in z
};

}  // namespace warpwalk::analysis::cost
