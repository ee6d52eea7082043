// A session as a debugger: stepping, running to a breakpoint anywhere in the run, and going to a
// line.
#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/host/host_view.h"
#include "scene/parts/focus.h"
#include "scene/session/naming.h"
#include "scene/session/session.h"
#include "scene/words.h"

namespace warpwalk::scene {
namespace {

using analysis::Direction;
using analysis::RunPoint;

// A time from which every step of the view lies ahead.
uint32_t edge_of(const View& view, Direction direction) {
  return direction == Direction::Forward ? 0 : view.steps() + 1;
}

uint32_t whole_time(double time, Direction direction) {
  return static_cast<uint32_t>(direction == Direction::Forward ? std::floor(time)
                                                               : std::ceil(time));
}

// Where the host view stands at this step. The threads of a launch that it shows are still ahead.
RunPoint point_of_call(const analysis::HostLog& log, uint32_t step) {
  if (step == 0) return {};
  const auto earlier = std::span(log.events()).first(step - 1);
  const auto launches =
      std::ranges::count(earlier, analysis::HostEvent::Kind::Launch, &analysis::HostEvent::kind);
  return {static_cast<uint32_t>(launches), RunPoint::tick_after(log.events()[step - 1].steps)};
}

std::string why_no_hit(const analysis::BreakpointSearch& scout) {
  const analysis::BreakpointSearch::Query& search = scout.search();
  if (search.every_host_line) {
    return search.direction == Direction::Forward ? "The host runs no line after this one."
                                                  : "The host runs no line before this one.";
  }
  if (scout.overflowed()) {
    return "No breakpoint was met, but a kernel runs for too long to be searched to its end.";
  }
  return "No thread meets a breakpoint in this run, and neither does the host.";
}

}  // namespace

bool Session::offers(StepUnit unit) const {
  if (view().timeline() != nullptr) return true;
  if (execution_ == nullptr || execution_->report().steps == 0) return false;
  return unit == StepUnit::Breakpoint || (unit == StepUnit::Line && drawn_kind().name == "host");
}

const analysis::Hit* Session::host_stop() const {
  const std::optional<Verdict>& verdict = picture_.verdict;
  return verdict && verdict->host && verdict->time == time_ ? &*verdict->host : nullptr;
}

void Session::seek(StepUnit unit, Direction direction,
                   std::span<const analysis::Breakpoint> breakpoints) {
  if (busy()) return;
  if (!offers(unit)) throw BadRequest("This view does not follow a launch's threads.");
  const bool threads = view().timeline() != nullptr;
  if (threads) {
    thread_view_ = &drawn_kind();
    pace_for(unit);
  }
  if (threads && unit != StepUnit::Breakpoint) {
    step(unit, direction);
  } else {
    if (unit != StepUnit::Breakpoint) breakpoints = {};
    try {
      search({.direction = direction,
              .breakpoints = std::make_shared<analysis::BreakpointTable>(*program(), breakpoints),
              .every_host_line = unit == StepUnit::Line},
             breakpoints.empty());
    } catch (const analysis::BadCondition& error) {
      throw BadRequest(error.message);
    }
  }
}

// The debugger needs every statement, and stepping by warp needs the warps one at a time.
void Session::pace_for(StepUnit unit) {
  const analysis::Pacing& pacing = view().timeline()->pacing();
  const bool finer = pacing.memory_only && unit != StepUnit::Barrier;
  const bool serial = unit == StepUnit::Warp && pacing.order != analysis::Pacing::Order::Actual;
  if (!finer && !serial) return;
  const Arrival arrival = same_moment();
  if (finer) settings_["steps"] = chosen_.settings["steps"] = "lines";
  if (serial) settings_["order"] = chosen_.settings["order"] = "actual";
  stale_ = true;
  compose();
  time_ = arrival();
}

void Session::step(StepUnit unit, Direction direction) {
  analysis::Stop from{whole_time(time_, direction), thread()};
  // A picture may open on its last step, which leaves nothing to step to.
  if (anchor_ != Anchor::Time && direction == Direction::Forward && from.time == view().steps())
    from.time = 0;
  const auto advance = unit == StepUnit::Line   ? analysis::step_line
                       : unit == StepUnit::Warp ? analysis::step_warp
                                                : analysis::step_barrier;
  stop_at(advance(*view().timeline(), from, direction));
  anchor_ = Anchor::Time;
}

// Looks in what is recorded, and then leaves the rest to scouts: the launch's other blocks, the
// remainder of the run, and at last the whole of it.
void Session::search(analysis::BreakpointSearch::Query search, bool none_set) {
  const Direction direction = search.direction;
  if (!search.every_host_line && search.breakpoints->empty()) {
    remark_ = none_set ? "No breakpoint is set."
                       : "No breakpoint is in a function that this program uses.";
    return;
  }
  std::vector<analysis::BreakpointSearch::Query> searches;
  const auto add = [&](RunPoint from, bool in_launch) {
    search.from = from;
    search.in_view = in_launch ? picture_.trace : nullptr;
    searches.insert(searches.begin(), search);
  };
  if (anchor_ != Anchor::Run && view().timeline() != nullptr) {
    const uint32_t time =
        anchor_ == Anchor::Time ? whole_time(time_, direction) : edge_of(view(), direction);
    if (const auto stop = run_to_breakpoint(*view().timeline(), {time, thread()}, direction,
                                            *search.breakpoints)) {
      stop_at(*stop);
      anchor_ = Anchor::Time;
      return;
    }
    if (trace()->blocks.size() < trace()->launch.grid.volume())
      add(RunPoint::of_block(*launch_, picture_.scouted.value_or(thread().block)), true);
    add(RunPoint::of_block(*launch_, direction == Direction::Forward ? UINT64_MAX : 0), false);
  } else if (anchor_ == Anchor::Time && drawn_kind().name == "host") {
    add(host_stop() != nullptr ? host_stop()->point
                               : point_of_call(execution_->host(), whole_time(time_, direction)),
        false);
  }
  starts_over_ = !searches.empty() && !search.every_host_line;
  if (searches.empty() || starts_over_) add(RunPoint::edge(direction), false);
  searches_ = std::move(searches);
  send_scout();
  arrive_ = [this] { return time_; };
}

void Session::send_scout() {
  // A run that was stopped would otherwise go further this time, and perhaps for ever.
  machine::RunOptions options = execution_->options();
  if (execution_->report().outcome == analysis::Outcome::Stopped)
    options.limits.steps = execution_->report().steps;
  scout_ = std::make_unique<analysis::BreakpointSearch>(
      execution_->report().program, std::move(options), std::move(searches_.back()));
  searches_.pop_back();
}

void Session::stop_at(analysis::Stop stop) {
  if (stop.thread != thread()) choose({stop.thread.block, stop.thread.thread, std::nullopt});
  remark_.clear();
  arrive_ = [stop] { return stop.time; };
}

// Returns whether there is more to search. A block that it finds must then be recorded.
bool Session::scout(uint64_t steps) {
  if (scout_ == nullptr) return false;
  try {
    if (scout_->run(steps)) return true;
  } catch (const analysis::BadCondition& error) {
    remark_ = error.message;
    scout_.reset();
    return false;
  }
  const std::unique_ptr<analysis::BreakpointSearch> done = std::move(scout_);
  if (done->stopped()) {
    remark_ = "The search for a breakpoint was stopped.";
  } else if (const std::optional<analysis::Hit>& hit = done->found()) {
    go_to_hit(*hit, done->search());
  } else if (searches_.empty()) {
    remark_ = why_no_hit(*done);
  } else {
    send_scout();
  }
  return scout_ != nullptr;
}

void Session::go_to_hit(const analysis::Hit& hit, const analysis::BreakpointSearch::Query& search) {
  const uint32_t launch = hit.point.launches - 1;
  if (!hit.point.on_host() && launch >= execution_->report().launches.size()) {
    remark_ = "The next breakpoint is met in launch " + grouped(launch + 1) +
              ", and only the first " + grouped(execution_->report().launches.size()) +
              " can be drawn.";
    return;
  }
  // Blocks have no order, so going to another block of the launch in view is never starting over.
  const bool sideways = !hit.point.on_host() && launch == launch_ && trace() != nullptr &&
                        trace()->block(hit.point.block) == nullptr;
  if (anchor_ == Anchor::Run) selection_.thread.reset();
  if (hit.point.on_host()) {
    finding_.reset();
    show_view(view_named("host"));
    arrive_ = [this, hit] { return arrive_on_host(hit); };
  } else {
    enter_block(launch, hit.point.block);
    arrive_ = [this, search, block = hit.point.block] { return arrive_in_block(block, search); };
  }
  anchor_ = Anchor::Time;
  remark_.clear();
  if (!starts_over_ || !searches_.empty() || sideways) return;
  remark_ = search.direction == Direction::Forward
                ? "No breakpoint is met later, so this is the first one of the run."
                : "No breakpoint is met earlier, so this is the last one of the run.";
}

void Session::show_view(const ViewKind& kind) {
  kind_ = &kind;
  chosen_.view = kind.name;
  stale_ = true;
}

void Session::enter_block(uint32_t launch, uint64_t block) {
  if (launch != launch_ || view().timeline() == nullptr) {
    const bool fits = thread_view_ != nullptr &&
                      (thread_view_->name != "tiling" || stages_data(execution_->report(), launch));
    finding_.reset();
    show_view(fits ? *thread_view_ : view_named("index"));
  }
  const analysis::Trace* recorded = execution_->trace().get();
  if (launch == launch_ && recorded != nullptr && recorded->launch.index == launch &&
      recorded->block(block) != nullptr)
    return;
  if (launch != launch_) selection_resolved_ = false;
  launch_ = launch;
  selection_ = {block, std::nullopt, std::nullopt};
  chosen_.launch = name_of_launch(execution_->report(), launch);
  chosen_.select = {.block = {block}};
}

double Session::arrive_in_block(uint64_t block, const analysis::BreakpointSearch::Query& search) {
  std::optional<analysis::Stop> stop;
  if (view().timeline() != nullptr) {
    pace_for(StepUnit::Breakpoint);
    // A thread that the view follows of its own accord does not go before the first.
    const analysis::ThreadId wanted = selection_.thread ? thread() : analysis::ThreadId{block, 0};
    stop = run_to_breakpoint(*view().timeline(), {edge_of(view(), search.direction), wanted},
                             search.direction, *search.breakpoints);
  }
  picture_.scouted = block;
  if (!stop) {
    remark_ = "This block meets a breakpoint, but later than its recording reaches.";
    return view().opening_step();
  }
  picture_.selection = selection_ = selection_of(stop->thread);
  chosen_.select = name_of_selection(*trace(), selection_);
  return stop->time;
}

// The picture shows the calls that the host has made by then.
double Session::arrive_on_host(const analysis::Hit& hit) {
  const auto made = [&](const analysis::HostEvent& event) {
    return RunPoint::tick_after(event.steps) <= hit.point.tick;
  };
  const auto time = static_cast<double>(std::ranges::count_if(execution_->host().events(), made));
  const std::string line = std::to_string(hit.line);
  picture_.verdict = {time,
                      selection_,
                      hit.last ? "The program ended while the host was on line " + line + "."
                               : "The host has run line " + line + ".",
                      {hit.file, hit.line},
                      hit};
  return time;
}

void Session::go_to_line(const std::string& file, uint32_t line) {
  if (busy()) return;
  if (const analysis::Timeline* timeline = view().timeline()) {
    const analysis::Stop from{static_cast<uint32_t>(std::ceil(time_)), thread()};
    if (const auto stop = analysis::go_to_line(*timeline, from, file, line)) stop_at(*stop);
  } else if (drawn_kind().name == "host" && view().steps() > 0) {
    const auto step = host_step_on(execution_->host(), *program(), file, line);
    if (!step || (host_stop() != nullptr && host_stop()->line == line)) return;
    picture_.verdict.reset();
    time_ = *step;
  }
}

}  // namespace warpwalk::scene
