// A schedule matters if it brings a problem that the first run lacked, or changes the output.
#include "harness/schedules.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace warpwalk::harness {
namespace {

// Kernels print in whatever order their threads run, which is no mistake.
std::vector<std::string_view> sorted_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  std::ranges::stable_sort(lines);
  return lines;
}

// Says nothing if the two have the same lines.
Message first_other_line(std::string_view first, std::string_view other) {
  const std::vector<std::string_view> before = sorted_lines(first);
  const std::vector<std::string_view> after = sorted_lines(other);
  if (before == after) return {};
  const auto added = std::ranges::find_if(
      after, [&](std::string_view line) { return !std::ranges::binary_search(before, line); });
  return added != after.end() ? msg("reorder-new-line", {{"line", text::excerpt(*added)}})
                              : msg("reorder-other-lines");
}

bool has_new_problem(const analysis::Report& first, const analysis::Report& other) {
  const lang::Sources& sources = first.program->sources;
  return std::ranges::any_of(other.findings,
                             [&](const analysis::Finding& each) {
                               const auto is_known = [&](const analysis::Finding& known) {
                                 // A race is reported at whichever of its two places comes second.
                                 const auto is_here = [&](lang::Span span) {
                                   return span.file == each.span.file &&
                                          sources.line_number(span) ==
                                              sources.line_number(each.span);
                                 };
                                 return known.kind == each.kind &&
                                        (is_here(known.span) ||
                                         std::ranges::any_of(known.related, is_here,
                                                             &analysis::Finding::Related::span));
                               };
                               return each.severity != lang::Severity::Note &&
                                      std::ranges::none_of(first.findings, is_known);
                             }) ||
         (first.exit_status() == analysis::kExitClean &&
          other.exit_status() != analysis::kExitClean);
}

}  // namespace

ScheduleSearch::ScheduleSearch(lang::Compilation compilation, machine::RunOptions options,
                               analysis::Report report, std::string output, uint64_t count)
    : compilation_(std::move(compilation)),
      options_(std::move(options)),
      first_(std::move(report)),
      output_(std::move(output)),
      count_(count) {}

bool ScheduleSearch::advance(uint64_t steps) {
  while (result_.tried < count_ && !result_.new_problem) {
    const uint64_t schedule = options_.schedule + result_.tried + 1;
    if (run_ == nullptr) {
      machine::RunOptions options = options_;
      options.schedule = schedule;
      run_ = std::make_unique<analysis::Run>(compilation_, std::move(options));
    }
    if (run_->advance(steps)) return true;
    ++result_.tried;
    result_.new_problem = has_new_problem(first_, run_->report());
    // The times that a program prints change with its schedule.
    const Message other = first_.timed ? Message() : first_other_line(output_, run_->output());
    if (result_.new_problem || (!result_.schedule && !other.empty())) {
      result_.schedule = schedule;
      result_.report = run_->report();
      other_output_ = other;
    }
    run_.reset();
    if (steps != UINT64_MAX) return true;
  }
  return false;
}

Message ScheduleSearch::progress() const {
  return msg("reorder-progress",
             {{"number", std::min(result_.tried + 1, count_)}, {"count", count_}});
}

ScheduleSearch::Result ScheduleSearch::result() const {
  Result result = result_;
  if (!result.schedule) {
    result.summary = msg("reorder-same", {{"count", result.tried}, {"timed", first_.timed}});
  } else if (result.new_problem) {
    result.summary = msg("reorder-problem", {{"schedule", *result.schedule}});
  } else {
    result.summary =
        text::sentences({msg("reorder-output", {{"schedule", *result.schedule}}), other_output_});
  }
  return result;
}

}  // namespace warpwalk::harness
