// All that one launch asks of the GPU, before that is turned into a time.
#pragma once

#include <cstdint>

#include "analysis/cost/demand.h"
#include "analysis/cost/dram.h"
#include "analysis/cost/warp_timing.h"
#include "device/occupancy.h"

namespace warpwalk::analysis::cost {

struct Workload {
  double blocks = 0;
  device::BlockNeeds needs;
  device::Occupancy occupancy;

  Demands by_site;
  Demand total;
  DramTraffic dram;
  double atomic_queue = 0;   // nanoseconds
  Phase mean_block;          // with an SM to itself
  double longest_block = 0;  // cycles

  bool depends_on_data = false;  // its addresses or branches do,
  bool guessed = false;          // and on data that a sample may have left unwritten
  bool unfinished = false;       // no block was seen to its end

  [[nodiscard]] double wave() const { return double{device::kSimulated.sms} * occupancy.blocks; }
};

}  // namespace warpwalk::analysis::cost
