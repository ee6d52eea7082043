// Keeping snapshots, and recording from them on demand.
#include "analysis/trace/replay.h"

#include <algorithm>
#include <climits>
#include <utility>

namespace warpwalk::analysis {
namespace {

constexpr uint64_t kSnapshotBytes = uint64_t{64} << 20;
constexpr size_t kMostSnapshots = 32;

uint64_t device_bytes(const machine::Memory& memory) {
  uint64_t bytes = 0;
  for (const machine::Allocation& allocation : memory.allocations()) {
    bytes += sizeof(allocation);
    if (!machine::device_can_touch(allocation.space)) continue;
    bytes += allocation.contents.bytes_held();
    if (allocation.contents.tainted != 0) bytes += allocation.contents.bytes_held() / CHAR_BIT;
  }
  return bytes;
}

}  // namespace

std::shared_ptr<const machine::Snapshot> Snapshots::find(uint32_t launch) const {
  if (fetched_ != nullptr && fetched_->launch.index == launch) return fetched_;
  const auto found = kept_.find(launch);
  return found == kept_.end() ? nullptr : found->second;
}

void Snapshots::on_launch_begin(const machine::Launch& launch) {
  if (wanted_) {
    if (launch.index != *wanted_) return;
    (waiters_.contains(launch.index) ? unfinished_ : fetched_) =
        std::make_shared<machine::Snapshot>(machine_->snapshot());
  } else if (kept_.size() < kMostSnapshots && bytes_ < kSnapshotBytes) {
    bytes_ += device_bytes(machine_->memory());
    if (bytes_ > kSnapshotBytes) return;
    kept_[launch.index] = std::make_shared<machine::Snapshot>(machine_->snapshot());
  }
}

void Snapshots::on_launch_end(const machine::Launch& /*launch*/,
                              std::span<const machine::SiteCounts> /*counts*/) {
  if (unfinished_ != nullptr) fetched_ = std::exchange(unfinished_, nullptr);
}

bool Snapshots::fetch(uint32_t launch, uint64_t steps) {
  if (find(launch) != nullptr) return false;
  if (rerun_ == nullptr || wanted_ != launch) {
    wanted_ = launch;
    fetched_.reset();
    unfinished_.reset();
    rerun_ = std::make_unique<machine::Machine>(program_, options_, std::vector<Observer*>{this});
  }
  if (rerun_->run(steps) && fetched_ == nullptr) return true;
  rerun_.reset();
  return false;
}

bool Replay::has(const Target& target) const {
  if (!done_) return false;
  if (target == target_) return true;
  if (trace_ == nullptr || !target.same_run(*target_)) return false;
  return (!target.keep_result || trace_->after != nullptr) &&
         std::ranges::all_of(target.blocks, [&](uint64_t block) { return trace_->block(block); });
}

bool Replay::advance(Snapshots& snapshots, const Target& target, uint64_t steps) {
  if (has(target)) return false;
  if (target != target_) {
    if (target_ && !target.same_run(*target_)) trace_.reset();
    target_ = target;
    done_ = false;
    recorder_.reset();
  }
  if (recorder_ == nullptr) {
    if (snapshots.fetch(target.launch, steps)) return true;
    if (const auto snapshot = snapshots.find(target.launch)) {
      machine::RunOptions options = snapshots.options();
      options.schedule = target.schedule;
      options.lanes_ahead = target.lanes_ahead;
      const RecordOptions wanted{
          .blocks = target.blocks, .earlier = trace_.get(), .keep_result = target.keep_result};
      recorder_ = std::make_unique<Recorder>(snapshots.program(), options, snapshot, wanted);
    }
  }
  if (recorder_ != nullptr && recorder_->run(steps)) return true;
  stop();
  return false;
}

void Replay::stop() {
  done_ = target_.has_value();
  if (recorder_ != nullptr) trace_ = std::make_shared<Trace>(recorder_->finish());
  recorder_.reset();
}

std::optional<machine::Progress> Replay::progress() const {
  return recorder_ != nullptr ? std::optional(recorder_->progress()) : std::nullopt;
}

}  // namespace warpwalk::analysis
