// Follows a loaded value through the code, a little way.
#include "analysis/races/load_use.h"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "machine/warp/builtins.h"

namespace warpwalk::analysis {
namespace {

using lang::Op;
using lang::Pc;

constexpr Pc kGuessLookAhead = 48;  // instructions
constexpr size_t kMaxFlowSteps = 1024;

bool is_call(const lang::Instruction& code) {
  return code.op == Op::Call || code.op == Op::CallNative;
}

bool reads_operand(const lang::Program& program, const lang::Instruction& code,
                   lang::Operand operand) {
  if (!is_call(code)) return code.a == operand || code.b == operand;
  return std::ranges::any_of(program.calls[code.imm].arguments,
                             [&](const lang::Argument& given) { return given.operand == operand; });
}

// Every place that a value can reach: through branches, variables in memory, and returns.
class ValueFlow {
 public:
  ValueFlow(const lang::Program& program, Pc load) : program_(program), load_(load) {
    made_by(load);
  }

  LoadUse follow() {
    for (size_t next = 0; next < holders_.size() && !use_.spins; ++next) {
      const auto [pc, holder] = holders_[next];
      step(pc, holder);
    }
    // To test a counter on the way to adding to it is not to wait for it.
    return is_written_back_ && !use_.spins ? LoadUse() : use_;
  }
  [[nodiscard]] bool is_held(Pc pc, lang::Operand operand) const {
    return std::ranges::find(holders_, std::pair(pc, operand)) != holders_.end();
  }

 private:
  [[nodiscard]] const lang::Function& function_of(Pc pc) const {
    return program_.functions[program_.origins[pc].function];
  }

  void reach(Pc pc, lang::Operand holder) {
    if (holder != lang::kNone && holders_.size() < kMaxFlowSteps && !is_held(pc, holder)) {
      holders_.emplace_back(pc, holder);
    }
  }
  void made_by(Pc pc) { reach(pc + 1, program_.code[pc].dst); }

  void step(Pc pc, lang::Operand holder) {
    const lang::Instruction& code = program_.code[pc];
    if (reads_operand(program_, code, holder)) {
      if (code.op == Op::Branch) {
        decides(pc);
      } else if (code.op == Op::Return) {
        returns_from(program_.origins[pc].function);
      } else if (code.op == Op::Store) {
        if (code.b == holder) is_stored_by(pc);
      } else if (code.op != Op::Load) {
        made_by(pc);
      }
    }
    if (code.op == Op::Return || code.dst == holder) return;
    if (lang::is_jump(code.op)) reach(code.imm, holder);
    if (code.op != Op::Jump) reach(pc + 1, holder);
  }

  void decides(Pc branch) {
    use_.polls = true;
    use_.spins = tests_a_loop(branch);
    // As in `if (*flag) done = true`.
    for (Pc pc = branch + 1; pc < program_.code[branch].imm; ++pc) {
      if (program_.code[pc].op == Op::Move && lang::is_constant(program_.code[pc].a)) made_by(pc);
    }
  }

  void returns_from(uint32_t function) {
    for (Pc pc = 0; pc < program_.code.size(); ++pc) {
      const lang::Instruction& code = program_.code[pc];
      if (code.op == Op::Call && program_.calls[code.imm].callee == function) made_by(pc);
    }
  }

  void is_stored_by(Pc store) {
    if ((program_.code[store].flags & lang::kVolatile) != 0) {
      is_written_back_ |=
          program_.same_expression(program_.origins[store].span, program_.origins[load_].span);
      return;
    }
    const auto root = [&](Pc pc) { return program_.origins[pc].array; };
    for (Pc pc = function_of(store).begin; pc < function_of(store).end; ++pc) {
      if (program_.code[pc].op == Op::Load && program_.same_expression(root(pc), root(store)))
        made_by(pc);
    }
  }

  // A loop is tested at its foot, and by a copy of that test before it begins.
  [[nodiscard]] bool tests_a_loop(Pc branch) const {
    for (Pc pc = branch; pc < function_of(branch).end; ++pc) {
      if (program_.code[pc].op == Op::Branch &&
          program_.origins[pc].span == program_.origins[branch].span && can_end_a_loop(pc)) {
        return true;
      }
    }
    return false;
  }

  // Whether the branch closes a loop, leaves it, or stands before a `break` or a `return` in it.
  [[nodiscard]] bool can_end_a_loop(Pc branch) const {
    Pc farthest = 0;
    for (Pc pc = branch; pc < function_of(branch).end; ++pc) {
      const lang::Instruction& code = program_.code[pc];
      if (code.op == Op::Return) farthest = lang::kNone;
      if (!lang::is_jump(code.op)) continue;
      if (code.imm <= branch) return pc == branch || farthest > pc;
      farthest = std::max(farthest, code.imm);
    }
    return false;
  }

  const lang::Program& program_;
  Pc load_;
  std::vector<std::pair<Pc, lang::Operand>> holders_;  // before this instruction, this register
  LoadUse use_;
  bool is_written_back_ = false;
};

}  // namespace

LoadUse use_of_load(const lang::Program& program, Pc load) {
  return ValueFlow(program, load).follow();
}

bool feeds(const lang::Program& program, Pc load, Pc store) {
  ValueFlow flow(program, load);
  flow.follow();
  return flow.is_held(store, program.code[store].b);
}

// The atomic comes soon after the load, so the code's written order is enough.
bool is_a_guess(const lang::Program& program, Pc load) {
  const uint32_t function = program.origins[load].function;
  if (function == lang::kNone || program.code[load].dst == lang::kNone) return false;
  std::vector<lang::Operand> holders = {program.code[load].dst};
  bool tested = false;
  const Pc end = std::min(program.functions[function].end, load + kGuessLookAhead);
  for (Pc pc = load + 1; pc < end; ++pc) {
    const lang::Instruction& next = program.code[pc];
    const bool derived = std::ranges::any_of(
        holders, [&](lang::Operand holder) { return reads_operand(program, next, holder); });
    const std::string_view name = program.builtin_at(pc);
    if ((derived || tested) && machine::has_trait(name, machine::WarpBuiltin::kCompares))
      return true;
    if (tested && machine::has_trait(name, machine::WarpBuiltin::kKeepsBest)) return true;
    tested |= derived && (next.op == Op::Branch || next.op == Op::Return);
    std::erase(holders, next.dst);
    if (derived && next.op != Op::Load && next.dst != lang::kNone) holders.push_back(next.dst);
  }
  return false;
}

}  // namespace warpwalk::analysis
