// Which of the options and the choices wins, and what is done with one that does not fit.
#include "scene/session/opening.h"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "analysis/trace/race_story.h"
#include "scene/data/viewport.h"
#include "scene/session/finding_moment.h"
#include "scene/session/naming.h"
#include "scene/session/offers.h"
#include "scene/settings.h"

namespace warpwalk::scene {
namespace {

// A race between warps comes before one within a warp, since `--schedule` can turn it.
int merit_of(const analysis::Finding& finding) {
  if (finding.severity == analysis::Severity::Note) return 1;
  const bool within_warp = finding.kind == lang::FindingKind::Race && finding.threads.size() > 1 &&
                           analysis::in_one_warp(finding.threads[0], finding.threads[1]);
  return within_warp ? 2 : 3;
}

}  // namespace

void Opening::restart(FigureOptions options) {
  options_ = std::move(options);
  errors_.clear();
}

bool Opening::attempt(Origin origin, const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const BadRequest& error) {
    if (origin == Origin::Author && as_written()) errors_.push_back(error.message());
    return false;
  }
}

bool Opening::as_written() const {
  return navigator_.choices.view.empty() && navigator_.choices.launch.empty();
}

const ViewKind* Opening::named_view() const {
  if (!navigator_.choices.view.empty()) return &view_named(navigator_.choices.view);
  if (!options_.view.empty()) return &view_named(options_.view);
  return options_.views.names.empty() ? nullptr : &view_named(options_.views.names.front());
}

void Opening::choose_viewpoint() {
  Viewpoint& viewpoint = navigator_.viewpoint;
  const FigureOptions& choices = navigator_.choices;
  viewpoint.settings = choices.settings;
  viewpoint.settings.insert(options_.settings.begin(), options_.settings.end());
  viewpoint.baseline = choices.compare.empty() ? options_.compare : choices.compare;
  viewpoint.measured = options_.measured;
  const ViewKind* named = named_view();
  const ViewKind& findings = view_with(ViewKind::kShowsFindings);
  viewpoint.kind = named != nullptr ? named : &findings;
  choose_launch();
  forget_zoom_on_other_kernel();
  const ViewKind& preferred = preferred_view(navigator_.listing(), viewpoint.launch);

  const Execution* execution = navigator_.execution();
  const bool case_fails =
      execution != nullptr && execution->harnessed() && execution->report().has_problems();
  if (named == nullptr && options_.finding.empty() && !case_fails) viewpoint.kind = &preferred;
  if (!options_.finding.empty() || viewpoint.on_findings()) choose_finding();

  // Where the views follow the program, a finding that it does not have leaves nothing behind.
  if (viewpoint.finding != nullptr || !options_.views.all) return;
  options_.finding.clear();
  options_.finding_number = 0;
  if (options_.view == findings.name) options_.view.clear();
  if (viewpoint.on_findings()) viewpoint.kind = &preferred;
}

void Opening::choose_launch() {
  const analysis::Report* report = navigator_.listing();
  if (report == nullptr || report->launches.empty()) return;
  const auto find = [&](Origin origin, const std::string& name, std::optional<uint32_t>& launch) {
    if (!name.empty()) attempt(origin, [&] { launch = launch_named(*report, name); });
  };
  Viewpoint& viewpoint = navigator_.viewpoint;
  navigator_.fit_launch();
  find(Origin::Author, options_.launch, viewpoint.launch);
  find(Origin::Reader, navigator_.choices.launch, viewpoint.launch);
  find(Origin::Author, options_.compare, viewpoint.compared);
}

// An edit keeps the reader's zoom, but another program does not.
void Opening::forget_zoom_on_other_kernel() {
  const std::optional<uint32_t> launch = navigator_.viewpoint.launch;
  const analysis::Report* report = navigator_.listing();
  if (!launch || report == nullptr || *launch >= report->launches.size()) return;
  const auto was_opened = [&](const analysis::LaunchCounters& each) {
    return each.kernel == navigator_.kernel_opened;
  };
  if (!navigator_.kernel_opened.empty() && std::ranges::none_of(report->launches, was_opened)) {
    for (const char* name : {data::kZoomSetting, data::kCentreSetting}) {
      navigator_.choices.settings.erase(name);
      navigator_.viewpoint.settings.erase(name);
    }
  }
  navigator_.kernel_opened = report->launches[*launch].kernel;
}

void Opening::choose_finding() {
  const Execution* execution = navigator_.execution();
  if (execution == nullptr) return;
  const FigureOptions& choices = navigator_.choices;
  const FigureOptions& named =
      options_.finding.empty() || choices.finding.empty() ? options_ : choices;
  const analysis::Finding* best = nullptr;
  for (const analysis::Finding& finding : execution->report().findings) {
    const std::string_view kind = name_of(finding.kind);
    if (kind == named.finding &&
        number_of_finding(execution->report(), finding) == named.finding_number) {
      best = &finding;
      break;
    }
    const bool fits =
        options_.finding.empty() ? execution->can_show(finding) : kind == options_.finding;
    if (fits && (best == nullptr || merit_of(finding) > merit_of(*best))) best = &finding;
  }
  if (best != nullptr) navigator_.viewpoint.aim_at(*best, *execution);
}

