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

}  // namespace warpwalk::scene
