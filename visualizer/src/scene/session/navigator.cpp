// Moves, and what happens when they arrive.
#include "scene/session/navigator.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "scene/session/naming.h"

namespace warpwalk::scene {
namespace {

constexpr float kNarrowest = 240;
constexpr float kWidest = 4000;

}  // namespace

void Navigator::restart(std::shared_ptr<Execution> execution) {
  execution_ = std::move(execution);
  groundwork_ = nullptr;
  prepared_ = nullptr;
  preparing_ = false;
  viewpoint = {.pinned = viewpoint.pinned};
  anchor = Anchor::Run;
  remark = {};
  stale_ = true;
}

const analysis::Report* Navigator::report() const {
  return execution_ != nullptr ? &execution_->report() : nullptr;
}

const analysis::Report* Navigator::listing() const {
  return execution_ != nullptr ? &viewpoint.listing(*execution_) : nullptr;
}

bool Navigator::on_profile() const {
  return execution_ != nullptr && viewpoint.on_profile(*execution_);
}

void Navigator::fit_launch() {
  if (execution_ == nullptr) return;
  const std::vector<analysis::LaunchCounters>& launches = listing()->launches;
  if (viewpoint.compared >= launches.size()) viewpoint.compared.reset();
  if (viewpoint.counted(*execution_) != nullptr) return;
  // The learner's own first kernel comes before those of libraries.
  const auto own = std::ranges::find(launches, false, &analysis::LaunchCounters::stand_in);
  viewpoint.launch = own != launches.end() ? own - launches.begin() : 0;
  if (launches.empty()) viewpoint.launch.reset();
}

bool Navigator::record(uint64_t steps) {
  return viewpoint.needs_trace() && execution_->record(viewpoint.wanted(*execution_), steps);
}

bool Navigator::prepare(uint64_t steps) {
  const ViewKind& kind = viewpoint.drawn_kind();
  if (kind.make_groundwork == nullptr || !viewpoint.needs_trace() || execution_->trace() == nullptr)
    return false;
  if (std::exchange(prepared_, &kind) != &kind) groundwork_ = kind.make_groundwork();
  stale_ = true;
  preparing_ = groundwork_->advance({execution_->trace(), *report(), execution_->options()},
                                    {.settings = viewpoint.settings}, viewpoint.selection, steps);
  return preparing_;
}

void Navigator::arrive() {
  update_picture();
  picture.time = std::exchange(arrival_, nullptr)();
  picture.selected_at = picture.selected_at.value_or(picture.time);
}

void Navigator::update_picture() {
  const analysis::Trace* trace = viewpoint.needs_trace() ? execution_->trace().get() : nullptr;
  if (std::exchange(stale_, false) || trace != picture.trace().get()) {
    if (under_way()) picture.selected_at.reset();
    picture.compose(execution_, viewpoint,
                    prepared_ == &viewpoint.drawn_kind() ? groundwork_ : nullptr);
  }
  picture.selection = viewpoint.selection;
}

Navigator::Arrival Navigator::same_moment() const {
  return [this, moment = picture.moment()] { return picture.time_of(moment); };
}

Navigator::Arrival Navigator::opening_step() const {
  return [this] { return picture.view().opening_step(); };
}

void Navigator::choose_view(const ViewKind& kind) {
  viewpoint.kind = &kind;
  choices.view = kind.name;
  stale_ = true;
}

void Navigator::choose_launch(uint32_t launch) {
  viewpoint.launch = launch;
  viewpoint.selection = {};
  choices.launch = name_of_launch(*listing(), launch);
  choices.select = {};
  stale_ |= on_profile();  // other views notice that their trace is new
}

void Navigator::choose_setting(const std::string& name, const std::string& value) {
  viewpoint.settings[name] = choices.settings[name] = value;
  stale_ = true;
}

void Navigator::choose_selection(const Selection& selection, std::optional<Move> key) {
  viewpoint.selection = selection;
  picture.selected_at.reset();
  if (picture.trace() != nullptr) choices.select = name_of_selection(*picture.trace(), selection);
  remark = {};
  head_for([this, key, moment = picture.moment(), before = picture.trace()] {
    steer({.key = key});
    return picture.trace() == before ? picture.time : picture.time_of(moment);
  });
}

void Navigator::stand_at(double time, float width) {
  if (!std::isnan(width)) {
    width = std::clamp(width, kNarrowest, kWidest);
    stale_ |= std::exchange(picture.width, width) != width;
  }
  if (!picture.exists()) return;
  if (!under_way() && stale_) {
    std::optional<Picture::Caption> caption = std::move(picture.caption);
    update_picture();
    picture.caption = std::move(caption);
  }
  time = time > 0 ? std::min<double>(time, picture.view().steps()) : 0;
  if (std::exchange(picture.time, time) != time && !under_way()) anchor = Anchor::Time;
}

void Navigator::steer(const Gesture& gesture) {
  for (const auto& [name, value] : picture.view().steer(gesture, viewpoint.selection))
    choose_setting(name, value);
  update_picture();
}

void Navigator::lay_out_again() {
  const Picture::Moment moment = picture.moment();
  update_picture();
  picture.time = picture.time_of(moment);
}

}  // namespace warpwalk::scene
