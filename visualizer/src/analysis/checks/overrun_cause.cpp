// The usual reasons for an overrun, the most telling first.
#include "analysis/checks/overrun_cause.h"

#include <algorithm>
#include <vector>

#include "analysis/check.h"

namespace warpwalk::analysis {
namespace {

// The address of a pointer or a vector was passed, in place of that of its elements.
std::string_view handle_mistaken(const lang::Program& program,
                                 const machine::Allocation& allocation) {
  if (allocation.type == lang::kNone) return "";
  const lang::Type& type = program.types[allocation.type];
  if (type.kind == lang::Type::Kind::Pointer) {
    return "That is the pointer variable itself, not the memory that it points at. Is there an "
           "`&` too many?";
  }
  return type.name.starts_with("std::vector<")
             ? "That is the vector itself. Its elements are elsewhere: pass `.data()`."
             : "";
}

// An allocation whose size is a count of something other than its bytes.
std::string size_mistaken(const machine::Allocation& allocation, const machine::Launch& launch,
                          uint64_t element_size) {
  const uint64_t threads = launch.grid.volume() * launch.block.volume();
  if (allocation.maker != machine::Maker::CudaMalloc || element_size < 2) return "";
  if (allocation.size == threads || allocation.size % element_size != 0) {
    return join("It has ", counted(allocation.size, "byte"),
                ". If that is the number of elements, multiply it by `sizeof`.");
  }
  if (allocation.size == sizeof(lang::Address) && element_size < allocation.size &&
      threads > allocation.size) {
    return "It has 8 bytes. Did its size come from `sizeof` of a pointer?";
  }
  return "";
}

std::string cause_in_kernel(const machine::MemoryFault& fault, const machine::Launch& launch,
                            uint64_t element_size) {
  const machine::Allocation& allocation = *fault.allocation;
  if (allocation.pitch != 0) {
    return "The pitch counts bytes, not elements: find a row with `(char*)base + row * pitch`.";
  }
  if (allocation.space == machine::Space::Shared) {
    return join("The block has ", counted(launch.block.volume(), "thread"),
                ". Each block has its own shared array: index it by `threadIdx`, and size it for "
                "the whole block.");
  }
  const uint64_t threads = launch.grid.volume() * launch.block.volume();
  const bool too_many = allocation.space != machine::Space::Local && threads > 1 &&
                        threads * element_size > allocation.size;
  std::string cause = size_mistaken(allocation, launch, element_size);
  const bool in_matrix = cause.empty() && launch.grid.y * uint64_t{launch.block.y} > 1 &&
                         allocation.space != machine::Space::Local;
  add_line(cause,
           join(too_many ? join("The launch has ", threads,
                                " threads: is a guard such as `if (i < n)` missing or too loose, "
                                "or the allocation too small? ")
                         : "Check the index against the size. ",
                "A real GPU often lets this pass and ",
                fault.access == machine::AccessKind::Load ? "reads" : "corrupts", " other data."));
  if (in_matrix) {
    add_line(cause,
             "In a matrix, the index is `row * columns + column`. Check that the rows and the "
             "columns, or their counts, are not swapped.");
  }
  return cause;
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
        program.sources.text(program.origins[pc].array) == main->variables[1].name) {
      return program.origins[pc].span;
    }
  }
  return {};
}

std::string cause_of_overrun(const lang::Program& program, const machine::MemoryFault& fault,
                             const ArrayName& array) {
  constexpr int64_t kWrapped = int64_t{1} << 31;
  const machine::Allocation& allocation = *fault.allocation;
  const int64_t offset = lang::offset_of(fault.address);
  const machine::Launch* launch = launch_of(fault.actor);
  if (launch != nullptr && is_dynamic_shared(program, allocation)) {
    return join(
        "An `extern __shared__` array gets its size, in bytes, from the third value in "
        "`<<<blocks, threads, bytes>>>`. This launch gives it ",
        launch->dynamic_shared, ".");
  }
  if (launch == nullptr && allocation.made_at.empty() && allocation.name == "argv") {
    return std::string(kMissingArgument);
  }
  if (const std::string_view cause = handle_mistaken(program, allocation); !cause.empty())
    return std::string(cause);
  if (allocation.spare != 0) {
    return "Only `size()` elements exist, however large the capacity: `reserve` adds none, and "
           "`clear` and `pop_back` take them away. Add them with `resize` or `push_back`.";
  }
  if (fault.function.ends_with("printf") || fault.function == "puts" || fault.function == "strlen")
    return "A string ends with a `'\\0'`, and its array needs room for that too.";
  if (!fault.function.empty())
    return "Sizes are in bytes: compare this one with the size of the allocation.";
  if (offset >= kWrapped) {
    return "An index this large is usually an unsigned number that went below zero, such as "
           "`threadIdx.x - 1` in thread 0.";
  }
  if (offset < 0) return "The index is negative. A guard must cover the neighbours as well.";
  if (launch != nullptr) return cause_in_kernel(fault, *launch, array.element_size());
  return "Indices start at 0, so the last one is one less than the count. Allocations are sized "
         "in bytes: `n * sizeof(type)`.";
}

}  // namespace warpwalk::analysis
