// Guesses what would mend a race between threads, from the code around its two accesses.
#pragma once

#include "analysis/array_name.h"
#include "analysis/races/history.h"
#include "analysis/races/request.h"

namespace warpwalk::analysis {

// A race that nothing but a lack of order explains. `actor` and `site` are the later access's.
struct RaceExample {
  const lang::Program& program;
  const History& history;
  const machine::Allocation& allocation;
  const ArrayName& array;
  const machine::Actor& actor;
  const AccessSite& site;
  const Race& race;
};

// For two accesses by different work, of which the earlier one ran first here.
Message remedy_between(const History& history, machine::WorkId earlier, machine::WorkId later);
Message remedy_for(const RaceExample& example);

}  // namespace warpwalk::analysis
