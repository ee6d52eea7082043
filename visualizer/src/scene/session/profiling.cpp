// Picks launches out of a profile's report.
#include "scene/session/profiling.h"

#include <algorithm>
#include <string_view>
#include <utility>

#include "scene/profile/amounts.h"
#include "scene/profile/narration.h"
#include "scene/session/knobs.h"
#include "scene/session/naming.h"

namespace warpwalk::scene::profile {
namespace {

// No kernel has such a name.
constexpr std::string_view kNothing = "#none";
constexpr std::string_view kPinned = "#pinned";

std::optional<double> measured_time(const Execution& execution, const Viewpoint& viewpoint,
                                    uint32_t launch) {
  const std::string name = name_of_launch(execution.profile(), launch);
  const std::vector<std::string>& arguments = execution.options().arguments;
  for (const schema::Measurement& each : viewpoint.measured) {
    if (each.launch == name && (!each.arg || std::ranges::count(arguments, *each.arg) > 0))
      return each.ms * 1000;
  }
  return std::nullopt;
}

std::optional<Launch> launch_at(const Execution& execution, const Viewpoint& viewpoint,
                                uint32_t index) {
  const analysis::Report& report = execution.profile();
  const analysis::LaunchCounters& counted = report.launches[index];
  if (counted.estimate == nullptr) return std::nullopt;
  const machine::Launch& launch = counted.launch;
  Launch found{
      counted.stand_in ? counted.kernel : report.program->functions[launch.kernel].full_name,
      launch.grid, launch.block, counted.estimate, measured_time(execution, viewpoint, index)};
  for (const analysis::LaunchCounters& each : report.launches) {
    if (each.estimate == nullptr) continue;
    ++found.run.launches;
    found.run.microseconds += each.estimate->microseconds;
    found.repeated |= &each != &counted && each.launch.kernel == launch.kernel;
  }
  return found;
}

// Null if the launch in view has no estimate, or there is none.
const analysis::LaunchCounters* estimated_launch(const Execution& execution,
                                                 const Viewpoint& viewpoint) {
  const analysis::LaunchCounters* launch = viewpoint.counted(execution);
  const bool estimated =
      viewpoint.on_profile(execution) && launch != nullptr && launch->estimate != nullptr;
  return estimated ? launch : nullptr;
}

// An edit may have taken away the launch that was chosen.
std::optional<uint32_t> baseline_in(const analysis::Report& report, const Viewpoint& viewpoint) {
  if (viewpoint.baseline.empty()) return std::nullopt;
  try {
    return launch_named(report, viewpoint.baseline);
  } catch (const BadRequest&) {
    return std::nullopt;
  }
}

// A time for a program that went wrong may be that of work which was never done.
Message mishap_in(const Execution& execution) {
  if (execution.profile().outcome == analysis::Outcome::Stopped) return msg("profile-stopped");
  const bool thorough =
      execution.checked() && execution.report().outcome != analysis::Outcome::Limit;
  const std::vector<analysis::Finding>& findings =
      (thorough ? execution.report() : execution.profile()).findings;
  const auto error =
      std::ranges::find(findings, analysis::Severity::Error, &analysis::Finding::severity);
  if (error == findings.end()) return {};
  return msg("profile-went-wrong", {{"finding", error->message}});
}

Message sizes_overruled(const Execution& execution) {
  return execution.harnessed() ? execution.harnessed()->overruled : Message();
}

}  // namespace

std::optional<Subject> subject_of(const Execution& execution, const Viewpoint& viewpoint) {
  if (estimated_launch(execution, viewpoint) == nullptr) return std::nullopt;
  const analysis::Report& report = execution.profile();
  Subject subject{.launch = *launch_at(execution, viewpoint, *viewpoint.launch),
                  .notes = {mishap_in(execution), sizes_overruled(execution), report.sampling_note},
                  .program = report.program.get()};
  if (const std::optional<uint32_t> baseline = baseline_in(report, viewpoint)) {
    if (baseline != viewpoint.launch) subject.baseline = launch_at(execution, viewpoint, *baseline);
  } else if (viewpoint.baseline == kPinned && viewpoint.pinned != nullptr &&
             viewpoint.pinned->estimate != subject.launch.estimate) {
    subject.baseline = *viewpoint.pinned;
  }
  return subject;
}

Message why_no_estimate(const Execution& execution, const Viewpoint& viewpoint) {
  return text::sentences(
      {msg(viewpoint.launch ? "profile-no-estimate" : "profile-no-launch"), mishap_in(execution)});
}

void add_compare_control(const Navigator& navigator, std::vector<Control>& controls) {
  const Viewpoint& viewpoint = navigator.viewpoint;
  const analysis::Report& report = navigator.execution()->profile();
  Control control{.name = "compare",
                  .label = msg("profile-compare-menu"),
                  .value = std::string(kNothing),
                  .choices = {{std::string(kNothing), msg("profile-compare-none")}}};
  if (viewpoint.pinned != nullptr) {
    control.choices.push_back({std::string(kPinned), name_of(*viewpoint.pinned)});
    if (viewpoint.baseline == kPinned) control.value = kPinned;
  }
  if (report.launches.size() > 1) {
    const std::optional<uint32_t> baseline = baseline_in(report, viewpoint);
    const Control launches = launch_control(report, baseline.value_or(0));
    control.choices.insert(control.choices.end(), launches.choices.begin(), launches.choices.end());
    if (baseline) control.value = launches.value;
  }
  if (control.choices.size() > 1) controls.push_back(std::move(control));
}

void compare_with(Navigator& navigator, const std::string& choice) {
  if (choice != kPinned && choice != kNothing) launch_named(*navigator.listing(), choice);
  navigator.viewpoint.baseline = navigator.choices.compare = choice;
  navigator.viewpoint.selection.part.reset();
  navigator.invalidate_view();
}

std::string launch_compared(const Navigator& navigator) {
  const Viewpoint& viewpoint = navigator.viewpoint;
  return baseline_in(*navigator.listing(), viewpoint) ? viewpoint.baseline : "";
}

void pin(Navigator& navigator) {
  Viewpoint& viewpoint = navigator.viewpoint;
  const Execution* execution = navigator.execution();
  if (execution == nullptr || estimated_launch(*execution, viewpoint) == nullptr)
    throw BadRequest(msg("profile-no-launch"));
  Launch launch = *launch_at(*execution, viewpoint, *viewpoint.launch);
  launch.pinned = true;
  viewpoint.pinned = std::make_shared<const Launch>(std::move(launch));
  compare_with(navigator, std::string(kPinned));
}

void unpin(Navigator& navigator) {
  navigator.viewpoint.pinned = nullptr;
  if (navigator.viewpoint.baseline == kPinned) compare_with(navigator, std::string(kNothing));
}

schema::Profile state_of(const Navigator& navigator, const Load& load) {
  schema::Profile state;
  const Execution& execution = *navigator.execution();
  const analysis::LaunchCounters* launch = estimated_launch(execution, navigator.viewpoint);
  const std::shared_ptr<const Launch>& pinned = navigator.viewpoint.pinned;
  const bool in_view =
      pinned != nullptr && launch != nullptr && pinned->estimate == launch->estimate;
  if (pinned != nullptr) {
    state.pinned =
        msg(in_view ? "profile-just-pinned" : "profile-pinned",
            {{"kernel", pinned->kernel}, {"time", duration(pinned->estimate->microseconds)}});
  }
  state.pinnable = launch != nullptr && !in_view;
  state.enlargeable = launch != nullptr && launch->estimate->too_small() &&
                      !knobs_of(load, execution, *launch).empty();
  return state;
}

void add_to_result(const Execution& execution, const Viewpoint& viewpoint, schema::Result& result) {
  const analysis::Report& report = execution.profile();
  if (!execution.checked()) {
    result.files.clear();  // of a run that was set aside
    result.unchecked = {msg("profile-unchecked"),
                        text::sentences({report.sampling_note, msg("profile-unchecked-why")})};
  }
  const analysis::LaunchCounters* launch = estimated_launch(execution, viewpoint);
  if (launch == nullptr) return;
  for (const analysis::LineCost& cost : launch->estimate->lines) {
    if (cost.share < kLeastShare) continue;
    result.lines.push_back({{report.program->sources.file(cost.file).name, cost.line},
                            msg("profile-line-note", {{"percent", whole_percent(cost.share)}}),
                            explain_line(cost),
                            cost.share});
  }
}

}  // namespace warpwalk::scene::profile
