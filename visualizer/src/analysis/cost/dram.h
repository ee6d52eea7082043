// Works out a launch's traffic to DRAM, from what its probes touch and its neighbours share.
#pragma once

#include <map>

#include "analysis/cost/cache_replay.h"
#include "analysis/cost/sharing.h"
#include "machine/memory.h"

namespace warpwalk::analysis::cost {

struct DramTraffic {
  double read_bytes = 0;
  double write_bytes = 0;  // without what is still in L2 at the end
  double footprint = 0;    // the bytes that are read or written at all
  double repeated = 0;     // and those that are moved more than once
  double nanoseconds = 0;
  bool over_pcie = false;              // most of that time goes on the host's memory
  std::map<lang::Pc, double> by_site;  // bytes
};

struct GridSample {
  const Footprints& footprints;
  double scale = 1;  // by which to multiply those
  double blocks = 1;
  const Sharing& sharing;
  bool run_is_whole = false;
};

// L2 is taken to start empty.
DramTraffic dram_traffic(const GridSample& sample, const machine::Memory& memory);

}  // namespace warpwalk::analysis::cost
