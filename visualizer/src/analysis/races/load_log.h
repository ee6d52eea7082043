// The loads of one allocation, in order, until something has to be compared with them. Most never
// are, so they are kept as cheaply as can be: a loop that steps through an array is one entry.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/races/ordering.h"
#include "machine/events.h"

namespace warpwalk::analysis {

// The bytes that one request touches.
struct Reach {
  const machine::PerLane<uint32_t>& offsets;
  const machine::Pattern* pattern;  // of those, if it is known
  machine::LaneMask lanes;
  uint32_t width;
};

class LoadLog {
 public:
  explicit LoadLog(uint64_t& bytes_held) : bytes_held_(bytes_held) {}
  LoadLog(const LoadLog&) = delete;
  LoadLog& operator=(const LoadLog&) = delete;
  ~LoadLog() { bytes_held_ -= capacity_bytes_; }

  [[nodiscard]] bool empty() const { return runs_.empty(); }
  [[nodiscard]] uint64_t bytes() const { return bytes_; }

  // Adds the load if it is the last one over again, a step further on, and returns whether it did.
  bool extend(const machine::Access& access, Epoch epoch) {
    if (runs_.empty() || access.pattern == nullptr) return false;
    Run& run = runs_.back();
    if (run.epoch != epoch || run.pattern != access.pattern || run.lanes != access.actor.lanes ||
        run.width != access.width) {
      return false;
    }
    const uint32_t distance = access.offsets[0] - run.first;
    if (run.count == 1) run.stride = distance;
    if (distance != run.count * run.stride) return false;
    run.count += run.stride == 0 ? 0 : 1;
    return true;
  }
  // Has the last load go on for more steps, if they are like those that it has taken so far.
  bool prolong(uint32_t stride, uint32_t steps) {
    Run& run = runs_.back();
    if (run.count != 1 && run.stride != stride) return false;
    run.stride = stride;
    run.count += stride == 0 ? 0 : steps;  // to read the same cells again changes nothing
    return true;
  }
  void add(const machine::Access& access, const VectorClock& clock);
  void clear();

  // Calls visit(reach, clock) for each load since this time.
  template <class Visit>
  void replay(Time since, Visit visit) const {
    machine::PerLane<uint32_t> offsets;
    for (const Run& run : runs_) {
      if (run.epoch.time() < since) continue;
      VectorClock clock = clocks_[run.clock];
      clock.epoch = run.epoch;
      for (uint32_t step = 0; step < run.count; ++step) {
        if (run.pattern != nullptr) run.pattern->spell_out(run.first + step * run.stride, offsets);
        visit(Reach{run.pattern != nullptr ? offsets : scattered_[run.first], run.pattern,
                    run.lanes, run.width},
              clock);
      }
    }
  }

 private:
  struct Run {
    Epoch epoch;
    const machine::Pattern* pattern = nullptr;
    uint32_t first = 0;  // lane 0's offset, or without a pattern an index into `scattered_`
    uint32_t stride = 0;
    machine::LaneMask lanes = 0;
    uint32_t clock = 0;  // in `clocks_`
    uint32_t count = 1;
    uint32_t width = 0;
  };

  template <class T>
  void append(std::vector<T>& list, const T& item);

  std::vector<Run> runs_;
  std::vector<VectorClock> clocks_;  // which warps share, but for the epoch
  std::vector<machine::PerLane<uint32_t>> scattered_;
  uint64_t bytes_ = 0;
  uint64_t capacity_bytes_ = 0;
  uint64_t& bytes_held_;
};

}  // namespace warpwalk::analysis
