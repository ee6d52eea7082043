#include "analysis/cost/steering.h"

#include <algorithm>
#include <vector>

namespace warpwalk::analysis::cost {
namespace {

using lang::Op;

// Follows loaded values through a function, in the order of its code. A float that only chooses
// between two ways, as in a maximum, changes the cost too little to count.
bool is_steered(const lang::Program& program, const lang::Function& function) {
  std::vector<bool> loaded(function.registers);
  const auto is_loaded = [&](lang::Operand operand) {
    return operand < loaded.size() && loaded[operand];
  };
  for (lang::Pc pc = function.begin; pc < function.end; ++pc) {
    const lang::Instruction& code = program.code[pc];
    bool from_data = is_loaded(code.a) || is_loaded(code.b);
    if (code.op == Op::Index && is_loaded(code.b)) return true;
    if (code.op == Op::Branch && from_data && (code.imm <= pc || !lang::is_float(code.type)))
      return true;
    if (code.op == Op::Load)
      from_data = code.type != lang::Scalar::U64;  // which is mostly a pointer
    if (code.op == Op::Compare && lang::is_float(code.type)) from_data = false;
    if (code.op == Op::Call || code.op == Op::CallNative) {
      from_data = std::ranges::any_of(program.calls[code.imm].arguments, is_loaded,
                                      &lang::Argument::operand);
    }
    if (code.dst < loaded.size()) loaded[code.dst] = from_data;
  }
  return false;
}

}  // namespace

bool may_be_steered_by_data(const lang::Program& program) {
  return std::ranges::any_of(program.functions, [&](const lang::Function& function) {
    return function.on_device && !program.sources.in_library(function.span) &&
           is_steered(program, function);
  });
}

}  // namespace warpwalk::analysis::cost
