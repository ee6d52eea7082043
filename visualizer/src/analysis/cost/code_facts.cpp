#include "analysis/cost/code_facts.h"

#include <algorithm>

namespace warpwalk::analysis::cost {
namespace {

using lang::Op;

constexpr float kLongestPredicated = 8;  // instructions

// On average: most arithmetic on indices is folded into addresses, or done once for many.
float instructions_left_of(const lang::Instruction& code) {
  constexpr float kOfIndexing = 0.4F;
  if (code.op == Op::Load || code.op == Op::Store || code.op == Op::CallNative) return 1;
  if (!lang::is_arithmetic(code.op)) return 0;
  return lang::is_float(code.type) ? 1 : kOfIndexing;
}

// Whether a loop's test reads what the register held before. It may use the same one for a
// temporary.
bool is_tested(const lang::Program& program, lang::Pc foot, lang::Operand variable) {
  for (lang::Pc pc = program.statement_at(foot).begin; pc <= foot; ++pc) {
    const lang::Instruction& code = program.code[pc];
    if (code.a == variable || code.b == variable) return true;
    if (code.dst == variable) break;
  }
  return false;
}

// The arithmetic that gives a variable its next value from its last, or else the assignment itself
// as a Move. `i += blockDim.x` converts `i` on the way there and back.
lang::Instruction step_behind(const lang::Program& program, lang::Pc assignment) {
  const lang::Operand variable = program.code[assignment].dst;
  const lang::Pc begin = program.statement_at(assignment).begin;
  const auto source_of = [&](lang::Operand operand, lang::Pc& pc) {
    for (lang::Pc at = pc; at-- > begin;) {
      const lang::Instruction& code = program.code[at];
      if (code.dst != operand) continue;
      pc = at;
      if (code.op != Op::Convert && code.op != Op::Move) break;
      operand = code.a;
    }
    return operand;
  };
  lang::Pc pc = assignment + 1;
  source_of(variable, pc);
  const lang::Instruction& step = program.code[pc];
  return source_of(step.a, pc) == variable ? step : lang::Instruction{};
}

}  // namespace

const CodeFacts::Loop& CodeFacts::loop_at(lang::Pc foot) {
  const auto [entry, is_new] = loops_.try_emplace(foot);
  Loop& loop = entry->second;
  if (!is_new) return loop;
  const lang::Instruction& test = program_.code[foot];
  int steps = 0;
  for (lang::Pc pc = test.imm; pc < foot; ++pc) {
    const lang::Instruction& code = program_.code[pc];
    if (code.dst == lang::kNone || program_.origins[pc].variable == lang::kNone) continue;
    if (std::ranges::count(loop.variables, code.dst) == 0) loop.variables.push_back(code.dst);
    if (!is_tested(program_, foot, code.dst)) continue;
    const lang::Instruction step = step_behind(program_, pc);
    steps += step.op == Op::Add || step.op == Op::Sub || step.op == Op::Index ? 1 : 2;
    loop.may_wrap = !lang::is_signed(step.type) && !lang::is_constant(step.b);
  }
  loop.counted = steps == 1 && test.op == Op::Branch && !lang::is_float(test.type);
  return loop;
}

const CodeFacts::Call& CodeFacts::call_at(lang::Pc pc) {
  Call& call = calls_[pc];
  if (call.recipe != nullptr) return call;
  const lang::Call& written = program_.calls[program_.code[pc].imm];
  if (written.callee >= bindings_.size()) bindings_ = machine::bind_natives(program_);
  const machine::Binding& binding = bindings_[written.callee];
  const bool has_arguments = !written.arguments.empty();
  const lang::Scalar type = has_arguments ? written.arguments[0].scalar : lang::Scalar::I32;
  return call = {.recipe = &recipe_of_call(program_.natives[written.callee], type, inlined_at(pc)),
                 .builtin = binding.builtin,
                 .flops = binding.native->flops,
                 .of_floats = has_arguments && lang::is_float(written.arguments.back().scalar)};
}

const CodeFacts::Predicated* CodeFacts::predicated_at(lang::Pc branch) {
  const auto [entry, is_new] = predicated_.try_emplace(branch);
  std::optional<Predicated>& known = entry->second;
  if (!is_new) return known ? &*known : nullptr;
  Predicated body;
  for (lang::Pc pc = branch + 1; pc < program_.code[branch].imm; ++pc) {
    const lang::Instruction& code = program_.code[pc];
    const bool calls =
        code.op == Op::Call || (code.op == Op::CallNative && call_at(pc).recipe->instructions > 1);
    if (calls || (lang::is_jump(code.op) && code.imm <= pc)) return nullptr;
    if (code.op == Op::Load || code.op == Op::Store) ++body.accesses;
    body.recipe.instructions += instructions_left_of(code);
    if (body.recipe.instructions > kLongestPredicated) return nullptr;
  }
  return &known.emplace(body);
}

std::string_view CodeFacts::inlined_at(lang::Pc pc) const {
  const uint32_t inlined = program_.origins[pc].inlined;
  return inlined == lang::kNone ? std::string_view() : program_.inlined[inlined];
}

}  // namespace warpwalk::analysis::cost
