// What the machine takes on trust about a program that the compiler accepted.
#pragma once

#include <string>

#include "lang/bytecode.h"

namespace warpwalk::testing {

inline std::string instruction_defect(const lang::Program& program, const lang::Function& function,
                                      lang::Pc pc) {
  using lang::Op;
  const lang::Instruction& code = program.code[pc];
  const auto exists = [&](lang::Operand operand) {
    return lang::is_constant(operand) ? operand - lang::kConstant < program.constants.size()
                                      : operand < function.registers;
  };
  const bool computes = code.op <= Op::Local || code.op == Op::Load;
  const bool needs_b = (code.op >= Op::Add && code.op <= Op::Shr) || code.op == Op::Compare ||
                       code.op == Op::Index || code.op == Op::Store || code.op == Op::Copy ||
                       code.op == Op::Branch;
  const bool needs_a = needs_b || code.op == Op::Move || code.op == Op::Convert ||
                       code.op == Op::Neg || code.op == Op::Not || code.op == Op::Load ||
                       code.op == Op::Zero;
  if ((computes || code.dst != lang::kNone) && code.dst >= function.registers)
    return "no such result register";
  if ((needs_a || code.a != lang::kNone) && !exists(code.a)) return "no such first operand";
  if (needs_b && !exists(code.b)) return "no such second operand";
  if (code.op >= Op::Add && code.op <= Op::Index && code.type < lang::Scalar::I32)
    return "narrow arithmetic";
  if (lang::is_jump(code.op) && (code.imm < function.begin || code.imm >= function.end)) {
    return "a jump out of its function";
  }
  if (code.op >= Op::Local && code.op <= Op::Expire && code.imm >= function.slots.size())
    return "no such slot";
  if (code.op < Op::Call || code.op > Op::Launch) return "";
  const lang::Call& call = program.calls[code.imm];
  for (const lang::Argument& argument : call.arguments) {
    if (!exists(argument.operand)) return "no such argument";
  }
  if (code.op == Op::Call && call.callee != lang::kNone &&
      call.arguments.size() > program.functions[call.callee].registers) {
    return "more arguments than the callee has registers";
  }
  return "";
}

// The first thing that is wrong, or nothing.
inline std::string bytecode_defect(const lang::Program& program) {
  for (const lang::Function& function : program.functions) {
    if (program.code[function.end - 1].op != lang::Op::Return)
      return function.name + " does not end with a return";
    for (lang::Pc pc = function.begin; pc < function.end; ++pc) {
      const std::string defect = instruction_defect(program, function, pc);
      if (!defect.empty()) return function.name + ": " + defect;
      const lang::Span span = program.origins[pc].span;
      if (span.begin > span.end || span.end > program.sources.file(span.file).size())
        return function.name + ": a span outside its file";
    }
  }
  return "";
}

}  // namespace warpwalk::testing
