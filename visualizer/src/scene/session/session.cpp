// The order of a session's work, and what each of the reader's actions asks for.
#include "scene/session/session.h"

#include <algorithm>
#include <memory>
#include <utility>

#include "scene/session/finding_moment.h"
#include "scene/session/line_notes.h"
#include "scene/session/naming.h"
#include "scene/session/offers.h"
#include "scene/session/profiling.h"

namespace warpwalk::scene {

// A source with no `main` has none until it has been studied.
std::shared_ptr<Execution> Session::start_execution(Load load) {
  if (load.compile.files.empty()) return nullptr;
  load.apply_options();
  lang::Compilation compilation = lang::compile(load.compile);
  // The first test spares a whole program the download of the harness's code.
  if (compilation.inventory == nullptr || !harness::needs_harness(compilation))
    return std::make_shared<Execution>(compilation, load.run);
  harnessing_.begin(std::move(load.compile), std::move(compilation), std::move(load.run),
                    load.options.function);
  return nullptr;
}

void Session::load(Load load) {
  harnessing_.abandon();
  schedule_search_.reset();
  enlargement_.reset();
  navigator_.restart(start_execution(load));
  navigator_.picture.height = load.height;
  if (!load.keep) navigator_.choices = {};
  opening_.restart(load.options);
  must_check_ = load.options.checked;
  load_ = std::move(load);
  opened_ = false;
  debugger_.abandon_search();
  navigator_.head_for([this] { return opening_.choose_time(); });
}

// A view of the profile has the checked run too if that comes cheaply.
bool Session::run(uint64_t steps) {
  const ViewKind* wanted = opened_ ? &kind() : opening_.named_view();
  if (wanted != nullptr && wanted->has(ViewKind::kUsesProfile) && execution()->can_profile()) {
    if (execution()->run_profile(steps)) return true;
    if (!must_check_ && !execution()->is_brief()) return false;
  }
  return execution()->run(steps);
}

bool Session::work(uint64_t steps) {
  while (busy()) {
    if (harnessing_.under_way()) {
      if (harnessing_.advance(steps)) return true;
      navigator_.restart(harnessing_.finish());
    }
    if (schedule_search_ != nullptr) {
      if (schedule_search_->advance(steps)) return true;
      end_schedule_search();
    }
    if (enlargement_ != nullptr) {
      if (enlargement_->advance(steps)) return true;
      end_enlargement();
    }
    if (execution() != nullptr && run(steps)) return true;
    if (!std::exchange(opened_, true)) opening_.choose_viewpoint();
    if (debugger_.search(steps)) return true;
    navigator_.fit_launch();
    if (navigator_.record(steps)) return true;
    if (!navigator_.viewpoint.names_resolved) {
      opening_.resolve_names();
      if (navigator_.record(steps)) return true;  // they may lie in another block
    }
    if (navigator_.prepare(steps)) return true;
    navigator_.arrive();
  }
  return false;
}

void Session::finish_work() {
  while (busy()) work(UINT64_MAX);
}

void Session::stop() {
  if (harnessing_.under_way()) {
    harnessing_.stop();
  } else if (schedule_search_ != nullptr) {
    end_schedule_search();
  } else if (enlargement_ != nullptr) {
    end_enlargement();
  } else if (debugger_.searching()) {
    debugger_.stop();
  } else if (Groundwork* groundwork = navigator_.preparing()) {
    groundwork->stop();
  } else if (execution() != nullptr) {
    execution()->stop();
  }
}

Progress Session::progress() const {
  if (harnessing_.under_way()) return harnessing_.progress();
  if (schedule_search_ != nullptr) return {std::nullopt, schedule_search_->progress()};
  if (const Groundwork* groundwork = navigator_.preparing()) return groundwork->progress();
  if (enlargement_ != nullptr) return enlargement_->progress();
  if (debugger_.searching()) return debugger_.progress();
  Progress progress = execution()->progress();
  if (can_turn_to_profile()) progress.views = views_of_profile(opening_.options());
  return progress;
}

// While the checked run or a recording is all that is under way.
bool Session::can_turn_to_profile() const {
  return !harnessing_.under_way() && schedule_search_ == nullptr && enlargement_ == nullptr &&
         !debugger_.searching() && navigator_.preparing() == nullptr && execution() != nullptr &&
         !execution()->profiling();
}

// That work stays where it is, until a view needs it again.
void Session::turn_to_profile(const ViewKind& kind) {
  if (!kind.has(ViewKind::kUsesProfile) || !can_turn_to_profile()) return;
  must_check_ = false;
  navigator_.choose_view(kind);
  navigator_.head_for(navigator_.opening_step());
}

void Session::set(const std::string& name, const std::string& value) {
  if (busy()) {
    if (name == "view") turn_to_profile(view_named(value));
    return;
  }
  if (name == "view") {
    navigator_.head_for(set_view(value));
  } else if (name == "launch" && execution() != nullptr) {
    navigator_.head_for(set_launch(value));
  } else if (name == "compare" && navigator_.on_profile()) {
    profile::compare_with(navigator_, value);
    navigator_.head_for(navigator_.opening_step());
  } else {
    navigator_.head_for(set_setting(name, value));
  }
  navigator_.remark = {};
  navigator_.invalidate_view();
}

Navigator::Arrival Session::set_view(const std::string& name) {
  Viewpoint& viewpoint = navigator_.viewpoint;
  Navigator::Arrival same_moment = navigator_.same_moment();
  navigator_.choose_view(view_named(name));
  if (viewpoint.shows_finding()) {
    viewpoint.aim_at(*viewpoint.finding, *execution());
  } else if (viewpoint.on_findings()) {
    opening_.choose_finding();
  }
  return viewpoint.shows_finding() ? to_finding() : std::move(same_moment);
}

Navigator::Arrival Session::set_launch(const std::string& name) {
  navigator_.choose_launch(launch_named(*navigator_.listing(), name));
  navigator_.viewpoint.finding = nullptr;
  navigator_.viewpoint.names_resolved = false;
  navigator_.anchor = Navigator::Anchor::Launch;
  return navigator_.opening_step();
}

Navigator::Arrival Session::set_setting(const std::string& name, const std::string& value) {
  Navigator::Arrival same_moment = navigator_.same_moment();
  const std::vector<Control> controls = all_controls(navigator_);
  const auto control = std::ranges::find(controls, name, &Control::name);
  if (control == controls.end()) throw BadRequest(msg("option-not-in-view", {{"name", name}}));
  if (name.starts_with(kShapePrefix)) {
    reshape(*execution()->trace(), name, value);
    if (has_own_selection()) navigator_.choices.select = name_of_selection(*trace(), selection());
  } else {
    check_value(*control, value);
  }
  navigator_.choose_setting(name, value);
  if (name != navigator_.viewpoint.drawn_kind().mode_setting) return same_moment;
  // A mode that sums up the launch opens complete.
  const bool sums_up = value != control->choices.front().value;
  return sums_up || time() == view().opening_step() ? navigator_.opening_step() : same_moment;
}

Navigator::Arrival Session::to_finding() {
  return [this] { return arrive_at_finding(navigator_); };
}

void Session::choose(const Selection& selection, std::optional<Move> key) {
  navigator_.choose_selection(selection, key);
  navigator_.anchor = std::max(navigator_.anchor, Navigator::Anchor::Launch);
}

void Session::pick(Point point) {
  if (busy()) return;
  if (const std::optional<Selection> hit = view().hit(point, time(), selection())) choose(*hit);
  if (const std::optional<uint32_t> step = view().step_at(point, time(), selection())) {
    navigator_.anchor = Navigator::Anchor::Time;
    navigator_.head_for([step] { return *step; });
  }
}

void Session::move(Move move) {
  if (!busy()) choose(view().move(selection(), move), move);
}

void Session::steer(const Gesture& gesture) {
  if (!busy()) navigator_.steer(gesture);
}

void Session::select(const NamedSelection& named) {
  if (busy()) return;
  if (trace() == nullptr) {
    if (!named.empty() || !selection().part) throw BadRequest(msg("option-nothing-to-select"));
    move(Move::Out);
    return;
  }
  Selection selection = selection_named(*trace(), named);
  if (named.block.empty() && selection.block) selection.block = thread().block;
  choose(selection);
  if (!named.empty()) return;
  Viewpoint& viewpoint = navigator_.viewpoint;
  viewpoint.names_resolved = false;
  if (viewpoint.shows_finding()) viewpoint.aim_at(*viewpoint.finding, *execution());
}

void Session::show_finding(size_t index) {
  if (busy()) return;
  const analysis::Report* report = navigator_.report();
  if (report == nullptr || index >= report->findings.size() ||
      !execution()->can_show(report->findings[index])) {
    throw BadRequest(msg("option-finding-not-pictured"));
  }
  const analysis::Finding& finding = report->findings[index];
  navigator_.viewpoint.kind = &view_with(ViewKind::kShowsFindings);
  navigator_.viewpoint.aim_at(finding, *execution());
  navigator_.choices.select = {};
  navigator_.choices.finding = name_of(finding.kind);
  navigator_.choices.finding_number = number_of_finding(*report, finding);
  navigator_.anchor = Navigator::Anchor::Time;
  navigator_.remark = {};
  navigator_.invalidate_view();
  navigator_.head_for(to_finding());
}

void Session::seek(StepUnit unit, analysis::Direction direction,
                   std::span<const analysis::Breakpoint> breakpoints) {
  if (!busy()) debugger_.seek(unit, direction, breakpoints);
}

void Session::go_to_line(const std::string& file, uint32_t line) {
  if (!busy()) debugger_.go_to_line(file, line);
}

void Session::try_schedules() {
  if (busy()) return;
  if (execution() == nullptr || !execution()->has_other_schedules())
    throw BadRequest(msg("session-no-schedules"));
  schedule_search_ = execution()->search_schedules();
  navigator_.head_for([time = time()] { return time; });
}

void Session::end_schedule_search() {
  const harness::ScheduleSearch::Result result = std::exchange(schedule_search_, nullptr)->result();
  schedules_ = {result.summary, result.schedule};
}

void Session::check() {
  if (busy()) return;
  must_check_ = true;
  navigator_.invalidate_view();
  navigator_.head_for([time = time()] { return time; });
}

void Session::pin(bool pinned) {
  if (busy()) return;
  if (pinned) {
    profile::pin(navigator_);
  } else {
    profile::unpin(navigator_);
  }
  navigator_.head_for([time = time()] { return time; });
}

void Session::enlarge() {
  if (busy()) return;
  if (!profile_state().value_or(schema::Profile{}).enlargeable)
    throw BadRequest(msg("session-not-enlargeable"));
  enlargement_ = std::make_unique<profile::Enlargement>(load_, *execution(), *launch());
  navigator_.head_for([time = time()] { return time; });
}

void Session::end_enlargement() { enlarged_ = std::exchange(enlargement_, nullptr)->result(); }

std::optional<schema::Profile> Session::profile_state() const {
  if (kind().needs != ViewKind::Needs::Estimate || !navigator_.on_profile()) return std::nullopt;
  return profile::state_of(navigator_, load_);
}

bool Session::has_own_selection() const {
  if (kind().needs == ViewKind::Needs::Estimate) return selection().part.has_value();
  return trace() != nullptr && !navigator_.choices.select.empty();
}

Message Session::notice() const {
  const Message& remark = navigator_.remark;
  if (!remark.empty() || trace() == nullptr) return remark;
  // A picture of the result needs no more of the recording than that.
  const bool of_result = navigator_.viewpoint.drawn_kind().make_groundwork != nullptr;
  return of_result && trace()->after_is_final ? Message() : trace()->cut_short;
}

Message Session::caveat() const {
  if (!launch() || navigator_.viewpoint.drawn_kind().has(ViewKind::kFollowsHost)) return {};
  return stand_in_notice(navigator_.listing()->launches[*launch()]);
}

std::vector<const ViewKind*> Session::offered_views() const {
  return scene::offered_views(navigator_, opening_.options());
}

std::vector<Control> Session::offered_controls() const {
  return scene::offered_controls(navigator_, opening_.options());
}

FigureOptions Session::bookmark() const {
  const Viewpoint& viewpoint = navigator_.viewpoint;
  const analysis::Report* report = navigator_.report();
  FigureOptions marked{.function = opening_.options().function,
                       .view = std::string(kind().name),
                       .time = std::to_string(static_cast<uint32_t>(time())),
                       .settings = viewpoint.settings};
  if (viewpoint.launch) marked.launch = name_of_launch(*navigator_.listing(), *viewpoint.launch);
  if (kind().needs == ViewKind::Needs::Estimate && navigator_.on_profile()) {
    marked.compare = profile::launch_compared(navigator_);
  } else if (viewpoint.compared) {
    marked.compare = name_of_launch(*navigator_.listing(), *viewpoint.compared);
  }
  if (viewpoint.shows_finding()) {
    marked.finding = name_of(viewpoint.finding->kind);
    marked.finding_number = number_of_finding(*report, *viewpoint.finding);
  }
  if (trace() != nullptr) marked.select = name_of_selection(*trace(), selection());
  return marked;
}

}  // namespace warpwalk::scene
