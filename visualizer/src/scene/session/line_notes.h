// A line's counters in words, for the editor to show beside it.
#pragma once

#include <optional>

#include "analysis/counters/counters.h"
#include "text/message.h"

namespace warpwalk::scene {

struct LineNote {
  Message label;   // a few words
  Message detail;  // for its tooltip
};

// Nothing for a line that neither touches memory nor diverges.
std::optional<LineNote> note_on(const analysis::Counters& counters);

// That a launch is the simulator's own way to do a library's work. Empty if it is the learner's.
Message stand_in_notice(const analysis::LaunchCounters& launch);

}  // namespace warpwalk::scene
