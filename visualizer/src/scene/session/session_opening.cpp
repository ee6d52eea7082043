// Fits a figure's options, and the reader's earlier choices, to the run that has just ended.
// Whatever does not fit is passed over, so an edited program always gets a picture.
#include <algorithm>
#include <utility>

#include "analysis/trace/race_story.h"
#include "scene/session/naming.h"
#include "scene/session/session.h"
#include "scene/settings.h"
#include "scene/words.h"

namespace warpwalk::scene {

bool Session::attempt(bool authors, const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const BadRequest& misfit) {
    if (authors && as_written()) misfits_.emplace_back(misfit.what());
    return false;
  }
}

void Session::open() {
  settings_ = chosen_.settings;
  settings_.insert(options_.settings.begin(), options_.settings.end());
  kind_ = &view_named(execution_ == nullptr ? "occupancy" : "host");
  if (execution_ != nullptr && !execution_->report().launches.empty()) open_launch();
  const ViewKind* usual = kind_;

  // Each of these outranks those before it.
  if (!options_.finding.empty()) kind_ = &view_named("finding");
  if (!options_.views.names.empty()) kind_ = &view_named(options_.views.names.front());
  if (!options_.view.empty()) kind_ = &view_named(options_.view);
  if (!chosen_.view.empty()) kind_ = &view_named(chosen_.view);
  if (execution_ != nullptr) open_finding();

  // Where the views follow the program, a finding that it does not have leaves nothing behind.
  if (finding_ || !options_.views.all) return;
  options_.finding.clear();
  options_.finding_number = 0;
  if (options_.view == "finding") options_.view.clear();
  if (kind_->name == "finding") kind_ = usual;
}

void Session::open_launch() {
  const analysis::Report& report = execution_->report();
  const auto find = [&](bool authors, const std::string& name, std::optional<uint32_t>& launch) {
    if (!name.empty()) attempt(authors, [&] { launch = launch_named(report, name); });
  };
  launch_ = 0;
  find(true, options_.launch, launch_);
  find(false, chosen_.launch, launch_);
  find(true, options_.compare, compared_);
  kind_ = &view_named(stages_data(report, *launch_) ? "tiling" : "index");
}

// A figure about a bug stays useful once the reader has repaired it: it then has no finding.
void Session::open_finding() {
  if (options_.finding.empty() && kind_->name != "finding") return;
  const std::vector<analysis::Finding>& findings = execution_->report().findings;
  const FigureOptions& named =
      options_.finding.empty() || chosen_.finding.empty() ? options_ : chosen_;
  for (size_t index = 0; index < findings.size(); ++index) {
    if (name_of(findings[index].kind) == named.finding &&
        number_of_finding(execution_->report(), index) == named.finding_number) {
      aim_at_finding(index);
      return;
    }
  }
  // A race between warps comes before one within a warp, since `--schedule` can turn it.
  const auto merit = [&](const analysis::Finding& finding) {
    if (options_.finding.empty() ? !can_show(finding) : name_of(finding.kind) != options_.finding)
      return 0;
    const bool within = finding.kind == lang::FindingKind::Race && finding.threads.size() > 1 &&
                        analysis::in_one_warp(finding.threads[0], finding.threads[1]);
    return finding.severity == analysis::Severity::Note ? 1 : within ? 2 : 3;
  };
  const auto best = std::ranges::max_element(findings, {}, merit);
  if (best != findings.end() && merit(*best) > 0) aim_at_finding(best - findings.begin());
}

// Options that name one finding and a time come with the selection that the reader had made there.
bool Session::bookmarked_finding() const {
  return options_.finding_number > 0 && !options_.time.empty() && chosen_.finding.empty();
}

// Names of arrays and cells mean something only once the launch has been recorded.
void Session::resolve_selection() {
  const analysis::Trace* recorded = execution_ != nullptr ? execution_->trace().get() : nullptr;
  if (recorded == nullptr || drawn_kind().needs != ViewKind::Needs::Launch) return;
  selection_resolved_ = true;
  for (const auto& [name, value] : settings_) {
    if (!name.starts_with(kShapePrefix)) continue;
    attempt(!chosen_.settings.contains(name), [&] { reshape(name, value); });
  }
  if (keep_selection(*recorded)) return;
  if (!options_.select.empty() && (!finding_ || !selection_.thread || bookmarked_finding())) {
    attempt(true, [&] { selection_ = selection_named(*recorded, options_.select); });
    if (bookmarked_finding()) return;
  }
  if (!finding_ || !finding()->element) return;
  const analysis::Element& element = *finding()->element;
  const auto array =
      std::ranges::find(recorded->arrays, element.allocation, &analysis::Array::allocation);
  if (array == recorded->arrays.end()) return;
  selection_.cell = {static_cast<uint32_t>(array - recorded->arrays.begin()),
                     array->index_at(element.offset)};
}

// The reader's selection stays while this run has it. A cell may outlive its thread, but it is
// dropped rather than run on into the next row.
bool Session::keep_selection(const analysis::Trace& recorded) {
  const NamedSelection chosen = std::exchange(chosen_.select, {});
  for (const NamedSelection& named : {chosen, NamedSelection{.cell = chosen.cell}}) {
    Selection kept;
    if (named.empty() || !attempt(false, [&] { kept = selection_named(recorded, named); }) ||
        name_of_selection(recorded, kept).cell != named.cell)
      continue;
    selection_ = kept;
    chosen_.select = named;
    return true;
  }
  return false;
}

double Session::opening_time() {
  double time = finding_ ? arrive_at_finding() : view().opening_step();
  const bool drawn =
      execution_ == nullptr || launch_ || drawn_kind().needs != ViewKind::Needs::Launch;
  if (!drawn || !as_written()) return time;
  if (!options_.launch.empty() || !options_.select.empty()) anchor_ = Anchor::Launch;
  if (!options_.time.empty() && !chosen_.settings.contains("show") &&
      attempt(true, [&] { time = time_named(view(), thread(), options_.time); }))
    anchor_ = Anchor::Time;
  if (kind_->name != "finding") check_settings();
  return time;
}

// Every setting and control that the options name must belong to one of the figure's views.
void Session::check_settings() {
  std::vector<Control> known = all_controls();
  std::vector<std::string> unknown = options_.controls.names;
  for (const auto& [name, value] : options_.settings) unknown.push_back(name);
  const auto drop_known = [&] {
    std::erase_if(unknown, [&](const std::string& name) {
      return name == "launch" || name.starts_with(kShapePrefix) ||
             std::ranges::count(known, name, &Control::name) > 0;
    });
  };
  drop_known();
  for (const ViewKind* kind : offered_views()) {
    if (unknown.empty()) break;
    if (kind->needs == ViewKind::Needs::Launch && trace() == nullptr) return;
    std::ranges::copy(make_view(*kind)->controls(), std::back_inserter(known));
    drop_known();
  }
  for (const std::string& name : unknown)
    misfits_.push_back("No view of this figure has a setting " + code(name) + ".");

  for (const auto& [name, value] : options_.settings) {
    const auto control = std::ranges::find(known, name, &Control::name);
    if (control == known.end() || name.starts_with(kShapePrefix)) continue;
    attempt(true, [&] { check_value(*control, value); });
    if (name != "arrays" || trace() == nullptr) continue;
    for (const std::string_view array : split_list(value, ','))
      attempt(true, [&] { array_named(*trace(), array); });
  }
}

}  // namespace warpwalk::scene
