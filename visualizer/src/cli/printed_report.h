// A report as the terminal shows it.
#pragma once

#include "analysis/report.h"
#include "cli/commands.h"

namespace warpwalk::cli {

void print_report(analysis::Report report, const ReportArguments& reporting);

}  // namespace warpwalk::cli
