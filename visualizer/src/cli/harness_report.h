// The JSON report of a source with no `main`. docs/reference/command.md gives the format.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <vector>

#include "analysis/report.h"
#include "harness/study.h"

namespace warpwalk::cli {

struct TriedEntry {
  const harness::Entry* entry = nullptr;
  analysis::Report report;  // with the problems of all its cases, less any that another entry has
};

// The outcome and the totals are those of `whole`.
nlohmann::json harness_report(const analysis::Report& whole, const std::vector<TriedEntry>& tried);

}  // namespace warpwalk::cli
