// Following the host line by line, and recording and searching one block at a time.
#include "analysis/trace/scout.h"

#include <algorithm>
#include <utility>

#include "analysis/trace/host_variables.h"
#include "analysis/trace/recorder.h"

namespace warpwalk::analysis {

Scout::Notes::Notes(Trace empty, uint64_t linear)
    : trace(std::move(empty)), scribe(trace, kRecordingBytes / 2), block(linear) {}

Scout::Scout(std::shared_ptr<const lang::Program> program, machine::RunOptions options,
             Search search)
    : program_(std::move(program)), options_(std::move(options)), search_(std::move(search)) {
  options_.host_steps = search_.every_host_line || search_.traps->reached_from(program_->entry);
  start();
}

void Scout::start() {
  launches_ = 0;
  visits_.clear();
  slots_.clear();
  launch_.reset();
  if (search_.in_view != nullptr) {
    machine_.emplace(program_, options_, std::vector<Observer*>{this}, *search_.in_view->start);
  } else {
    machine_.emplace(program_, options_, std::vector<Observer*>{this});
  }
}

bool Scout::run(uint64_t steps) {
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
bool Scout::settled() const {
  // The host may run while a launch waits, and that launch's blocks still count as earlier.
  if (forward())
    return found_ && (launch_ == nullptr || (options_.schedule == 0 && !found_->point.on_host()));
  const RunPoint last = target_ ? target_->point : search_.from;
  if (launches_ != last.launches) return launches_ > last.launches;
  return launch_ == nullptr && 2 * progress().steps > last.tick;
}

bool Scout::wanted(RunPoint point) const {
  const auto precedes = [&](RunPoint a, RunPoint b) { return forward() ? a < b : b < a; };
  if (target_ && (point.launches != target_->point.launches || point.tick != target_->point.tick))
    return false;
  return precedes(search_.from, point) && (!found_ || precedes(point, found_->point));
}

bool Scout::wanted(uint64_t block) const {
  if (search_.in_view != nullptr && search_.in_view->block(block) != nullptr) return false;
  if (rough() && found_ && found_->point.launches == launches_) return false;
  return wanted(RunPoint{launches_, 0, block});
}

void Scout::on_host_step(const machine::HostStep& step) {
  const RunPoint now{launches_, 2 * progress().steps + (step.returns ? 1 : 0)};
  if (!visits_.empty() && visits_.back().statement.depth == step.depth) {
    Visit& visit = visits_.back();
    test(visit, now);
    if (step.returns && program_->code[step.pc].op == lang::Op::Call) return;
    const Traps& traps = *search_.traps;
    if (!step.returns && step.pc > visit.statement.pc &&
        traps.line_of(step.pc) == traps.line_of(visit.statement.pc)) {
      visit.statement = step;
      visit.tested = false;
      return;
    }
    leave_line(now);
  }
  if (!step.returns) visits_.push_back({step, std::nullopt});
}

// The visit's latest statement is over.
void Scout::test(Visit& visit, RunPoint now) const {
  const lang::Pc pc = visit.statement.pc;
  if (std::exchange(visit.tested, true)) return;
  if (!search_.every_host_line && !search_.traps->covers(pc)) return;
  if (target_ ? now.tick != target_->read_at : !wanted(now)) return;
  const auto lookup = [&](const std::string& name) -> std::optional<Number> {
    const std::vector<Reading> named = host_variables(*machine_, visit.statement, name);
    return named.empty() ? std::nullopt : named.front().number;
  };
  const std::optional<uint32_t> line =
      search_.every_host_line ? search_.traps->line_of(pc) : search_.traps->catches(pc, lookup);
  if (!line) return;
  visit.hit = {.file = program_->functions[program_->origins[pc].function].span.file,
               .line = *line};
  visit.hit->read_at = now.tick;
  if (!rough()) visit.hit->variables = host_variables(*machine_, visit.statement);
}

void Scout::leave_line(RunPoint now) {
  if (std::optional<Hit>& hit = visits_.back().hit; hit && wanted(now)) {
    hit->point = now;
    found_ = std::move(hit);
  }
  visits_.pop_back();
}

void Scout::on_end(const machine::Ending& /*ending*/) {
  const RunPoint now{launches_, RunPoint::tick_after(progress().steps)};
  for (; !visits_.empty(); leave_line(now)) {
    test(visits_.back(), now);
    if (std::optional<Hit>& hit = visits_.back().hit) hit->last = true;
  }
}

void Scout::on_launch_begin(const machine::Launch& launch) {
  launches_ = launch.index + 1;
  const bool ahead =
      wanted(RunPoint{launches_, 0, 0}) || wanted(RunPoint{launches_, 0, UINT64_MAX});
  if (!ahead || !search_.traps->reached_from(launch.kernel)) return;
  launch_ = search_.in_view != nullptr ? search_.in_view->start
                                       : std::make_shared<machine::Snapshot>(machine_->snapshot());
  table_.emplace(*program_, *launch_, std::vector<Array>{});
}

// A launch that faults, or never ends, leaves blocks unfinished.
void Scout::on_launch_end(const machine::Launch& /*launch*/,
                          std::span<const machine::SiteCounts> /*counts*/) {
  for (std::unique_ptr<Notes>& notes : slots_) search_block(std::move(notes));
  launch_.reset();
}

unsigned Scout::interests(const machine::Block& block) const {
  return launch_ != nullptr && wanted(block.linear) ? kAccesses | kSteps : 0;
}

void Scout::on_block_begin(const machine::Block& block) {
  if (block.slot >= slots_.size()) slots_.resize(block.slot + 1);
  if (interests(block) == 0) return;
  slots_[block.slot] = std::make_unique<Notes>(Trace(program_, launch_), block.linear);
  slots_[block.slot]->scribe.begin(block);
}

void Scout::on_block_end(const machine::Block& block) {
  search_block(std::move(slots_[block.slot]));
}

void Scout::search_block(std::unique_ptr<Notes> notes) {
  if (notes == nullptr || !wanted(notes->block)) return;
  notes->trace.arrays = table_->arrays();
  notes->trace.index_touches();
  overflowed_ |= notes->scribe.overflowed();
  if (meets_breakpoint(notes->trace, *search_.traps))
    found_ = {.point = {launches_, 0, notes->block}};
}

Scribe& Scout::scribe_of(const machine::Actor& actor) const {
  return slots_[actor.warp->block->slot]->scribe;
}

void Scout::on_access(const machine::Access& access) {
  if (const std::optional<Request> request = table_->request_for(access))
    scribe_of(access.actor).request(access.actor, *request, &access);
}

void Scout::on_step(const machine::Step& step) { scribe_of(step.actor).step(step); }

void Scout::on_arrival(const machine::Actor& actor) { scribe_of(actor).arrival(actor); }

}  // namespace warpwalk::analysis
