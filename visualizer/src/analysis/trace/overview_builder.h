// Builds a launch's Overview from the requests of all its threads.
#pragma once

#include <cstdint>

#include "analysis/trace/overview.h"
#include "analysis/trace/trace.h"

namespace warpwalk::analysis {

class OverviewBuilder {
 public:
  explicit OverviewBuilder(const machine::Launch& launch);

  void note(const machine::Actor& actor, Activity activity);
  void count(const machine::Actor& actor, const Request& request, Array& array);
  void block_ended(uint64_t block);
  Overview finish(const std::vector<Array>& arrays);

 private:
  ArrayUse& use_of(ArrayId id, const Array& array);
  void note_later(ArrayUse& use, const Array& array, bool load, uint64_t index, uint32_t thread);

  Overview overview_;
  std::vector<bool> ended_;  // for each block
  uint64_t cells_ = 0;
  uint64_t later_writers_ = 0;
  uint64_t later_readers_ = 0;
};

}  // namespace warpwalk::analysis
