// Keeps the calls and waits of kernels, and follows a piece of work back through its ancestors.
#include "analysis/races/families.h"

#include <algorithm>

namespace warpwalk::analysis {

void Families::call(const machine::Actor& thread, uint32_t number) {
  const machine::Warp& warp = *thread.warp;
  const BlockClock& clock = ordering_.clock(*warp.block);
  calls_.resize(number);
  calls_.push_back({.launch = warp.block->launch->work,
                    .thread = warp.thread(machine::first_lane(thread.lanes)),
                    .block = warp.block->linear,
                    .time = clock.now,
                    .barrier = clock.barrier,
                    .warp_sync = clock.warps[warp.index].last_sync});
}

void Families::wait(const machine::Actor& thread) {
  const uint32_t slot = thread.warp->block->slot;
  if (slot >= waits_.size()) waits_.resize(slot + 1);
  waits_[slot].by_any = waits_[slot].by_warp[thread.warp->index] =
      static_cast<uint32_t>(calls_.size());
}

void Families::pass_barrier(const machine::Block& block) {
  if (block.slot < waits_.size()) waits_[block.slot].by_block = waits_[block.slot].by_any;
}

bool Families::is_inherited(Epoch earlier, machine::WorkId work) const {
  if (calls_.empty()) return false;
  const Call* call = call_towards(work, ordering_.launch_of(earlier).work);
  if (call == nullptr || call->block != ordering_.block_of(earlier)) return false;
  const Time time = earlier.time();
  return time < call->barrier || (earlier.thread() == call->thread && time < call->time) ||
         (earlier.warp() == call->thread / machine::kWarpSize && time < call->warp_sync);
}

bool Families::is_awaited(machine::WorkId work, const machine::Warp& warp) const {
  const machine::Block& block = *warp.block;
  if (block.slot >= waits_.size()) return false;
  const Call* call = call_towards(work, block.launch->work);
  const Waits& waits = waits_[block.slot];
  return call != nullptr && call->block == block.linear &&
         call < calls_.data() + std::max(waits.by_block, waits.by_warp[warp.index]);
}

const Families::Call* Families::call_towards(machine::WorkId work, machine::WorkId ancestor) const {
  while (work > ancestor && work != machine::kNoWork) {
    const uint32_t number = (*log_)[work].origin.device_call;
    if (number >= calls_.size()) break;
    work = calls_[number].launch;
    if (work == ancestor) return &calls_[number];
  }
  return nullptr;
}

}  // namespace warpwalk::analysis
