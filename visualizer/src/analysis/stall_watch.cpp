#include "analysis/stall_watch.h"

#include <utility>

#include "analysis/host_loops.h"

namespace warpwalk::analysis {

void StallWatch::look(machine::Machine& machine) {
  // Whole blocks and vectors take less time for a step, so an iterative solver can have more steps.
  constexpr uint64_t kDiscountInBulk = 4;
  const machine::Progress progress = machine.progress();
  const bool blocks_ended =
      std::exchange(blocks_, progress.blocks_in_run) != progress.blocks_in_run;
  const bool in_vectors =
      progress.vector_steps - std::exchange(vector_steps_, progress.vector_steps) > interval() / 2;

  if (std::vector<uint64_t> position = position_of(machine); position > furthest_) {
    furthest_ = std::move(position);
    stalled_ = 0;
  }
  const uint64_t intervals = progress.steps / interval() - looks_;
  looks_ += intervals;
  stalled_ += intervals * interval() / (blocks_ended || in_vectors ? kDiscountInBulk : 1);
  if (stalled_ >= interval() * kLooksInPatience) machine.limit_steps(looks_ * interval());
}

}  // namespace warpwalk::analysis
