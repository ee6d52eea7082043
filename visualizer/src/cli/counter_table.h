// The counters as a table for the terminal.
#pragma once

#include <string>

#include "analysis/report.h"

namespace warpwalk::cli {

// For the first launch of each kernel from each place: a row for each line and kind of access.
std::string counter_table(const analysis::Report& report);

std::string call_of(const analysis::LaunchCounters& launch,
                    const lang::Program& program);  // add<<<4, 256>>>

}  // namespace warpwalk::cli
