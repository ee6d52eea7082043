// Judges a case by its findings, then its results, then its budgets.
#include "analysis/grader/trial.h"

#include <algorithm>
#include <utility>

#include "analysis/grader/budget.h"
#include "analysis/grader/tampering.h"

namespace warpwalk::analysis {
namespace {

// Ample for an exercise, and a second or two for an answer that loops for ever.
constexpr uint64_t kStepsForACase = 300'000'000;

machine::RunOptions options_for(const ExerciseCase& tried) {
  machine::RunOptions options{
      .arguments = {"answer"}, .schedule = tried.schedule, .limits = {.steps = kStepsForACase}};
  options.arguments.insert(options.arguments.end(), tried.arguments.begin(), tried.arguments.end());
  return options;
}

std::string last_line(std::string_view text) {
  while (text.ends_with('\n')) text.remove_suffix(1);
  return std::string(text.substr(text.rfind('\n') + 1));
}

CaseResult failure(const Finding& finding) {
  return {.message = finding.message, .finding = finding};
}

bool is_among(const Finding& finding, const std::vector<std::string>& kinds) {
  return std::ranges::find(kinds, name_of(finding.kind)) != kinds.end();
}

// A kernel that was refused writes nothing, so the refusal is the cause of an unwritten value.
Finding cause_of(const Finding& finding, const Report& report) {
  if (finding.kind != FindingKind::UninitializedRead) return finding;
  const auto refusal =
      std::ranges::find(report.findings, FindingKind::InvalidLaunch, &Finding::kind);
  return refusal == report.findings.end() ? finding : *refusal;
}

// The compiler stumbles only once it is in the harness, which the learner has never seen.
std::optional<Finding> missing_brace(const Report& report, lang::Span unclosed) {
  const auto in_answer = [&](const Finding& finding) {
    return finding.severity == Severity::Error &&
           is_in_answer(finding.span, report.program->sources);
  };
  if (unclosed.empty() || std::ranges::any_of(report.findings, in_answer)) return std::nullopt;
  return finding_at(unclosed, FindingKind::CompileError, msg("grader-missing-brace"));
}

}  // namespace

Trial::Trial(const lang::Compilation& compilation, ExerciseCase tried, const Submission& submission)
    : tried_(std::move(tried)),
      scripted_(!submission.seal.empty()),
      transcript_(submission.seal),
      run_(compilation, options_for(tried_), {&meter_, &transcript_, &loops_, &detours_}) {
  run_.stream_output([](machine::Channel, std::string_view) {});  // the transcript keeps it
}

CaseResult Trial::judge(const Exercise& exercise, const Submission& submission) const {
  const std::optional<Finding> clashing = clash(submission);
  CaseResult result = clashing ? failure(*clashing) : judge_run(exercise);
  result.label = tried_.label;
  result.program = run_.report().program;
  const bool unfit = result.finding && (run_.report().outcome == Outcome::Rejected ||
                                        is_among(*result.finding, {"exception"}));
  if (unfit && result.program->sources.file(result.finding->span.file).harness) {
    result.advice = msg("grader-line-in-check");
  }
  result.output = transcript_.from_answer();
  result.reproducible = !clashing && run_.report().outcome != Outcome::Limit &&
                        tried_.provoked.empty() && submission.ignored.empty();
  return result;
}

// The answer spills into the harness, stands in for it, or cuts it short.
std::optional<Finding> Trial::clash(const Submission& submission) const {
  if (scripted_) return detours_.detour();
  const machine::Machine* machine = run_.machine();
  if (machine == nullptr) return missing_brace(run_.report(), submission.unclosed);
  if (auto found = find_stand_in(machine->program(), submission.entry_points)) return found;
  const std::optional<machine::Ending>& ending = machine->ending();
  return ending && ending->status == 0 ? find_early_exit(machine->program(), *ending)
                                       : std::nullopt;
}

CaseResult Trial::judge_run(const Exercise& exercise) const {
  const Report& report = run_.report();
  // What else an endless loop does, such as overflowing, follows from it.
  if (const auto& loop = loops_.endless_loop()) return failure(*loop);
  for (const Finding& finding : report.findings) {
    if (finding.severity != Severity::Note && !is_among(finding, tried_.provoked)) {
      return failure(cause_of(finding, report));
    }
  }
  if (report.outcome != Outcome::Finished || report.program_status != 0) return wrong_result();
  if (scripted_ && !transcript_.sealed()) {
    const Message early = msg("grader-early-exit");
    return {.message = early, .advice = early.advice()};
  }
  if (report.launch_count == 0) return {.message = msg("grader-no-launch")};
  for (const Finding& finding : report.findings) {
    if (is_among(finding, exercise.forbidden)) return failure(finding);
  }
  if (const auto miss = first_miss(tried_, report, meter_.workload())) {
    return {.message = miss->message, .advice = miss->advice};
  }
  return {.passed = true, .message = budgets_used(tried_, report, meter_.workload())};
}

CaseResult Trial::wrong_result() const {
  // The exercise's `main` checks its launches, which makes a refusal only a note. It says more
  // than the failed check's own line on standard error does.
  const bool check_failed = !transcript_.from_harness(machine::Channel::Error).empty();
  for (const Finding& finding : run_.report().findings) {
    if (check_failed && finding.kind == FindingKind::InvalidLaunch) return failure(finding);
  }
  for (const machine::Channel channel : {machine::Channel::Error, machine::Channel::Out}) {
    const std::string line = last_line(transcript_.from_harness(channel));
    if (!line.empty()) return {.message = text::verbatim(line)};
  }
  return {.message = msg("grader-exit-status", {{"status", run_.report().program_status}})};
}

}  // namespace warpwalk::analysis