// Options that name one finding and a time come with the selection that the reader had made there.
bool Opening::bookmarked_finding() const {
  return options_.finding_number > 0 && !options_.time.empty() &&
         navigator_.choices.finding.empty();
}

void Opening::resolve_names() {
  Viewpoint& viewpoint = navigator_.viewpoint;
  if (!viewpoint.needs_trace() || navigator_.execution()->trace() == nullptr) return;
  analysis::Trace& recorded = *navigator_.execution()->trace();
  viewpoint.names_resolved = true;
  for (const auto& [name, value] : viewpoint.settings) {
    if (!name.starts_with(kShapePrefix)) continue;
    attempt(navigator_.choices.settings.contains(name) ? Origin::Reader : Origin::Author,
            [&] { reshape(recorded, name, value); });
  }
  if (keep_selection(recorded)) return;
  const bool on_culprit = viewpoint.finding != nullptr && viewpoint.selection.thread;
  if (!options_.select.empty() && (!on_culprit || bookmarked_finding())) {
    attempt(Origin::Author,
            [&] { viewpoint.selection = selection_named(recorded, options_.select); });
    if (bookmarked_finding()) return;
  }
  select_cell_of_finding(recorded);
}

// The reader's selection stays while this run has it. A cell may outlive its thread, but it is
// dropped rather than run on into the next row.
bool Opening::keep_selection(const analysis::Trace& recorded) {
  const NamedSelection chosen = std::exchange(navigator_.choices.select, {});
  for (const NamedSelection& named : {chosen, NamedSelection{.cell = chosen.cell}}) {
    Selection kept;
    if (named.empty() ||
        !attempt(Origin::Reader, [&] { kept = selection_named(recorded, named); }) ||
        name_of_selection(recorded, kept).cell != named.cell)
      continue;
    navigator_.viewpoint.selection = kept;
    navigator_.choices.select = named;
    return true;
  }
  return false;
}

void Opening::select_cell_of_finding(const analysis::Trace& recorded) {
  Viewpoint& viewpoint = navigator_.viewpoint;
  if (viewpoint.finding == nullptr || !viewpoint.finding->element) return;
  const analysis::Element& element = *viewpoint.finding->element;
  const auto array =
      std::ranges::find(recorded.arrays, element.allocation, &analysis::Array::allocation);
  if (array == recorded.arrays.end()) return;
  viewpoint.selection.cell = {static_cast<uint32_t>(array - recorded.arrays.begin()),
                              array->index_at(element.offset)};
}

double Opening::choose_time() {
  const Viewpoint& viewpoint = navigator_.viewpoint;
  const Picture& picture = navigator_.picture;
  const ViewKind& kind = viewpoint.drawn_kind();
  double time =
      viewpoint.finding != nullptr ? arrive_at_finding(navigator_) : picture.view().opening_step();
  const bool lacks_launch = navigator_.execution() != nullptr && !viewpoint.launch &&
                            kind.needs == ViewKind::Needs::Launch;
  if (lacks_launch || !as_written()) return time;
  if (!options_.launch.empty() || !options_.select.empty())
    navigator_.anchor = Navigator::Anchor::Launch;
  const auto take_time = [&] {
    time = time_named(picture.view(), picture.thread(), options_.time);
  };
  if (!options_.time.empty() && !navigator_.choices.settings.contains(kind.mode_setting) &&
      attempt(Origin::Author, take_time))
    navigator_.anchor = Navigator::Anchor::Time;
  if (!viewpoint.on_findings()) check_settings();
  return time;
}

// Every setting and control that the options name must belong to one of the figure's views.
void Opening::check_settings() {
  const Picture& picture = navigator_.picture;
  std::vector<Control> known = all_controls(navigator_);
  std::vector<std::string> unknown = options_.controls.names;
  for (const auto& [name, value] : options_.settings) unknown.push_back(name);
  const auto drop_known = [&] {
    std::erase_if(unknown, [&](const std::string& name) {
      return name == "launch" || name == "compare" || name.starts_with(kShapePrefix) ||
             std::ranges::count(known, name, &Control::name) > 0;
    });
  };
  drop_known();
  for (const ViewKind* kind : offered_views(navigator_, options_)) {
    if (unknown.empty()) break;
    if (kind->needs == ViewKind::Needs::Launch && picture.trace() == nullptr) return;
    std::ranges::copy(picture.make_view(*kind, navigator_.viewpoint)->controls(),
                      std::back_inserter(known));
    drop_known();
  }
  for (const std::string& name : unknown)
    errors_.push_back(msg("option-no-setting", {{"name", name}}));
  check_values(known);
}

void Opening::check_values(const std::vector<Control>& controls) {
  const analysis::Trace* trace = navigator_.picture.trace().get();
  for (const auto& [name, value] : options_.settings) {
    const auto control = std::ranges::find(controls, name, &Control::name);
    if (control == controls.end() || name.starts_with(kShapePrefix)) continue;
    attempt(Origin::Author, [&] { check_value(*control, value); });
    if (!control->fault.empty() && as_written()) errors_.push_back(control->fault);
    if (name != "arrays" || trace == nullptr) continue;
    for (const std::string_view array : split_list(value, ','))
      attempt(Origin::Author, [&] { array_named(*trace, array); });
  }
}

}  // namespace warpwalk::scene
