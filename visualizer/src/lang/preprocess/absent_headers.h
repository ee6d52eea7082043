// What to say about a header that the simulator, or today's toolkit, does not have.
#pragma once

#include <optional>

#include "lang/preprocess/headers.h"
#include "lang/source.h"

namespace warpwalk::lang::preprocessing {

// A note for a header that the prelude still has under a name that the toolkit has given up.
std::optional<Diagnostic> explain_move(const HeaderName& header);

// For a header of which the prelude has a little. Its other names are treated as a skipped one's.
std::optional<Diagnostic> explain_gaps(const HeaderName& header);

// Tells a library that needs nvcc from a header that is missing or misspelt.
Diagnostic explain_absence(const HeaderName& header);

}  // namespace warpwalk::lang::preprocessing
