// The order that launches, barriers and __syncwarp put accesses in.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <memory>
#include <vector>

#include "analysis/finding.h"
#include "analysis/races/epoch.h"
#include "machine/threads.h"
#include "machine/work.h"

namespace warpwalk::analysis {

// How far away the thread that made an earlier access is, when nothing simple orders the two.
enum class Distance : uint8_t { Ordered, Lane, Warp, Block, Launch };

// What happens before one warp's access. Threads synchronise a warp, a block or a launch at a time,
// so one time for each of those stands for an entry for each thread.
struct VectorClock {
  Epoch epoch;           // of lane 0
  Time horizon = 0;      // every earlier access is ordered before this one;
  Time launch = 0;       // since this time, accesses are this launch's,
  Time barrier = 0;      // before this one, the block's are ordered,
  Time warp_synced = 0;  // and before this one, the warp's
  uint64_t block = 0;
  bool shared = false;  // the memory is the block's own
};

struct WarpClock {
  Time synced = 0;     // the last __syncwarp of the whole warp
  Time last_sync = 0;  // and the last of any lanes
  // [a][b]: lane b's accesses before this time are ordered before lane a's. Only masks need it.
  std::unique_ptr<machine::PerLane<machine::PerLane<Time>>> known;
};

// Time only rises on a slot, so a new block need not clear what the last one left.
struct BlockClock {
  Time now = 0;
  Time barrier = 0;
  std::array<WarpClock, machine::kMaxWarps> warps;
};

class Ordering {
 public:
  void begin_launch(const machine::Launch& launch, const machine::WorkLog& work);
  void resume_launch(const machine::Launch& launch);
  void begin_block(const machine::Block& block);
  void pass_barrier(const machine::Block& block);
  void pass_grid_barrier();  // before each block passes its own
  void sync_warp(const machine::Actor& actor);
  Time tick(const machine::Block& block);

  [[nodiscard]] const BlockClock& clock(const machine::Block& block) const {
    return clocks_[block.slot];
  }
  [[nodiscard]] VectorClock vector_clock(const machine::Warp& warp, SiteId site,
                                         bool shared) const {
    const BlockClock& clock = clocks_[warp.block->slot];
    return {.epoch = Epoch(clock.now, site, warp.thread(0)),
            .horizon = shared ? clock.barrier : horizon_,
            .launch = launch_start_,
            .barrier = clock.barrier,
            .warp_synced = clock.warps[warp.index].synced,
            .block = warp.block->linear,
            .shared = shared};
  }

  // Anything but Ordered may still be ordered: by streams, by a mask, or by a fence.
  [[nodiscard]] Distance distance(Epoch earlier, const VectorClock& clock, uint32_t lane) const {
    const Time time = earlier.time();
    if (time < clock.horizon) return Distance::Ordered;
    if (time < clock.launch && (time < first_start_ || !is_own(earlier))) return Distance::Launch;
    if (block_of(earlier) != clock.block) return Distance::Block;
    if (time < clock.barrier) return Distance::Ordered;
    if (earlier.warp() != clock.epoch.warp()) return Distance::Warp;
    return earlier.lane() == lane || time < clock.warp_synced ? Distance::Ordered : Distance::Lane;
  }
  [[nodiscard]] bool ordered_by_mask(Epoch earlier, const machine::Warp& warp, uint32_t lane) const;

  // The start of the first launch that may not be over for this work, or for the host (null).
  [[nodiscard]] Time horizon_for(const machine::Work* work, const machine::WorkLog& log) const;
  [[nodiscard]] Time horizon() const { return horizon_; }  // that of the running launch
  [[nodiscard]] Time settled() const { return settled_; }  // the host has waited for all before it
  [[nodiscard]] Time launch_start() const { return launch_start_; }

  [[nodiscard]] uint64_t block_of(Epoch epoch) const {
    return segments_[epoch.time() >> kTickBits];
  }
  [[nodiscard]] const machine::Launch& launch_of(Epoch epoch) const;
  // Whether to start afresh, long before the segments could run out or the launches fill memory.
  [[nodiscard]] bool is_nearly_full() const {
    constexpr size_t kMostLaunches = 100'000;
    return segments_.size() > (size_t{1} << (kSegmentBits - 4)) || launches_.size() > kMostLaunches;
  }

 private:
  struct Started {
    Time time = 0;
    machine::Launch launch;
    machine::WorkId newest = 0;  // of all that have started by then
  };
  // What a launch has to take up again after its children.
  struct Parent {
    machine::WorkId work = 0;
    Time first_start = 0;
    Time horizon = 0;
  };

  [[nodiscard]] Time next_segment() const { return Time{segments_.size()} << kTickBits; }
  [[nodiscard]] bool is_own(Epoch epoch) const;
  Time open_segment(uint64_t block);

  std::vector<uint64_t> segments_{0};  // the block of each
  std::vector<BlockClock> clocks_;     // by slot
  std::deque<Started> launches_;
  std::vector<Parent> parents_;  // that wait, the oldest first
  Time launch_start_ = 0;        // since which no other launch has run
  Time first_start_ = 0;         // of the running launch, or of its phase of grid barriers
  Time horizon_ = 0;
  Time settled_ = 0;
};

}  // namespace warpwalk::analysis
