// What the reader does to a session: choosing, pointing, and jumping to a finding.
#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/host/host_view.h"
#include "scene/session/naming.h"
#include "scene/session/session.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

constexpr float kNarrowest = 240;
constexpr float kWidest = 4000;

}  // namespace

void Session::stand_at(double time, float width) {
  width = std::isnan(width) ? width_ : std::clamp(width, kNarrowest, kWidest);
  stale_ |= std::exchange(width_, width) != width;
  if (picture_.view == nullptr) return;
  if (!busy() && stale_) {
    std::optional<Verdict> verdict = std::move(picture_.verdict);
    compose();
    picture_.verdict = std::move(verdict);
  }
  time = time > 0 ? std::min<double>(time, view().steps()) : 0;
  if (std::exchange(time_, time) != time && !busy()) anchor_ = Anchor::Time;
}

// Views pace a launch differently, so a moment is remembered as how far the followed warp has got.
Session::Arrival Session::same_moment() const {
  const analysis::Timeline* timeline = view().timeline();
  const analysis::WarpTrace* warp = timeline != nullptr ? trace()->warp_of(thread()) : nullptr;
  const size_t done = warp != nullptr ? timeline->begun(*warp, time_).size() : 0;
  const bool ended = time_ >= view().steps();
  const bool untouched = time_ == view().opening_step();
  return [this, done, ended, untouched, kind = &drawn_kind(), timed = warp != nullptr]() -> double {
    const analysis::Timeline* now = view().timeline();
    const analysis::WarpTrace* followed = now != nullptr ? trace()->warp_of(thread()) : nullptr;
    if (&drawn_kind() != kind && (untouched || !timed || followed == nullptr))
      return view().opening_step();
    if (ended) return view().steps();
    if (followed == nullptr) return std::min<double>(time_, view().steps());
    const size_t reached = std::min(done, followed->statements.size());
    return reached == 0 ? 0 : now->moment_of(followed->statements[reached - 1]) + 1;
  };
}

void Session::set(const std::string& name, const std::string& value) {
  if (busy()) return;
  Arrival arrival = same_moment();
  if (name == "view") {
    kind_ = &view_named(value);
    chosen_.view = value;
    if (value == "finding" && execution_ != nullptr) {
      if (finding_) aim_at_finding(*finding_);
      if (!finding_) open_finding();
      if (finding_) arrival = [this] { return arrive_at_finding(); };
    }
  } else if (name == "launch" && execution_ != nullptr) {
    launch_ = launch_named(execution_->report(), value);
    chosen_.launch = name_of_launch(execution_->report(), *launch_);
    chosen_.select = {};
    selection_ = {};
    finding_.reset();
    selection_resolved_ = false;
    anchor_ = Anchor::Launch;
    arrival = [this] { return view().opening_step(); };
  } else {
    const std::vector<Control> controls = all_controls();
    const auto control = std::ranges::find(controls, name, &Control::name);
    if (control == controls.end()) throw BadRequest("This view has no setting " + code(name) + ".");
    if (name.starts_with(kShapePrefix)) {
      reshape(name, value);
      if (has_own_selection()) chosen_.select = name_of_selection(*trace(), selection_);
    } else {
      check_value(*control, value);
    }
    settings_[name] = chosen_.settings[name] = value;
    // Each choice is a picture of its own, and those that sum up a launch open complete.
    if (name == "show" && (value != "steps" || time_ == view().opening_step()))
      arrival = [this] { return view().opening_step(); };
  }
  remark_.clear();
  stale_ = true;
  arrive_ = std::move(arrival);
}

void Session::reshape(std::string_view setting, const std::string& shape) {
  analysis::Trace& recorded = *execution_->trace();
  analysis::Array& array =
      recorded.arrays[array_named(recorded, setting.substr(kShapePrefix.size()))];
  array.shape = shape_named(array, shape);
}

void Session::choose(const Selection& selection) {
  const Arrival elsewhere = same_moment();
  selection_ = selection;
  selected_at_.reset();
  if (trace() != nullptr) chosen_.select = name_of_selection(*trace(), selection);
  remark_.clear();
  arrive_ = [this, elsewhere, before = picture_.trace] {
    return picture_.trace == before ? time_ : elsewhere();
  };
}

void Session::pick(Point point) {
  if (busy()) return;
  if (const std::optional<Selection> hit = view().hit(point, time_, selection_)) {
    choose(*hit);
    anchor_ = std::max(anchor_, Anchor::Launch);
  }
  if (const std::optional<uint32_t> step = view().step_at(point, time_, picture_.selection)) {
    anchor_ = Anchor::Time;
    arrive_ = [step] { return *step; };
  }
}

