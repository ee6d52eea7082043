// The findings, then any counters and estimates, and then how the run ended.
#include "cli/printed_report.h"

#include <vector>

#include "analysis/findings.h"
#include "cli/counter_table.h"
#include "cli/endings.h"
#include "cli/profile_table.h"
#include "cli/terminal.h"

namespace warpwalk::cli {

void print_report(analysis::Report report, const ReportArguments& reporting) {
  if (!reporting.notes) {
    std::erase_if(report.findings, [](const analysis::Finding& finding) {
      return finding.severity == analysis::Severity::Note;
    });
    report.findings_omitted &= report.findings.size() >= analysis::kMaxProblems;
  }
  print(stderr, analysis::to_text(report, wants_color()));
  if (reporting.counters) print(stderr, counter_table(report));
  print(stderr, profile_table(report));
  say(report.sampling_note);
  say(report.time_note());
  say(ending_of(report));
}

}  // namespace warpwalk::cli
