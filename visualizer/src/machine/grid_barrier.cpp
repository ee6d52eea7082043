// The barrier across a cooperative grid. Every block stays in flight until all have come to it.
#include <optional>
#include <utility>

#include "machine/grid.h"

namespace warpwalk::machine {

// Holds the block back, if the barrier that its threads stand at is the grid's.
bool Grid::arrive_at_grid_barrier(BlockSlot& slot) {
  const std::optional<Actor> arrival = runner_.find_grid_barrier(slot.warps);
  if (!arrival) return false;
  if (!launch_.cooperative) {
    const Message message = msg("cooperation-ordinary-launch",
                                {{"kernel", world_.program.functions[launch_.kernel].name}});
    world_.announce(&Observer::on_misuse, Misuse{.actor = *arrival,
                                                 .kind = FindingKind::InvalidLaunch,
                                                 .message = message,
                                                 .advice = message.advice(),
                                                 .related = world_.span_at(launch_.site),
                                                 .related_message = msg("finding-launched-here")});
    world_.raise_sticky_error(Status::LaunchFailure);
    throw LaunchAborted{};
  }
  slot.at_grid_barrier = true;
  if (blocks_at_barrier_++ == 0) first_arrival_ = *arrival;
  add_slots(launch_.grid.volume());
  return true;
}

// Every block is at the barrier, or has ended. A real GPU lets the first thread of each block
// answer for it, so it hangs only if one of those is missing.
void Grid::open_grid_barrier() {
  uint64_t arrived = 0;
  bool hangs = blocks_done_ != 0;
  for (const BlockSlot& slot : slots_) {
    if (!slot.at_grid_barrier) continue;
    hangs |= has_lane(slot.warps.front().exited, 0);
    for (const WarpState& warp : slot.warps) arrived += lane_count(~warp.gone());
  }
  const uint64_t threads = launch_.grid.volume() * launch_.block.volume();
  if (arrived != threads && !failed(world_.runtime.pending_error)) {
    world_.report_misuse(first_arrival_, FindingKind::DivergentBarrier, Severity::Error,
                         msg("cooperation-threads-missing",
                             {{"waiting", arrived}, {"size", threads}, {"hangs", hangs}}));
  }
  world_.announce(&Observer::on_grid_barrier);
  blocks_at_barrier_ = 0;
  for (BlockSlot& slot : slots_) {
    if (!std::exchange(slot.at_grid_barrier, false)) continue;
    activate(&slot);
    runner_.release_barrier(slot.warps);
  }
}

}  // namespace warpwalk::machine
