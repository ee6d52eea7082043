// What one warp's code takes with an SM to itself: its cycles, and its registers.
#pragma once

#include <cstdint>
#include <vector>

#include "analysis/cost/demand.h"
#include "analysis/cost/warp_code.h"

namespace warpwalk::analysis::cost {

// From one barrier to the next.
struct Phase {
  double cycles = 0;
  double on_misses = 0;  // of those. Each load that misses L1 is taken to go to DRAM
  double times = 1;      // that it comes round, with the laps that were cut
};

// Adds the code's instructions and waits to the demands, `times` over.
std::vector<Phase> time_warp(const WarpCode& code, double times, Demands& demands);

uint32_t registers_of(const WarpCode& code);

}  // namespace warpwalk::analysis::cost
