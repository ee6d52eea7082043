#include "cli/real_size.h"

#include <algorithm>
#include <bit>
#include <span>
#include <string>
#include <vector>

#include "analysis/cost/estimate.h"
#include "analysis/run.h"
#include "cli/files.h"
#include "cli/terminal.h"

namespace warpwalk::cli {
namespace {

using analysis::Report;

Report run_profile(const lang::Compilation& compilation, const machine::RunOptions& options) {
  Console console;
  analysis::Run run(compilation, options, {}, analysis::Run::Purpose::Profile);
  try {
    while (!interrupted() && run.advance(kStepsInASlice)) console.show_progress(*run.machine());
  } catch (const Interruption&) {  // NOLINT(bugprone-empty-catch): as after any other interrupt
  }
  run.stop();
  console.finish();
  Report report = run.report();
  if (report.outcome == analysis::Outcome::Stopped) report.stopped_with = interrupt_status();
  return report;
}

const analysis::LaunchCounters* longest_launch(const Report& report) {
  const auto longest = std::ranges::max_element(report.launches, {}, [](const auto& launch) {
    return launch.estimate != nullptr ? launch.estimate->microseconds : 0;
  });
  return longest != report.launches.end() && longest->estimate != nullptr ? &*longest : nullptr;
}

bool is_given(const harness::Size& size, const std::vector<std::string>& arguments) {
  return std::ranges::any_of(arguments, [&](const std::string& argument) {
    return argument.starts_with("--" + size.name + "=");
  });
}

}  // namespace

Report profile_at_real_size(const harness::Entry& entry, machine::RunOptions options) {
  std::vector<harness::Size> open;
  for (const harness::Size& size : entry.plan.sizes) {
    if (size.role == harness::Size::Role::Extent && !size.fixed() &&
        !is_given(size, options.arguments))
      open.push_back(size);
  }
  // The work may go as the square of each size, and the first try tells little, so it takes steps.
  constexpr int kMostTries = 6;
  const size_t given = options.arguments.size();
  for (harness::Size& size : open)
    size.value =
        static_cast<int64_t>(std::bit_ceil<uint64_t>(size.value_in(entry.plan.defaults())));
  for (int tries = 1;; ++tries) {
    options.arguments.resize(given);
    for (const harness::Size& size : open)
      options.arguments.push_back("--" + size.name + "=" + std::to_string(size.value));
    const Report report = run_profile(entry.compilation, options);
    const analysis::LaunchCounters* launch = longest_launch(report);
    if (open.empty() || tries == kMostTries || launch == nullptr ||
        !launch->estimate->too_small() || report.exit_status() != analysis::kExitClean) {
      std::string sizes;
      for (const std::string& argument : std::span(options.arguments).subspan(1))
        sizes += " " + argument;
      if (!sizes.empty())
        say(msg("timing-sizes", {{"name", entry.definition->name}, {"arguments", "--" + sizes}}));
      return report;
    }
    const auto doublings = std::bit_width(launch->estimate->growth_needed) / (2 * open.size());
    for (harness::Size& size : open) size.value <<= std::max<size_t>(1, doublings);
  }
}

Message larger_size(const Report& report) {
  const analysis::LaunchCounters* launch = longest_launch(report);
  if (launch == nullptr || !launch->estimate->too_small()) return {};
  const analysis::Estimate& estimate = *launch->estimate;
  if (!estimate.size) return msg("timing-more-work", {{"growth", estimate.growth_needed}});
  const lang::FileId file = report.program->origins[launch->launch.site].span.file;
  return msg("timing-raise", {{"growth", estimate.growth_needed},
                              {"size", describe(*estimate.size, report.program->sources, file)}});
}

}  // namespace warpwalk::cli
