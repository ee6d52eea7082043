// Places and names, for the messages of checks.
#include "analysis/check.h"

#include "analysis/counters/as_compiled.h"

namespace warpwalk::analysis {

bool Check::is_visible(lang::Span span) const {
  return !span.empty() && !program().sources.file(span.file).library;
}

Message Check::quote(lang::Span span, const Message& otherwise) const {
  return is_visible(span) ? program().sources.quote(span).excerpt() : otherwise;
}

Message Check::line_of(lang::Span span, lang::Pc from) const {
  const lang::Sources& sources = program().sources;
  const uint32_t line = sources.line_number(span);
  if (span.file == span_of(from).file) return msg("finding-line", {{"line", line}});
  return msg("finding-line-of-file", {{"line", line}, {"file", sources.file(span.file).name}});
}

Message Check::function_name(uint32_t function) const {
  return text::excerpt(program().functions[function].name);
}

Message Check::kernel_of(const machine::Launch& launch) const {
  return text::excerpt(program().launch_name(launch.kernel, launch.site));
}

ArrayName Check::array_of(const machine::Allocation& allocation,
                          const machine::Actor& actor) const {
  return {program(), allocation, actor.site, launch_of(actor)};
}

lang::Root Check::root_of(const machine::Access& access) const {
  const lang::Instruction& instruction = program().code[access.pc];
  if (access.kind == machine::AccessKind::Atomic && instruction.op == lang::Op::CallNative)
    return program().calls[instruction.imm].arguments.front().root;
  return use_of(access, program()).root;
}

}  // namespace warpwalk::analysis
