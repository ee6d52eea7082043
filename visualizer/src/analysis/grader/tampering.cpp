// Follows the calls in the bytecode between the answer and the harness.
#include "analysis/grader/tampering.h"

#include <vector>

#include "analysis/grader/submission.h"

namespace warpwalk::analysis {
namespace {

// The functions that this one names in a call or a launch.
std::vector<uint32_t> callees_of(const lang::Function& caller, const lang::Program& program) {
  std::vector<uint32_t> callees;
  for (lang::Pc pc = caller.begin; pc < caller.end; ++pc) {
    const lang::Instruction& instruction = program.code[pc];
    if (instruction.op != lang::Op::Call && instruction.op != lang::Op::Launch) continue;
    const uint32_t callee = program.calls[instruction.imm].callee;
    if (callee != lang::kNone) callees.push_back(callee);
  }
  return callees;
}

bool answer_reaches(uint32_t function, const lang::Program& program) {
  std::vector<uint32_t> waiting;
  for (uint32_t each = 0; each < program.functions.size(); ++each) {
    if (is_in_answer(program.functions[each].span, program.sources)) waiting.push_back(each);
  }
  std::vector<bool> reached(program.functions.size());
  while (!waiting.empty()) {
    const uint32_t next = waiting.back();
    waiting.pop_back();
    if (reached[next]) continue;
    reached[next] = true;
    for (const uint32_t callee : callees_of(program.functions[next], program)) {
      waiting.push_back(callee);
    }
  }
  return reached[function];
}

Finding stand_in(const lang::Function& function) {
  return finding_at(function.span, FindingKind::Harness,
                    msg("grader-stand-in", {{"function", text::excerpt(function.name)}}));
}

}  // namespace

std::optional<Finding> find_stand_in(const lang::Program& program,
                                     const std::set<std::string>& entry_points) {
  const auto intrudes = [&](const lang::Function& function) {
    // A member belongs to the class that its full name starts with.
    const std::string& full_name = function.full_name;
    return is_in_answer(function.span, program.sources) && !entry_points.contains(function.name) &&
           !entry_points.contains(full_name.substr(0, full_name.find_first_of(":<")));
  };
  for (const lang::Function& caller : program.functions) {
    if (caller.full_name == "main" && intrudes(caller)) return stand_in(caller);
    if (!program.sources.file(caller.span.file).harness) continue;
    for (const uint32_t callee : callees_of(caller, program)) {
      if (intrudes(program.functions[callee])) return stand_in(program.functions[callee]);
    }
  }
  return std::nullopt;
}

std::optional<Finding> find_early_exit(const lang::Program& program,
                                       const machine::Ending& ending) {
  const lang::Origin& origin = program.origins[ending.site];
  if (ending.kind != machine::Ending::Kind::Exited ||
      !(is_in_answer(origin.span, program.sources) || answer_reaches(origin.function, program))) {
    return std::nullopt;
  }
  return finding_at(origin.span, FindingKind::Harness, msg("grader-early-exit"));
}

}  // namespace warpwalk::analysis
