// Following the host line by line, and recording and searching one block at a time.
#include "analysis/trace/breakpoint_search.h"

#include <algorithm>
#include <utility>

#include "analysis/trace/host_variables.h"
#include "analysis/trace/recorder.h"

namespace warpwalk::analysis {

BreakpointSearch::BlockRecording::BlockRecording(Trace empty, uint64_t linear)
    : trace(std::move(empty)), writer(trace, kRecordingBytes / 2), block(linear) {}

BreakpointSearch::BreakpointSearch(std::shared_ptr<const lang::Program> program,
                                   machine::RunOptions options, Query query)
    : program_(std::move(program)), options_(std::move(options)), query_(std::move(query)) {
  options_.host_steps = query_.every_host_line || query_.breakpoints->reached_by_host();
  start();
}

void BreakpointSearch::start() {
  launches_ = 0;
  visits_.clear();
  slots_.clear();
  launch_.reset();
  if (query_.in_view != nullptr) {
    machine_.emplace(program_, options_, std::vector<Observer*>{this}, *query_.in_view->start);
  } else {
    machine_.emplace(program_, options_, std::vector<Observer*>{this});
  }
}

bool BreakpointSearch::run(uint64_t steps) {
  constexpr uint64_t kSlice = 100'000;
  for (; steps > 0 && !stopped_; steps -= std::min(steps, kSlice)) {
    if (machine_->run(std::min(steps, kSlice)) && !settled()) continue;
    if (!found_ || !rough()) return false;
    target_ = std::exchange(found_, std::nullopt);
    start();
  }
  return !stopped_;
}

// Whether nothing that is still to come can be nearer.
bool BreakpointSearch::settled() const {
  // The host may run while a launch waits, and that launch's blocks still count as earlier.
  if (forward())
    return found_ && (launch_ == nullptr || (options_.schedule == 0 && !found_->point.on_host()));
  const RunPoint last = target_ ? target_->point : query_.from;
  if (launches_ != last.launches) return launches_ > last.launches;
  return launch_ == nullptr && 2 * progress().steps > last.tick;
}

bool BreakpointSearch::wanted(RunPoint point) const {
  const auto precedes = [&](RunPoint a, RunPoint b) { return forward() ? a < b : b < a; };
  if (target_ && (point.launches != target_->point.launches || point.tick != target_->point.tick))
    return false;
  return precedes(query_.from, point) && (!found_ || precedes(point, found_->point));
}

bool BreakpointSearch::wanted(uint64_t block) const {
  if (query_.in_view != nullptr && query_.in_view->block(block) != nullptr) return false;
  if (rough() && found_ && found_->point.launches == launches_) return false;
  return wanted(RunPoint{launches_, 0, block});
}

void BreakpointSearch::on_host_step(const machine::HostStep& step) {
  const RunPoint now{launches_, 2 * progress().steps + (step.returns ? 1 : 0)};
  if (!visits_.empty() && visits_.back().statement.depth == step.depth) {
    Visit& visit = visits_.back();
    test(visit, now);
    if (step.returns && program_->code[step.pc].op == lang::Op::Call) return;
    const BreakpointTable& breakpoints = *query_.breakpoints;
    if (!step.returns && step.pc > visit.statement.pc &&
        breakpoints.line_of(step.pc) == breakpoints.line_of(visit.statement.pc)) {
      visit.statement = step;
      visit.tested = false;
      return;
    }
    leave_line(now);
  }
  if (!step.returns) visits_.push_back({step, std::nullopt});
}

// The visit's latest statement is over.
void BreakpointSearch::test(Visit& visit, RunPoint now) const {
  const lang::Pc pc = visit.statement.pc;
  if (std::exchange(visit.tested, true)) return;
  if (!query_.every_host_line && !query_.breakpoints->covers(pc)) return;
  if (target_ ? now.tick != target_->read_at : !wanted(now)) return;
  const auto lookup = [&](const std::string& name) -> std::optional<Number> {
    const std::vector<VariableValue> named = host_variables(*machine_, visit.statement, name);
    return named.empty() ? std::nullopt : named.front().number;
  };
  const std::optional<uint32_t> line = query_.every_host_line
                                           ? query_.breakpoints->line_of(pc)
                                           : query_.breakpoints->catches(pc, lookup);
  if (!line) return;
  visit.hit = {.file = program_->functions[program_->origins[pc].function].span.file,
               .line = *line};
  visit.hit->read_at = now.tick;
  if (!rough()) visit.hit->variables = host_variables(*machine_, visit.statement);
}

void BreakpointSearch::leave_line(RunPoint now) {
  if (std::optional<Hit>& hit = visits_.back().hit; hit && wanted(now)) {
    hit->point = now;
    found_ = std::move(hit);
  }
  visits_.pop_back();
}

void BreakpointSearch::on_end(const machine::Ending& /*ending*/) {
  const RunPoint now{launches_, RunPoint::tick_after(progress().steps)};
  for (; !visits_.empty(); leave_line(now)) {
    test(visits_.back(), now);
    if (std::optional<Hit>& hit = visits_.back().hit) hit->last = true;
  }
}

void BreakpointSearch::on_launch_begin(const machine::Launch& launch) {
  on_launch_end(launch, {});  // a parent that waits for its children is searched up to there
  launches_ = launch.index + 1;
  const bool ahead =
      wanted(RunPoint{launches_, 0, 0}) || wanted(RunPoint{launches_, 0, UINT64_MAX});
  if (!ahead || !query_.breakpoints->reached_from(launch.kernel)) return;
  launch_ = query_.in_view != nullptr ? query_.in_view->start
                                      : std::make_shared<machine::Snapshot>(machine_->snapshot());
  table_.emplace(*program_, launch_->launch, launch_->memory, std::vector<Array>{});
}

// A launch that faults, or never ends, leaves blocks unfinished.
void BreakpointSearch::on_launch_end(const machine::Launch& /*launch*/,
                                     std::span<const machine::SiteCounts> /*counts*/) {
  for (std::unique_ptr<BlockRecording>& recording : slots_) search_block(std::move(recording));
  launch_.reset();
}

unsigned BreakpointSearch::interests(const machine::Block& block) const {
  return launch_ != nullptr && wanted(block.linear) ? kAccesses | kSteps : 0;
}

void BreakpointSearch::on_block_begin(const machine::Block& block) {
  if (block.slot >= slots_.size()) slots_.resize(block.slot + 1);
  if (interests(block) == 0) return;
  slots_[block.slot] = std::make_unique<BlockRecording>(Trace(program_, launch_), block.linear);
  slots_[block.slot]->writer.begin(block);
}

void BreakpointSearch::on_block_end(const machine::Block& block) {
  search_block(std::move(slots_[block.slot]));
}

void BreakpointSearch::search_block(std::unique_ptr<BlockRecording> recording) {
  if (recording == nullptr || !wanted(recording->block)) return;
  recording->trace.arrays = table_->arrays();
  recording->trace.index_touches();
  overflowed_ |= recording->writer.overflowed();
  if (meets_breakpoint(recording->trace, *query_.breakpoints))
    found_ = {.point = {launches_, 0, recording->block}};
}

TraceWriter* BreakpointSearch::writer_of(const machine::Actor& actor) const {
  BlockRecording* recording = slots_[actor.warp->block->slot].get();
  return recording != nullptr ? &recording->writer : nullptr;
}

void BreakpointSearch::on_access(const machine::Access& access) {
  TraceWriter* writer = writer_of(access.actor);
  if (writer == nullptr) return;
  if (const std::optional<Request> request = table_->request_for(access))
    writer->request(access.actor, *request, &access);
}

void BreakpointSearch::on_step(const machine::Step& step) {
  if (TraceWriter* writer = writer_of(step.actor)) writer->step(step);
}

void BreakpointSearch::on_arrival(const machine::Actor& actor) {
  if (TraceWriter* writer = writer_of(actor)) writer->arrival(actor);
}

}  // namespace warpwalk::analysis
