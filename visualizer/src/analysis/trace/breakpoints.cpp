// From a breakpoint's line to statements, and testing its condition there.
#include "analysis/trace/breakpoints.h"

#include <algorithm>

namespace warpwalk::analysis {
namespace {

// Threads leave a kernel at its end, which is a step of its own.
bool can_stop_at(const lang::Program& program, const lang::Statement& statement) {
  const lang::Function& function = program.functions[program.origins[statement.begin].function];
  if (program.sources.in_library(function.span)) return false;
  return (program.code[statement.begin].flags & lang::kStatement) != 0 ||
         (statement.kind == lang::Statement::Kind::End && function.kernel);
}

[[noreturn]] void blame_condition(uint32_t line, const BadCondition& error) {
  throw BadCondition{msg("condition-on-line", {{"line", line}, {"problem", error.message}})};
}

}  // namespace

BreakpointTable::BreakpointTable(const lang::Program& program,
                                 std::span<const Breakpoint> breakpoints)
    : program_(&program) {
  for (const lang::Statement& statement : program.statements) {
    if (can_stop_at(program, statement))
      lines_[statement.begin] = program.sources.line_number(statement.span);
  }
  for (const Breakpoint& breakpoint : breakpoints) {
    try {
      place(breakpoint);
    } catch (const BadCondition& error) {
      blame_condition(breakpoint.line, error);
    }
  }
}

bool BreakpointTable::spans_line(lang::Span span, uint32_t line) const {
  const lang::Sources& sources = program_->sources;
  return sources.line_number(span) <= line &&
         line <= sources.line_number({span.file, span.end, span.end});
}

void BreakpointTable::place(const Breakpoint& breakpoint) {
  const Condition condition(breakpoint.condition, *program_->language);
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
    for (lang::Pc at = pc, end = program_->statement_at(pc).end; at < end; ++at) {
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
    entries_.emplace(pc, Entry{distance > 1 ? line_of(pc) : breakpoint.line, condition});
  }
}

uint32_t BreakpointTable::line_of(lang::Pc statement) const {
  const auto found = lines_.find(statement);
  return found == lines_.end() ? 0 : found->second;
}

bool BreakpointTable::reached_from(uint32_t function) const {
  std::vector<bool> seen(program_->functions.size());
  for (std::vector<uint32_t> waiting{function}; !waiting.empty() && !empty();) {
    const lang::Function& caller = program_->functions[waiting.back()];
    waiting.pop_back();
    if (entries_.lower_bound(caller.begin) != entries_.lower_bound(caller.end)) return true;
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

// A script has no entry: each of its calls on the device is a function of its own.
bool BreakpointTable::reached_by_host() const {
  if (program_->script == nullptr) return reached_from(program_->entry);
  return std::ranges::any_of(entries_, [&](const auto& entry) {
    return !program_->functions[program_->origins[entry.first].function].on_device;
  });
}

std::optional<uint32_t> BreakpointTable::catches(lang::Pc statement,
                                                 const Condition::Lookup& lookup) const {
  const Condition::Lookup checked = [&](const std::string& name) {
    const std::optional<Number> value = lookup(name);
    if (!value) check_name(statement, name);
    return value;
  };
  for (auto [entry, end] = entries_.equal_range(statement); entry != end; ++entry) {
    const Entry& breakpoint = entry->second;
    try {
      if (breakpoint.condition.holds(checked)) return breakpoint.line;
    } catch (const BadCondition& error) {
      blame_condition(breakpoint.line, error);
    }
  }
  return std::nullopt;
}

void BreakpointTable::check_name(lang::Pc statement, const std::string& name) const {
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
