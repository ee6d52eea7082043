// The counted loops that the host is in, read from its registers between two slices.
#pragma once

#include <cstdint>
#include <vector>

#include "machine/machine.h"

namespace warpwalk::analysis {

struct HostLoop {
  lang::Pc foot = 0;  // the branch back
  lang::Span span;    // its test; if a library has the loop, the learner's statement that led there
  lang::Span bound;   // what in the learner's source says how long it is
  uint64_t done = 0;  // laps
  uint64_t laps = 0;
};

// The outermost first. A loop is left out unless it steps a variable evenly towards a bound.
std::vector<HostLoop> host_loops(const machine::Machine& machine);

// Numbers that rise in dictionary order as a run goes on: the host's calls, the laps of its counted
// loops, and the blocks of a launch. They end at the first loop that is not counted.
std::vector<uint64_t> position_of(const machine::Machine& machine);

}  // namespace warpwalk::analysis
