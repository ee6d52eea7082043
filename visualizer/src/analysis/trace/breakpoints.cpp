// From a breakpoint's line to statements, and testing its condition there.
#include "analysis/trace/breakpoints.h"

#include <algorithm>

namespace warpwalk::analysis {
namespace {

// The return that a function's closing brace stands for.
bool is_closing_brace(const lang::Program& program, lang::Pc pc) {
  const lang::Span span = program.origins[pc].span;
  return program.code[pc].op == lang::Op::Return && span.end == span.begin + 1;
}

// Threads leave a kernel at its closing brace, which is a step of its own.
bool begins_statement(const lang::Program& program, lang::Pc pc) {
  return (program.code[pc].flags & lang::kStatement) != 0 ||
         (is_closing_brace(program, pc) && program.functions[program.origins[pc].function].kernel);
}

// Code from elsewhere may come first: a default argument's, or the destructors before a `return`.
lang::Span start_of_statement(const lang::Program& program, lang::Pc begin, lang::FileId file) {
  lang::Span start;
  for (lang::Pc pc = begin, end = statement_end(program, begin); pc < end; ++pc) {
    const lang::Span span = program.origins[pc].span;
    const lang::Op op = program.code[pc].op;
    const bool leaves =
        op == lang::Op::Jump || (op == lang::Op::Return && !is_closing_brace(program, pc));
    if (span.file == file && (start.empty() || (leaves && span.begin > start.begin))) start = span;
  }
  return start;
}

[[noreturn]] void blame_condition(uint32_t line, const BadCondition& error) {
  throw BadCondition{msg("condition-on-line", {{"line", line}, {"problem", error.message}})};
}

}  // namespace

lang::Pc statement_end(const lang::Program& program, lang::Pc begin) {
  const lang::Pc last = program.functions[program.origins[begin].function].end;
  lang::Pc end = begin + 1;
  while (end < last && !begins_statement(program, end)) ++end;
  return end;
}

Traps::Traps(const lang::Program& program, std::span<const Breakpoint> breakpoints)
    : program_(&program) {
  for (const lang::Function& function : program.functions) {
    const lang::Span whole = function.span;
    if (whole.empty() || program.sources.file(whole.file).library) continue;
    for (lang::Pc pc = function.begin; pc < function.end; ++pc) {
      if (begins_statement(program, pc))
        lines_[pc] = program.sources.position(start_of_statement(program, pc, whole.file)).line;
    }
  }
  for (const Breakpoint& breakpoint : breakpoints) {
    try {
      place(breakpoint);
    } catch (const BadCondition& error) {
      blame_condition(breakpoint.line, error);
    }
  }
}

bool Traps::spans_line(lang::Span span, uint32_t line) const {
  const lang::Sources& sources = program_->sources;
  return sources.position(span).line <= line &&
         line <= sources.position({span.file, span.end, span.end}).line;
}

void Traps::place(const Breakpoint& breakpoint) {
  const Condition condition(breakpoint.condition);
  // 0 for a statement that begins on the line, and 1 for one that runs through it. Then come the
  // later ones, and last the earlier ones, each from the nearest.
  constexpr uint32_t kEarlier = UINT32_MAX / 2;
  std::multimap<uint32_t, lang::Pc> by_distance;
  for (const auto& [pc, line] : lines_) {
    const lang::Span function = program_->functions[program_->origins[pc].function].span;
    const std::string& file = program_->sources.file(function.file).name;
    if (!breakpoint.file.empty() && file != breakpoint.file) continue;
    if (!spans_line(function, breakpoint.line)) continue;
    bool through = false;
    for (lang::Pc at = pc, end = statement_end(*program_, pc); at < end; ++at) {
      const lang::Op op = program_->code[at].op;
      const lang::Span span = program_->origins[at].span;
      through |= op != lang::Op::Jump && op != lang::Op::Return && span.file == function.file &&
                 spans_line(span, breakpoint.line);
    }
    if (line == breakpoint.line || through) {
      by_distance.emplace(line == breakpoint.line ? 0 : 1, pc);
    } else if (line > breakpoint.line) {
      by_distance.emplace(line - breakpoint.line + 1, pc);
    } else {
      by_distance.emplace(kEarlier + breakpoint.line - line, pc);
    }
  }
  for (const auto& [distance, pc] : by_distance) {
    if (distance != by_distance.begin()->first) break;
    traps_.emplace(pc, Trap{distance > 1 ? line_of(pc) : breakpoint.line, condition});
  }
}

uint32_t Traps::line_of(lang::Pc statement) const {
  const auto found = lines_.find(statement);
  return found == lines_.end() ? 0 : found->second;
}

bool Traps::reached_from(uint32_t function) const {
  std::vector<bool> seen(program_->functions.size());
  for (std::vector<uint32_t> waiting{function}; !waiting.empty() && !empty();) {
    const lang::Function& caller = program_->functions[waiting.back()];
    waiting.pop_back();
    if (traps_.lower_bound(caller.begin) != traps_.lower_bound(caller.end)) return true;
    for (lang::Pc pc = caller.begin; pc < caller.end; ++pc) {
      if (program_->code[pc].op != lang::Op::Call) continue;
      const uint32_t callee = program_->calls[program_->code[pc].imm].callee;
      if (callee == lang::kNone) return true;
      if (!seen[callee]) waiting.push_back(callee);
      seen[callee] = true;
    }
  }
  return false;
}

std::optional<uint32_t> Traps::catches(lang::Pc statement, const Condition::Lookup& lookup) const {
  const Condition::Lookup checked = [&](const std::string& name) {
    const std::optional<Number> value = lookup(name);
    if (!value) check_name(statement, name);
    return value;
  };
  for (auto [entry, end] = traps_.equal_range(statement); entry != end; ++entry) {
    const Trap& trap = entry->second;
    try {
      if (trap.condition.holds(checked)) return trap.line;
    } catch (const BadCondition& error) {
      blame_condition(trap.line, error);
    }
  }
  return std::nullopt;
}

void Traps::check_name(lang::Pc statement, const std::string& name) const {
  const lang::Function& function = program_->functions[program_->origins[statement].function];
  const auto variable = std::ranges::find(function.variables, name, &lang::Variable::name);
  if (variable == function.variables.end()) {
    throw BadCondition{msg("condition-no-variable", {{"function", function.name}, {"name", name}})};
  }
  if (program_->types[variable->type].kind != lang::Type::Kind::Scalar) {
    throw BadCondition{msg("condition-not-a-number", {{"name", name}})};
  }
}

}  // namespace warpwalk::analysis
