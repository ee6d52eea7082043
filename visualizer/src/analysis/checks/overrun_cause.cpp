// The usual reasons for an overrun, the most telling first.
#include "analysis/checks/overrun_cause.h"

#include <algorithm>
#include <vector>

#include "analysis/check.h"

namespace warpwalk::analysis {
namespace {

// The address of a pointer or a vector was passed, in place of that of its elements.
Message handle_mistaken(const lang::Program& program, const machine::Allocation& allocation) {
  if (allocation.type == lang::kNone) return {};
  const lang::Type& type = program.types[allocation.type];
  if (type.kind == lang::Type::Kind::Pointer) return msg("overrun-pointer-itself");
  return type.container == lang::Type::Container::Vector ? msg("overrun-vector-itself") : Message();
}

// An allocation whose size is a count of something other than its bytes.
Message size_mistaken(const machine::Allocation& allocation, const machine::Launch& launch,
                      uint64_t element_size) {
  const uint64_t threads = launch.grid.volume() * launch.block.volume();
  if (allocation.maker != machine::Maker::CudaMalloc || element_size < 2) return {};
  if (allocation.size == threads || allocation.size % element_size != 0) {
    return msg("overrun-size-is-a-count", {{"bytes", allocation.size}});
  }
  if (allocation.size == sizeof(lang::Address) && element_size < allocation.size &&
      threads > allocation.size) {
    return msg("overrun-size-of-a-pointer");
  }
  return {};
}

Message cause_in_kernel(const machine::MemoryFault& fault, const machine::Launch& launch,
                        uint64_t element_size) {
  const machine::Allocation& allocation = *fault.allocation;
  if (allocation.pitch != 0) return msg("overrun-pitch");
  if (allocation.space == machine::Space::Shared)
    return msg("overrun-shared", {{"size", launch.block.volume()}});
  const uint64_t threads = launch.grid.volume() * launch.block.volume();
  const bool is_local = allocation.space == machine::Space::Local;
  const bool too_many = !is_local && threads > 1 && threads * element_size > allocation.size;
  const Message size = size_mistaken(allocation, launch, element_size);
  const bool in_matrix = size.empty() && launch.grid.y * uint64_t{launch.block.y} > 1 && !is_local;
  const Message index =
      too_many ? msg("overrun-missing-guard", {{"launched", threads}}) : msg("overrun-check-index");
  const Message harm =
      msg(fault.access == machine::AccessKind::Load ? "overrun-reads-other-data"
                                                    : "overrun-corrupts-other-data");
  return text::lines(
      {size, text::sentences({index, harm}), in_matrix ? msg("overrun-matrix") : Message()});
}

}  // namespace

// Follows the instruction's operands back through the code, in its written order.
lang::Span argv_element_used(const lang::Program& program, lang::Pc site) {
  const auto main = std::ranges::find(program.functions, "main", &lang::Function::full_name);
  if (main == program.functions.end() || main->parameters < 2) return {};
  const lang::Instruction& use = program.code[site];
  std::vector<lang::Operand> pointers{use.a};
  if (use.op == lang::Op::Call || use.op == lang::Op::CallNative) {
    for (const lang::Argument& argument : program.calls[use.imm].arguments) {
      pointers.push_back(argument.operand);
    }
  }
  for (lang::Pc pc = site; pc-- > program.functions[program.origins[site].function].begin;) {
    const lang::Instruction& code = program.code[pc];
    if (code.dst == lang::kNone || std::erase(pointers, code.dst) == 0) continue;
    if (code.op == lang::Op::Move || code.op == lang::Op::Index) pointers.push_back(code.a);
    if (code.op == lang::Op::Load &&
        program.name_of(program.origins[pc].array) == main->variables[1].name) {
      return program.origins[pc].span;
    }
  }
  return {};
}

Message cause_of_overrun(const lang::Program& program, const machine::MemoryFault& fault,
                         const ArrayName& array) {
  constexpr int64_t kWrapped = int64_t{1} << 31;
  const machine::Allocation& allocation = *fault.allocation;
  const int64_t offset = lang::offset_of(fault.address);
  const machine::Launch* launch = launch_of(fault.actor);
  if (launch != nullptr && is_dynamic_shared(program, allocation)) {
    return msg("overrun-dynamic-shared", {{"bytes", launch->dynamic_shared}});
  }
  if (launch == nullptr && allocation.made_at.empty() && allocation.name == "argv") {
    return msg("overrun-missing-argument");
  }
  if (Message cause = handle_mistaken(program, allocation); !cause.empty()) return cause;
  if (allocation.spare != 0) return msg("overrun-capacity");
  if (fault.function.ends_with("printf") || fault.function == "puts" || fault.function == "strlen")
    return msg("overrun-string");
  if (!fault.function.empty()) return msg("overrun-call");
  if (offset >= kWrapped) return msg("overrun-wrapped-index");
  if (offset < 0) return msg("overrun-negative-index");
  if (launch != nullptr) return cause_in_kernel(fault, *launch, array.element_size());
  return msg("overrun-on-host");
}

}  // namespace warpwalk::analysis
