#include "analysis/cost/loop_cutter.h"

#include <utility>

namespace warpwalk::analysis::cost {

double LoopCutter::follow(Warp& warp, const machine::Step& step) {
  const std::vector<lang::Instruction>& code = facts_.program().code;
  at_cut_ = false;
  while (!warp.loops.empty()) {
    const Warp::Loop& loop = warp.loops.back();
    const bool between = step.pc >= code[loop.foot].imm && step.pc <= loop.foot;
    if (step.depth > loop.depth || (step.depth == loop.depth && between)) break;
    warp.weight = loop.outer_weight;
    warp.loops.pop_back();
  }
  const double weight = warp.weight;
  ++warp.steps;
  const lang::Instruction& instruction = code[step.pc];
  if (step.taken != 0 && instruction.op == lang::Op::Branch && instruction.imm <= step.pc &&
      weight != 0 && facts_.loop_at(step.pc).counted)
    end_lap(warp, step);
  return weight;
}

void LoopCutter::end_lap(Warp& warp, const machine::Step& step) {
  const int64_t gap = gap_at(step);
  if (warp.loops.empty() || warp.loops.back().foot != step.pc ||
      warp.loops.back().depth != step.depth)
    warp.loops.push_back({step.pc, step.depth, 0, warp.steps, gap, warp.weight});
  Warp::Loop& loop = warp.loops.back();
  ++loop.laps;
  const int64_t pace = static_cast<int64_t>(uint64_t(std::exchange(loop.gap, gap)) - gap);
  const double left = pace == 0 ? 0 : static_cast<double>(gap) / static_cast<double>(pace);

  if (warp.steps - loop.began > quota_ && left > 2 * static_cast<double>(loop.laps))
    laps_kept_.try_emplace(step.pc, 2 * loop.laps);
  const auto kept = laps_kept_.find(step.pc);
  if (kept == laps_kept_.end() || 2 * loop.laps < kept->second) return;
  if (loop.laps >= kept->second) {
    at_cut_ = loop.weighted;
    if (at_cut_) warp.weight = 0;
  } else if (const auto standing = static_cast<double>(kept->second - loop.laps);
             !loop.weighted && left > standing) {
    loop.weighted = true;
    warp.weight = loop.outer_weight * left / standing;
  }
}

int64_t LoopCutter::gap_at(const machine::Step& step) const {
  const lang::Program& program = facts_.program();
  const lang::Instruction& test = program.code[step.pc];
  const bool wide = lang::size_of(test.type) == 8;
  const auto value_of = [&](lang::Operand operand) -> uint64_t {
    if (lang::is_constant(operand)) return program.constants[operand - lang::kConstant];
    const machine::Value& value = step.registers[step.base + operand].value;
    const uint32_t lane = machine::first_lane(step.taken);
    return wide ? value.get<uint64_t>(lane) : value.get<uint32_t>(lane);
  };
  const uint64_t gap = value_of(test.b) - value_of(test.a);
  return wide ? static_cast<int64_t>(gap) : static_cast<int32_t>(gap);
}

}  // namespace warpwalk::analysis::cost
