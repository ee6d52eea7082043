// What the command adds, after the findings, about the way that a run ended.
#pragma once

#include <string>

#include "analysis/report.h"

namespace warpwalk::cli {

std::string last_words(const analysis::Report& report);  // a line, or nothing

}  // namespace warpwalk::cli
