// All that one launch asks of the GPU, before that is turned into a time.
#pragma once

#include <cstdint>

#include "analysis/cost/demand.h"
#include "analysis/cost/dram.h"
#include "device/occupancy.h"

namespace warpwalk::analysis::cost {

// A block with an SM to itself.
struct BlockTime {
  double cycles = 0;
  double on_misses = 0;   // of those. Each load that misses L1 is taken to go to DRAM
  double gatherings = 0;  // how often all its warps must wait for such loads

  void add(const BlockTime& other, double times) {
    cycles += other.cycles * times;
    on_misses += other.on_misses * times;
    gatherings += other.gatherings * times;
  }
};

struct Workload {
  double blocks = 0;
  device::BlockNeeds needs;
  device::Occupancy occupancy;
  bool narrow_blocks = false;  // each warp lies over four of a block's rows, or more

  Demands by_site;
  Demand total;
  DramTraffic dram;
  double atomic_queue = 0;  // nanoseconds
  BlockTime mean_block;
  double longest_block = 0;  // cycles

  bool depends_on_data = false;  // its addresses or branches do,
  bool guessed = false;          // and on data that a sample may have left unwritten
  bool unfinished = false;       // no block was seen to its end

  [[nodiscard]] double wave() const { return double{device::kSimulated.sms} * occupancy.blocks; }
};

}  // namespace warpwalk::analysis::cost
