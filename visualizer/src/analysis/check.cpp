// Places and names, for the messages of checks.
#include "analysis/check.h"

#include "analysis/counters/as_compiled.h"

namespace warpwalk::analysis {

bool Check::is_visible(lang::Span span) const {
  return !span.empty() && !program().sources.file(span.file).library;
}

std::string Check::quote(lang::Span span, std::string_view otherwise) const {
  return is_visible(span) ? code(program().sources.text(span)) : std::string(otherwise);
}

std::string Check::line_of(lang::Span span, lang::Pc from) const {
  const lang::Sources& sources = program().sources;
  const std::string line = join("line ", sources.position(span).line);
  return span.file == span_of(from).file ? line : join(line, " of ", sources.file(span.file).name);
}

std::string Check::kernel_of(const machine::Launch& launch) const {
  return code(program().functions[launch.kernel].name);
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
