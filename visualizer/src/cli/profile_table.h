// What `warpwalk profile` prints of its estimates.
#pragma once

#include <string>

#include "analysis/report.h"

namespace warpwalk::cli {

std::string profile_table(const analysis::Report& report);

}  // namespace warpwalk::cli
