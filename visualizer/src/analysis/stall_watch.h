// Tells an endless loop from a long job, so that only the job gets the whole limit of steps.
#pragma once

#include <cstdint>
#include <vector>

#include "machine/machine.h"

namespace warpwalk::analysis {

// A run makes progress when it gets further in its source, in a counted loop or in a launch. Inside
// a loop whose end cannot be foreseen, nothing counts as progress.
class StallWatch {
 public:
  explicit StallWatch(uint64_t patience) : patience_(patience) {}

  [[nodiscard]] uint64_t next_look() const { return (looks_ + 1) * interval(); }
  // Lowers the machine's limit to where it is, once it has gone too long without progress.
  void look(machine::Machine& machine);

 private:
  static constexpr uint64_t kLooksInPatience = 80;

  [[nodiscard]] uint64_t interval() const { return patience_ / kLooksInPatience; }

  uint64_t patience_;
  uint64_t looks_ = 0;
  uint64_t stalled_ = 0;  // the patience used
  std::vector<uint64_t> furthest_;
  uint64_t blocks_ = 0;  // these two as they were at the last look
  uint64_t vector_steps_ = 0;
};

}  // namespace warpwalk::analysis
