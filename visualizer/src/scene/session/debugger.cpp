// Stepping within the recording, and searching beyond it.
#include "scene/session/debugger.h"

#include <cmath>
#include <utility>

#include "scene/parts/focus.h"
#include "scene/session/host_steps.h"
#include "scene/session/naming.h"

namespace warpwalk::scene {
namespace {

using analysis::Direction;
using analysis::RunPoint;
using Anchor = Navigator::Anchor;

// A time from which every step of the view lies ahead.
uint32_t edge_of(const View& view, Direction direction) {
  return direction == Direction::Forward ? 0 : view.steps() + 1;
}

uint32_t whole_time(double time, Direction direction) {
  return static_cast<uint32_t>(direction == Direction::Forward ? std::floor(time)
                                                               : std::ceil(time));
}

bool follows_host(const Navigator& navigator) {
  return navigator.viewpoint.drawn_kind().has(ViewKind::kFollowsHost);
}

HostSteps host_steps(const Navigator& navigator) {
  return {navigator.execution()->host(), *navigator.picture.program()};
}

Message why_no_hit(const analysis::BreakpointSearch& search) {
  if (search.search().every_host_line) {
    const bool forward = search.search().direction == Direction::Forward;
    return msg(forward ? "stepping-no-later-line" : "stepping-no-earlier-line");
  }
  return msg(search.overflowed() ? "stepping-too-long" : "stepping-no-hit");
}

}  // namespace

bool Debugger::offers(StepUnit unit) const {
  if (navigator_.picture.view().timeline() != nullptr) return true;
  if (navigator_.report() == nullptr || navigator_.report()->steps == 0) return false;
  return unit == StepUnit::Breakpoint || (unit == StepUnit::Line && follows_host(navigator_));
}

void Debugger::seek(StepUnit unit, Direction direction,
                    std::span<const analysis::Breakpoint> breakpoints) {
  if (!offers(unit)) throw BadRequest(msg("stepping-no-threads"));
  if (navigator_.picture.view().timeline() != nullptr) {
    thread_view_ = &navigator_.viewpoint.drawn_kind();
    pace_for(unit);
    if (unit != StepUnit::Breakpoint) {
      step(unit, direction);
      return;
    }
  }
  if (unit != StepUnit::Breakpoint) breakpoints = {};
  try {
    const Query query{.direction = direction,
                      .breakpoints = std::make_shared<analysis::BreakpointTable>(
                          *navigator_.picture.program(), breakpoints),
                      .every_host_line = unit == StepUnit::Line};
    if (!query.every_host_line && query.breakpoints->empty()) {
      navigator_.remark = msg(breakpoints.empty() ? "stepping-none-set" : "stepping-none-used");
    } else if (!stop_in_view(query)) {
      plan_search(query);
    }
  } catch (const analysis::BadCondition& error) {
    throw BadRequest(error.message);
  }
}

// The debugger needs every statement, and stepping by warp needs the warps one at a time.
void Debugger::pace_for(StepUnit unit) {
  const analysis::Pacing& pacing = navigator_.picture.view().timeline()->pacing();
  const bool finer = pacing.memory_only && unit != StepUnit::Barrier;
  const bool serial = unit == StepUnit::Warp && pacing.order != analysis::Pacing::Order::Actual;
  if (finer) navigator_.choose_setting("steps", "lines");
  if (serial) navigator_.choose_setting("order", "actual");
  if (finer || serial) navigator_.lay_out_again();
}

void Debugger::step(StepUnit unit, Direction direction) {
  const Picture& picture = navigator_.picture;
  analysis::Stop from{whole_time(picture.time, direction), picture.thread()};
  // A picture may open on its last step, which leaves nothing to step to.
  if (navigator_.anchor != Anchor::Time && direction == Direction::Forward &&
      from.time == picture.view().steps())
    from.time = 0;
  const auto advance = unit == StepUnit::Line   ? analysis::step_line
                       : unit == StepUnit::Warp ? analysis::step_warp
                                                : analysis::step_barrier;
  stop_at(advance(*picture.view().timeline(), from, direction));
  navigator_.anchor = Anchor::Time;
}

void Debugger::stop_at(analysis::Stop stop) {
  if (stop.thread != navigator_.picture.thread())
    navigator_.choose_selection(selection_of(stop.thread));
  navigator_.remark = {};
  navigator_.head_for([stop] { return stop.time; });
}

void Debugger::go_to_line(const std::string& file, uint32_t line) {
  Picture& picture = navigator_.picture;
  if (const analysis::Timeline* timeline = picture.view().timeline()) {
    const analysis::Stop from{whole_time(picture.time, Direction::Back), picture.thread()};
    if (const auto stop = analysis::go_to_line(*timeline, from, file, line)) stop_at(*stop);
  } else if (follows_host(navigator_) && picture.view().steps() > 0) {
    const std::optional<uint32_t> step = host_steps(navigator_).on_line(file, line);
    if (!step || (picture.host_stop() != nullptr && picture.host_stop()->line == line)) return;
    picture.caption.reset();
    picture.time = *step;
  }
}

// Returns whether a breakpoint is met in what is recorded.
bool Debugger::stop_in_view(const Query& query) {
  const Picture& picture = navigator_.picture;
  const analysis::Timeline* timeline = picture.view().timeline();
  if (navigator_.anchor == Anchor::Run || timeline == nullptr) return false;
  const uint32_t time = navigator_.anchor == Anchor::Time
                            ? whole_time(picture.time, query.direction)
                            : edge_of(picture.view(), query.direction);
  const std::optional<analysis::Stop> stop =
      run_to_breakpoint(*timeline, {time, picture.thread()}, query.direction, *query.breakpoints);
  if (!stop) return false;
  stop_at(*stop);
  navigator_.anchor = Anchor::Time;
  return true;
}

// Looks in the launch's other blocks, then in the remainder of the run, and at last in all of it.
void Debugger::plan_search(Query query) {
  const Picture& picture = navigator_.picture;
  const Direction direction = query.direction;
  queries_.clear();
  const auto add = [&](RunPoint from, std::shared_ptr<const analysis::Trace> in_view = nullptr) {
    query.from = from;
    query.in_view = std::move(in_view);
    queries_.insert(queries_.begin(), query);
  };
  if (navigator_.anchor != Anchor::Run && picture.view().timeline() != nullptr) {
    const machine::Launch& launch = picture.trace()->launch;
    const uint64_t block = picture.breakpoint_block.value_or(picture.thread().block);
    if (picture.trace()->blocks.size() < launch.grid.volume())
      add(RunPoint::of_block(launch.index, block), picture.trace());
    add(RunPoint::of_block(launch.index, direction == Direction::Forward ? UINT64_MAX : 0));
  } else if (navigator_.anchor == Anchor::Time && follows_host(navigator_)) {
    const analysis::Hit* stop = picture.host_stop();
    add(stop != nullptr ? stop->point
                        : host_steps(navigator_).point_of(whole_time(picture.time, direction)));
  }
  wraps_around_ = !queries_.empty() && !query.every_host_line;
  if (queries_.empty() || wraps_around_) add(RunPoint::edge(direction));
  start_search();
  navigator_.head_for([&picture] { return picture.time; });
}

void Debugger::start_search() {
  // A run that was stopped would otherwise go further this time, and perhaps for ever.
  const analysis::Report& report = *navigator_.report();
  machine::RunOptions options = navigator_.execution()->options();
  if (report.outcome == analysis::Outcome::Stopped || report.exceeded == analysis::Exceeded::Steps)
    options.limits.steps = report.steps;
  search_ = std::make_unique<analysis::BreakpointSearch>(report.program, std::move(options),
                                                         std::move(queries_.back()));
  queries_.pop_back();
}

bool Debugger::search(uint64_t steps) {
  if (!searching()) return false;
  try {
    if (search_->run(steps)) return true;
  } catch (const analysis::BadCondition& error) {
    navigator_.remark = error.message;
    abandon_search();
    return false;
  }
  const std::unique_ptr<analysis::BreakpointSearch> done = std::move(search_);
  if (done->stopped()) {
    navigator_.remark = msg("stepping-stopped");
  } else if (const std::optional<analysis::Hit>& hit = done->found()) {
    go_to_hit(*hit, done->search());
  } else if (queries_.empty()) {
    navigator_.remark = why_no_hit(*done);
  } else {
    start_search();
  }
  return searching();
}

Progress Debugger::progress() const {
  return progress_of(Activity::Searching, *navigator_.picture.program(), search_->progress());
}

void Debugger::abandon_search() {
  search_.reset();
  queries_.clear();
}

void Debugger::go_to_hit(const analysis::Hit& hit, const Query& query) {
  Viewpoint& viewpoint = navigator_.viewpoint;
  const RunPoint point = hit.point;
  const uint32_t launch = point.launches - 1;
  const size_t kept = navigator_.report()->launches.size();
  if (!point.on_host() && launch >= kept) {
    navigator_.remark = msg("stepping-late-launch", {{"launch", launch + 1}, {"kept", kept}});
    return;
  }
  // Blocks have no order, so going to another block of the launch in view never wraps around.
  const analysis::Trace* in_view = navigator_.picture.trace().get();
  const bool sideways = !point.on_host() && launch == viewpoint.launch && in_view != nullptr &&
                        in_view->block(point.block) == nullptr;
  if (navigator_.anchor == Anchor::Run) viewpoint.selection.thread.reset();
  if (point.on_host()) {
    viewpoint.finding = nullptr;
    navigator_.choose_view(view_with(ViewKind::kFollowsHost));
    navigator_.head_for([this, hit] { return arrive_on_host(hit); });
  } else {
    enter_block(launch, point.block);
    navigator_.head_for([this, query, point] { return arrive_in_block(point.block, query); });
  }
  navigator_.anchor = Anchor::Time;
  navigator_.remark = {};
  if (!wraps_around_ || !queries_.empty() || sideways) return;
  const bool forward = query.direction == Direction::Forward;
  navigator_.remark = msg(forward ? "stepping-wrapped-to-first" : "stepping-wrapped-to-last");
}

void Debugger::enter_block(uint32_t launch, uint64_t block) {
  Viewpoint& viewpoint = navigator_.viewpoint;
  const bool same_launch = launch == viewpoint.launch;
  if (!same_launch || navigator_.picture.view().timeline() == nullptr) {
    const bool suits = thread_view_ != nullptr && thread_view_->suits(navigator_.report(), launch);
    viewpoint.finding = nullptr;
    navigator_.choose_view(suits ? *thread_view_ : view_for_any_launch());
  }
  const analysis::Trace* recorded = navigator_.execution()->trace().get();
  if (same_launch && recorded != nullptr && recorded->launch.index == launch &&
      recorded->block(block) != nullptr)
    return;
  if (!same_launch) viewpoint.names_resolved = false;
  navigator_.choose_launch(launch);
  viewpoint.selection.block = block;
  navigator_.choices.select.block = {block};
}

double Debugger::arrive_in_block(uint64_t block, const Query& query) {
  Picture& picture = navigator_.picture;
  std::optional<analysis::Stop> stop;
  if (picture.view().timeline() != nullptr) {
    pace_for(StepUnit::Breakpoint);
    // A thread that the view follows of its own accord does not go before the first.
    const analysis::ThreadId wanted =
        picture.selection.thread ? picture.thread() : analysis::ThreadId{block, 0};
    stop = run_to_breakpoint(*picture.view().timeline(),
                             {edge_of(picture.view(), query.direction), wanted}, query.direction,
                             *query.breakpoints);
  }
  picture.breakpoint_block = block;
  if (!stop) {
    navigator_.remark = msg("stepping-past-recording");
    return picture.view().opening_step();
  }
  picture.selection = navigator_.viewpoint.selection = selection_of(stop->thread);
  navigator_.choices.select = name_of_selection(*picture.trace(), picture.selection);
  return stop->time;
}

double Debugger::arrive_on_host(const analysis::Hit& hit) {
  Picture& picture = navigator_.picture;
  const double time = host_steps(navigator_).at(hit.point);
  const Message sentence =
      msg(hit.last ? "stepping-host-ended" : "stepping-host-ran", {{"line", hit.line}});
  picture.caption = {time, picture.selection, sentence, {hit.file, hit.line}, hit};
  return time;
}

}  // namespace warpwalk::scene
