// Merges the warps' statements into moments.
#include "analysis/trace/timeline.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "machine/replay.h"

namespace warpwalk::analysis {
namespace {

// Walks some blocks' warps in step. As the machine does with lanes, it always advances those that
// are furthest behind, so warps that parted come together again.
class Lockstep {
 public:
  Lockstep(const Trace& trace, std::span<const BlockTrace> blocks)
      : trace_(trace), blocks_(blocks), done_(trace.warps.size()) {}

  // Empty once all are finished.
  Moment advance() {
    Moment moment;
    for (const BlockTrace& block : blocks_) offer(block, moment);
    for (const StatementId id : moment.statements) ++done_[trace_.statements[id].warp];
    return moment;
  }

 private:
  [[nodiscard]] const Statement* next(uint32_t warp) const {
    const std::vector<StatementId>& statements = trace_.warps[warp].statements;
    return done_[warp] < statements.size() ? &trace_.statements[statements[done_[warp]]] : nullptr;
  }

  static bool behind(const Statement& a, const Statement& b) {
    return a.depth != b.depth ? a.depth > b.depth : a.pc < b.pc;
  }

  void offer(const BlockTrace& block, Moment& moment) const {
    const uint32_t end = block.first_warp + block.warps;
    uint32_t phase = UINT32_MAX;
    for (uint32_t warp = block.first_warp; warp < end; ++warp) {
      if (const Statement* statement = next(warp)) phase = std::min(phase, statement->phase);
    }
    for (uint32_t warp = block.first_warp; warp < end; ++warp) {
      const Statement* statement = next(warp);
      if (statement == nullptr || statement->phase != phase) continue;
      if (!moment.statements.empty()) {
        const Statement& chosen = trace_.statements[moment.statements.front()];
        if (behind(chosen, *statement)) continue;
        if (behind(*statement, chosen)) moment.statements.clear();
      }
      moment.statements.push_back(trace_.warps[warp].statements[done_[warp]]);
    }
  }

  const Trace& trace_;
  std::span<const BlockTrace> blocks_;
  std::vector<uint32_t> done_;
};

std::vector<Moment> arrange(const Trace& trace, const Pacing& pacing) {
  std::vector<Moment> moments;
  if (pacing.order == Pacing::Order::Actual) {
    for (StatementId id = 0; id < trace.statements.size(); ++id) moments.push_back({{id}});
    return moments;
  }
  for (std::span<const BlockTrace> left = trace.blocks; !left.empty();) {
    const size_t limit = pacing.blocks_at_once == 0 ? left.size() : pacing.blocks_at_once;
    const size_t wave = std::min(limit, left.size());
    Lockstep lockstep(trace, left.first(wave));
    for (Moment next = lockstep.advance(); !next.statements.empty(); next = lockstep.advance()) {
      moments.push_back(std::move(next));
    }
    left = left.subspan(wave);
  }
  return moments;
}

bool moves_data(const Trace& trace, const Moment& moment) {
  return std::ranges::any_of(moment.statements, [&](StatementId id) {
    const Statement& statement = trace.statements[id];
    return !statement.requests.empty() || statement.shuffle != lang::kNone ||
           statement.kind == Statement::Kind::Barrier;
  });
}

}  // namespace

Timeline::Timeline(const Trace& trace, Pacing pacing)
    : trace_(&trace),
      pacing_(pacing),
      moment_of_(trace.statements.size()),
      exits_(trace.warps.size()) {
  const bool skip_quiet = pacing.memory_only && !trace.requests.empty();
  for (Moment& moment : arrange(trace, pacing)) {
    // A skipped statement takes effect with the next moment that is kept.
    for (const StatementId id : moment.statements) moment_of_[id] = duration();
    if (!skip_quiet || moves_data(trace, moment)) moments_.push_back(std::move(moment));
  }
  for (StatementId id = 0; id < trace.statements.size(); ++id) {
    moment_of_[id] = std::min(moment_of_[id], duration() - 1);
    if (trace.statements[id].exited != 0) exits_[trace.statements[id].warp].push_back(id);
  }
}

Instant Timeline::at(double time) const {
  if (!(time > 0) || moments_.empty()) return {};
  time = std::min<double>(time, duration());
  const double end = std::ceil(time);
  return {static_cast<uint32_t>(end) - 1, static_cast<float>(1 - (end - time))};
}

const Statement& Timeline::statement_at(uint32_t moment) const {
  return trace_->statements[moments_[moment].statements.front()];
}

uint32_t Timeline::moment_of(Touch touch) const {
  return moment_of_[trace_->requests[touch.request].statement];
}

std::span<const StatementId> Timeline::begun(const WarpTrace& warp, double time) const {
  const auto end = std::ranges::partition_point(
      warp.statements, [&](StatementId id) { return moment_of_[id] < time; });
  return {warp.statements.begin(), end};
}

const Statement* Timeline::latest(const WarpTrace& warp, double time, LaneMask lanes) const {
  const std::span<const StatementId> past = begun(warp, time);
  for (auto id = past.rbegin(); id != past.rend(); ++id) {
    if ((trace_->statements[*id].lanes & lanes) != 0) return &trace_->statements[*id];
  }
  return nullptr;
}

LaneMask Timeline::exited(const WarpTrace& warp, double time) const {
  LaneMask lanes = 0;
  for (const StatementId id : exits_[&warp - trace_->warps.data()]) {
    if (moment_of_[id] + 1 <= time) lanes |= trace_->statements[id].exited;
  }
  return lanes;
}

LaneMask Timeline::waiting(const WarpTrace& warp, double time) const {
  const std::span<const StatementId> past = begun(warp, time);
  if (past.empty() || trace_->block(warp.block)->barriers == 0) return 0;
  const uint32_t phase = trace_->statements[past.back()].phase;
  LaneMask unseen = warp.present;
  LaneMask lanes = 0;
  for (auto id = past.rbegin(); id != past.rend() && unseen != 0; ++id) {
    const Statement& statement = trace_->statements[*id];
    if (statement.phase != phase) break;
    if (statement.kind == Statement::Kind::Barrier) lanes |= statement.lanes & unseen;
    unseen &= ~statement.lanes;
  }
  return lanes;
}

std::optional<Touch> Timeline::last_touch(const Cell& cell, double time, bool loads) const {
  std::optional<Touch> last;
  for (const Touch touch : trace_->touches(cell)) {
    const Request& request = trace_->requests[touch.request];
    if ((request.kind == AccessKind::Load && !loads) || request.outside) continue;
    const uint32_t moment = moment_of(touch);
    if (moment + 1 <= time && (!last || moment >= moment_of(*last))) last = touch;
  }
  return last;
}

// What the host or a copy wrote while the launch waited shows when a thread reads it.
std::optional<Number> Timeline::value(const Cell& cell, double time) const {
  const bool written_from_outside =
      !trace_->start->inputs->patches().empty() && !trace_->arrays[cell.array].shared();
  const std::optional<Touch> last = last_touch(cell, time, written_from_outside);
  return last ? trace_->value(*last, cell) : trace_->first_value(cell);
}

}  // namespace warpwalk::analysis
