#include "lang/flow/control_flow.h"

namespace warpwalk::lang::flow {
namespace {

uint64_t scrambled(uint64_t number) {
  number = (number + 1) * 0x9E3779B97F4A7C15;
  return (number ^ (number >> 29)) * 0xBF58476D1CE4E5B9;
}

}  // namespace

ControlFlow::ControlFlow(const Program& program, const Function& function)
    : begin_(function.begin),
      back_edges_(function.end - begin_, kNone),
      regions_(function.end - begin_ + 1) {
  for (Pc pc = begin_; pc < function.end; ++pc) {
    const Instruction& code = program.code[pc];
    if (!is_jump(code.op) && code.op != Op::Return) continue;
    const Pc target = code.op == Op::Return ? function.end : code.imm;
    if (target <= pc) back_edges_[target - begin_] = pc;
    ++jumps_;
    // The jump's mark starts at one end of the code that it spans, and cancels at the other.
    regions_[pc + 1 - begin_] ^= scrambled(pc);
    regions_[target - begin_] ^= scrambled(pc);
  }
  for (size_t index = 1; index < regions_.size(); ++index) regions_[index] ^= regions_[index - 1];
}

}  // namespace warpwalk::lang::flow
