// What the command adds, after the findings, about the way that a run ended.
#pragma once

#include "analysis/report.h"

namespace warpwalk::cli {

Message ending_of(const analysis::Report& report);  // empty if there is nothing to add

}  // namespace warpwalk::cli
