// Looking things up in a Program's tables.
#include "lang/bytecode.h"

namespace warpwalk::lang {

std::string_view Program::called_at(Pc pc) const {
  if (origins[pc].inlined != kNone) {
    const std::string_view path = inlined[origins[pc].inlined];
    return path.substr(path.rfind(':') + 1);
  }
  const Instruction& call = code[pc];
  if (call.op == Op::CallNative) return natives[calls[call.imm].callee];
  if (call.op != Op::Call || calls[call.imm].callee == kNone) return {};
  return functions[calls[call.imm].callee].name;
}

std::string_view Program::builtin_at(Pc pc) const {
  const bool renamed = script != nullptr && code[pc].op == Op::CallNative;
  return renamed ? natives[calls[code[pc].imm].callee] : called_at(pc);
}

std::string_view Program::path_called_at(Pc pc) const {
  if (origins[pc].inlined != kNone) return inlined[origins[pc].inlined];
  const uint32_t callee = code[pc].op == Op::Call ? calls[code[pc].imm].callee : kNone;
  return callee == kNone ? std::string_view() : functions[callee].path;
}

std::string_view Program::launch_name(uint32_t kernel, Pc site) const {
  if (!functions[kernel].stand_in) return functions[kernel].name;
  const std::string_view called = path_called_at(site);
  return called.empty() ? functions[kernel].path : called;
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
