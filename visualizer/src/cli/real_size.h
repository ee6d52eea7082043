// Finds a size at which a profile means something.
#pragma once

#include "analysis/report.h"
#include "harness/study.h"

namespace warpwalk::cli {

// Sizes that the arguments leave open are raised until the estimate means something.
analysis::Report profile_at_real_size(const harness::Entry& entry, machine::RunOptions options);

// What to raise, if even the longest launch is too small.
Message larger_size(const analysis::Report& report);

}  // namespace warpwalk::cli
