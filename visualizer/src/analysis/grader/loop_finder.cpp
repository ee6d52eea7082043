// A loop is a jump backwards. In a kernel its rounds are counted; on the host, the run stopped in
// it.
#include "analysis/grader/loop_finder.h"

#include "analysis/grader/submission.h"
#include "machine/machine.h"

namespace warpwalk::analysis {

bool LoopFinder::closes_loop(lang::Pc pc) const {
  const lang::Program& program = machine_->program();
  const lang::Instruction& instruction = program.code[pc];
  return lang::is_jump(instruction.op) && instruction.imm <= pc &&
         is_in_answer(program.origins[pc].span, program.sources);
}

std::optional<lang::Pc> LoopFinder::loop_around(lang::Pc site) const {
  const lang::Program& program = machine_->program();
  for (lang::Pc pc = site; pc < program.functions[program.origins[site].function].end; ++pc) {
    if (closes_loop(pc) && program.code[pc].imm <= site) return pc;
  }
  return std::nullopt;
}

// The loops inside an endless one go round even more often than it does, and those around it
// hardly at all. So it is the one with the fewest rounds among those that have a great many.
void LoopFinder::on_launch_end(const machine::Launch& launch,
                               std::span<const machine::SiteCounts> counts) {
  constexpr uint64_t kManyRounds = 5000;
  if (!machine_->ending()) return;
  cut_launch_ = launch.site;
  uint64_t fewest = UINT64_MAX;
  for (const machine::SiteCounts& count : counts) {
    if (count.instructions < kManyRounds || count.instructions >= fewest) continue;
    if (!closes_loop(count.site)) continue;
    fewest = count.instructions;
    kernel_loop_ = count.site;
  }
}

void LoopFinder::on_end(const machine::Ending& ending) {
  if (ending.kind != machine::Ending::Kind::Limit) return;
  std::optional<lang::Pc> loop = kernel_loop_;
  if (!loop) loop = loop_around(ending.site);
  if (!loop && cut_launch_) loop = loop_around(*cut_launch_);
  if (!loop) return;
  found_ = finding_at(machine_->program().origins[*loop].span, FindingKind::Limit,
                      msg("grader-endless-loop"));
}

}  // namespace warpwalk::analysis
