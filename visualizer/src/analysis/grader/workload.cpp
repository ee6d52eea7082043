// Counts each thread's accesses while its block runs, and keeps only the totals.
#include "analysis/grader/workload.h"

#include <algorithm>

#include "analysis/counters/as_compiled.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

void WorkloadMeter::use_stream(machine::StreamId stream, Use use) {
  if (stream == 0) return;
  unsigned& uses = uses_[stream];
  if (uses != 0 && (uses & use) == 0) ++workload_.mixed_streams;
  uses |= use;
  workload_.streams = uses_.size();
}

void WorkloadMeter::on_transfer(const machine::Transfer& transfer) {
  if (transfer.work != nullptr && transfer.from != nullptr) {
    use_stream(transfer.work->stream, kCopies);
  }
}

void WorkloadMeter::on_launch_begin(const machine::Launch& launch) {
  earlier_launches_ = workload_.longest_thread;
  workload_.largest_block = std::max(workload_.largest_block, launch.block.volume());
  use_stream(machine_->work()[launch.work].stream, kLaunches);
}

void WorkloadMeter::on_block_begin(const machine::Block& block) {
  if (block.slot >= accesses_.size()) accesses_.resize(block.slot + 1);
  accesses_[block.slot].assign(block.launch->block.volume(), 0);
  workload_.launched_threads += block.launch->block.volume();
}

void WorkloadMeter::on_access(const machine::Access& access) {
  using machine::Space;
  const Space space = access.allocation->space;
  if (space == Space::Parameter || space == Space::Literal || space == Space::Constant) return;
  const machine::Warp& warp = *access.actor.warp;
  std::vector<uint64_t>& accesses = accesses_[warp.block->slot];
  const machine::LaneMask lanes =
      requesting_lanes(access.actor, use_of(access, machine_->program()));
  machine::for_each_lane(lanes, [&](uint32_t lane) { ++accesses[warp.thread(lane)]; });
}

void WorkloadMeter::on_block_end(const machine::Block& block) {
  for (const uint64_t accesses : accesses_[block.slot]) {
    workload_.working_threads += accesses > 0 ? 1 : 0;
    workload_.longest_thread = std::max(workload_.longest_thread, earlier_launches_ + accesses);
  }
}

}  // namespace warpwalk::analysis
