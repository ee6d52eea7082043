// Hands out logical time, and remembers which launch and block each stretch of it belongs to.
#include "analysis/races/ordering.h"

#include <algorithm>

namespace warpwalk::analysis {

void Ordering::begin_launch(const machine::Launch& launch, const machine::WorkLog& work) {
  // The first child of a launch that waits has slots above that launch's.
  if (!launches_.empty() && launch.first_slot > launches_.back().launch.first_slot)
    parents_.push_back({launches_.back().launch.work, first_start_, horizon_});
  first_start_ = launch_start_ = next_segment();
  horizon_ = std::min(horizon_for(&work[launch.work], work), launch_start_);
  settled_ = std::min(horizon_for(nullptr, work), horizon_);
  launches_.push_back({launch_start_, launch, launch.work});
}

void Ordering::resume_launch(const machine::Launch& launch) {
  if (parents_.empty() || parents_.back().work != launch.work) return;
  first_start_ = parents_.back().first_start;
  horizon_ = parents_.back().horizon;
  parents_.pop_back();
  launch_start_ = next_segment();
  launches_.push_back({launch_start_, launch, launches_.back().newest});
}

// From here on, what the launch did before counts as an earlier launch's in the same stream.
void Ordering::pass_grid_barrier() {
  if (horizon_ == launch_start_) horizon_ = next_segment();
  first_start_ = launch_start_ = next_segment();
}

bool Ordering::is_own(Epoch epoch) const {
  return launch_of(epoch).work == launches_.back().launch.work;
}

Time Ordering::open_segment(uint64_t block) {
  segments_.push_back(block);
  return Time{segments_.size() - 1} << kTickBits;
}

void Ordering::begin_block(const machine::Block& block) {
  if (block.slot >= clocks_.size()) clocks_.resize(block.slot + 1);
  BlockClock& clock = clocks_[block.slot];
  clock.now = clock.barrier = open_segment(block.linear);
}

Time Ordering::tick(const machine::Block& block) {
  Time& now = clocks_[block.slot].now;
  const bool segment_full = (now + 1) >> kTickBits != now >> kTickBits;
  now = segment_full || now < launch_start_ ? open_segment(block.linear) : now + 1;
  return now;
}

void Ordering::pass_barrier(const machine::Block& block) {
  clocks_[block.slot].barrier = tick(block);
}

void Ordering::sync_warp(const machine::Actor& actor) {
  const Time now = tick(*actor.warp->block);
  WarpClock& clock = clocks_[actor.warp->block->slot].warps[actor.warp->index];
  clock.last_sync = now;
  if (actor.lanes == actor.warp->present) {
    clock.synced = now;
    return;
  }

  // The lanes that met learn of each other, and of all that any of them knew.
  if (!clock.known) clock.known = std::make_unique<machine::PerLane<machine::PerLane<Time>>>();
  machine::PerLane<Time> pooled{};
  machine::for_each_lane(actor.lanes, [&](uint32_t lane) {
    for (uint32_t other = 0; other < machine::kWarpSize; ++other) {
      pooled[other] = std::max(pooled[other], (*clock.known)[lane][other]);
    }
    pooled[lane] = now;
  });
  machine::for_each_lane(actor.lanes, [&](uint32_t lane) { (*clock.known)[lane] = pooled; });
}

bool Ordering::ordered_by_mask(Epoch earlier, const machine::Warp& warp, uint32_t lane) const {
  const auto& known = clocks_[warp.block->slot].warps[warp.index].known;
  return known && earlier.time() < (*known)[lane][earlier.lane()];
}

Time Ordering::horizon_for(const machine::Work* work, const machine::WorkLog& log) const {
  const machine::WorkId oldest = work != nullptr ? work->horizon : log.horizon();
  if (oldest == machine::kNoWork) return kEndOfTime;
  const auto first =
      std::partition_point(launches_.begin(), launches_.end(),
                           [&](const Started& started) { return started.newest < oldest; });
  return first != launches_.end() ? first->time : kEndOfTime;
}

const machine::Launch& Ordering::launch_of(Epoch epoch) const {
  const auto after =
      std::partition_point(launches_.begin(), launches_.end(),
                           [&](const Started& started) { return started.time <= epoch.time(); });
  return std::prev(after)->launch;
}

}  // namespace warpwalk::analysis
