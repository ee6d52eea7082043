// Looking things up in a Program's tables.
#include "lang/bytecode.h"

namespace warpwalk::lang {

std::string_view Program::called_at(Pc pc) const {
  if (origins[pc].inlined != kNone) return inlined[origins[pc].inlined];
  const Instruction& call = code[pc];
  if (call.op == Op::CallNative) return natives[calls[call.imm].callee];
  if (call.op != Op::Call || calls[call.imm].callee == kNone) return {};
  return functions[calls[call.imm].callee].name;
}

const Expression& Program::expression_at(Span span) const {
  static const Expression kUnknown;
  const auto found = expressions.find(span);
  return found != expressions.end() ? found->second : kUnknown;
}

bool Program::same_expression(Span a, Span b) const {
  const uint32_t identity = expression_at(a).identity;
  return a == b || (identity != 0 && identity == expression_at(b).identity);
}

}  // namespace warpwalk::lang
