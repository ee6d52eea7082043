// The host program checks for errors and prints the results, and so meets both mistakes first.
#include "harness/wrappers/blame.h"

#include <vector>

#include "analysis/wording.h"

namespace warpwalk::harness::wrappers {

void blame_wrapper(const lang::Definition& function, analysis::Report& report) {
  const lang::Sources& sources = report.program->sources;
  const auto is_in_source = [&](lang::Span span) {
    return analysis::has_place(span, sources) && !sources.file(span.file).harness;
  };
  // An error that a program reads is only a note, but this one ended it.
  for (analysis::Finding& each : report.findings) {
    if (each.kind == lang::FindingKind::InvalidLaunch &&
        report.exit_status() != analysis::kExitClean)
      each.severity = lang::Severity::Error;
  }

  const size_t unwritten = std::erase_if(report.findings, [&](const analysis::Finding& each) {
    return each.kind == lang::FindingKind::UninitializedRead && !is_in_source(each.span);
  });
  // It most likely follows from any other problem, or else from a grid that misses some elements.
  if (unwritten == 0 || report.has_problems()) return;
  const lang::Span launch = report.launches.empty()
                                ? lang::Span()
                                : report.program->origins[report.launches.back().launch.site].span;
  report.findings.insert(
      report.findings.begin(),
      analysis::finding_at(is_in_source(launch) ? launch : function.span,
                           lang::FindingKind::UninitializedRead,
                           msg("wrapper-unwritten", {{"function", function.name}})));
}

Message tried_alone(const lang::Definition& kernel, const lang::Definition& wrapper,
                    const Message& why) {
  return msg("wrapper-tried-alone",
             {{"kernel", kernel.name}, {"function", wrapper.name}, {"why", why}});
}

}  // namespace warpwalk::harness::wrappers
