// What a report means: its exit status, the findings that come from the compiler, and their parts.
#include "analysis/report.h"

#include <algorithm>
#include <array>

namespace warpwalk::analysis {
namespace {

Finding from_diagnostic(const lang::Diagnostic& diagnostic) {
  using Kind = lang::Diagnostic::Kind;
  Finding finding{.kind = diagnostic.topic,
                  .severity = Severity::Error,
                  .span = diagnostic.span,
                  .message = diagnostic.message,
                  .advice = diagnostic.advice,
                  .related = diagnostic.related};
  switch (diagnostic.kind) {
    case Kind::Error:
      finding.kind = FindingKind::CompileError;
      break;
    case Kind::Unsupported:
      finding.kind = FindingKind::Unsupported;
      break;
    case Kind::Limit:
      finding.kind = FindingKind::Limit;
      break;
    case Kind::Warning:
      finding.severity = Severity::Warning;
      break;
    case Kind::Note:
      finding.severity = Severity::Note;
      break;
  }
  return finding;
}

}  // namespace

bool Report::has_problems() const {
  return std::any_of(findings.begin(), findings.end(),
                     [](const Finding& finding) { return finding.severity != Severity::Note; });
}

ExitStatus Report::exit_status() const {
  switch (outcome) {
    case Outcome::Rejected:
      return kExitRejected;
    case Outcome::Limit:
      return kExitLimit;
    case Outcome::Stopped:
      return stopped_with;
    case Outcome::Crashed:
    case Outcome::Deadlock:
      return kExitFailed;
    default:
      return has_problems() || program_status != 0 ? kExitFailed : kExitClean;
  }
}

Message Report::time_note() const { return timed ? msg("report-simulated-times") : Message(); }

Report report_of(const lang::Compilation& compilation) {
  Report report{.program = compilation.program};
  if (!compilation.accepted) report.outcome = Outcome::Rejected;
  for (const lang::Diagnostic& diagnostic : compilation.diagnostics) {
    report.findings.push_back(from_diagnostic(diagnostic));
    if (diagnostic.kind == lang::Diagnostic::Kind::Limit) report.outcome = Outcome::Limit;
  }
  return report;
}

std::string_view name_of(Severity severity) {
  constexpr std::array<std::string_view, 3> kNames = {"note", "warning", "error"};
  return kNames[static_cast<size_t>(severity)];
}

std::string_view name_of(Outcome outcome) {
  constexpr std::array<std::string_view, 7> kNames = {"compiled", "rejected", "finished", "crashed",
                                                      "deadlock", "limit",    "stopped"};
  return kNames[static_cast<size_t>(outcome)];
}

std::vector<std::string> paragraphs_of(const Finding& finding) {
  std::vector<std::string> paragraphs;
  const std::string advice = finding.advice.str();
  for (std::string_view rest = advice; !rest.empty();) {
    const size_t end = std::min(rest.find('\n'), rest.size());
    if (end > 0) paragraphs.emplace_back(rest.substr(0, end));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return paragraphs;
}

std::vector<Finding::Related> places_of(const Finding& finding, const lang::Sources& sources) {
  std::vector<Finding::Related> places = finding.related;
  std::erase_if(places, [&](const Finding::Related& place) {
    return !has_place(place.span, sources) || place.span == finding.span;
  });
  return places;
}

bool has_place(lang::Span span, const lang::Sources& sources) {
  return span != lang::Span{} && span.file < sources.size();
}

}  // namespace warpwalk::analysis