void Session::move(Move move) {
  if (busy()) return;
  choose(view().move(selection_, move));
  anchor_ = std::max(anchor_, Anchor::Launch);
}

void Session::select(const NamedSelection& named) {
  if (busy()) return;
  if (trace() == nullptr) throw BadRequest("This view has no threads or cells to select.");
  Selection selection = selection_named(*trace(), named);
  if (named.block.empty() && selection.block) selection.block = thread().block;
  choose(selection);
  anchor_ = std::max(anchor_, Anchor::Launch);
  if (!named.empty()) return;
  selection_resolved_ = false;
  if (finding_ && kind_->name == "finding") aim_at_finding(*finding_);
}

void Session::aim_at_finding(size_t index) {
  finding_ = index;
  const analysis::Finding& aim = *finding();
  if (!aim.launch || !can_show(aim)) return;
  launch_ = aim.launch;
  selection_ = {};
  selection_resolved_ = false;
  if (!aim.threads.empty() && aim.threads[0].launch == *aim.launch) {
    selection_ = {aim.threads[0].block, aim.threads[0].thread, std::nullopt};
  }
}

void Session::show_finding(size_t index) {
  if (busy()) return;
  if (execution_ == nullptr || index >= execution_->report().findings.size() ||
      !can_show(execution_->report().findings[index])) {
    throw BadRequest("There is no picture of that finding.");
  }
  chosen_.select = {};
  aim_at_finding(index);
  chosen_.finding = name_of(finding()->kind);
  chosen_.finding_number = number_of_finding(execution_->report(), index);
  anchor_ = Anchor::Time;
  kind_ = &view_named("finding");
  remark_.clear();
  stale_ = true;
  arrive_ = [this] { return arrive_at_finding(); };
}

double Session::arrive_at_finding() {
  const analysis::Finding& aim = *finding();
  const double time = time_of_finding();
  const bool bystander =
      trace() != nullptr && !aim.threads.empty() && aim.threads[0].launch == launch_ &&
      thread() != analysis::ThreadId{aim.threads[0].block, aim.threads[0].thread};
  if (drawn_kind().name != "finding" && !aim.span.empty() && !bystander) {
    const LitLine line{aim.span.file, program()->sources.position(aim.span).line};
    picture_.verdict = {time, selection_,
                        "Line " + std::to_string(line.line) + ": " + aim.message + ".", line};
  }
  return time;
}

double Session::time_of_finding() const {
  const analysis::Finding& aim = *finding();
  if (drawn_kind().name == "host") {
    return std::min(view().steps(), host_step_near(execution_->host(), *program(), aim));
  }
  const analysis::Timeline* timeline = view().timeline();
  const analysis::ThreadId culprit{selection_.block.value_or(thread().block),
                                   selection_.thread.value_or(thread().thread)};
  const analysis::WarpTrace* warp = timeline != nullptr ? trace()->warp_of(culprit) : nullptr;
  if (warp == nullptr) return view().opening_step();
  if (aim.kind == lang::FindingKind::StackOverflow)
    return view().steps();  // the deepest call ends the launch
  if (const std::optional<Cell>& cell = selection_.cell; cell && !aim.threads.empty()) {
    uint32_t spoiled = 0;  // a value that is not finite counts only if it is the last one stored
    for (const analysis::Touch touch :
         trace()->touches({cell->array, cell->index, culprit.block})) {
      const analysis::Request& request = trace()->requests[touch.request];
      const bool unwritten = aim.kind == lang::FindingKind::UninitializedRead &&
                             request.kind != machine::AccessKind::Store;
      const bool here = request.site == aim.threads[0].site || unwritten;
      if (here && trace()->thread(touch) == culprit) return timeline->moment_of(touch) + 1;
      if (aim.kind == lang::FindingKind::NonFinite && request.kind != machine::AccessKind::Load)
        spoiled = std::max(spoiled, timeline->moment_of(touch) + 1);
    }
    if (spoiled > 0) return spoiled;
  }
  const lang::Span span =
      aim.threads.empty() ? aim.span : program()->origins[aim.threads[0].site].span;
  const auto covers = [&](analysis::StatementId id) {
    const analysis::Statement& statement = trace()->statements[id];
    return statement.span.file == span.file && statement.span.begin < span.end &&
           span.begin < statement.span.end && machine::has_lane(statement.lanes, culprit.lane());
  };
  const auto first = std::ranges::find_if(warp->statements, covers);
  return first != warp->statements.end() ? timeline->moment_of(*first) + 1 : view().opening_step();
}

}  // namespace warpwalk::scene
