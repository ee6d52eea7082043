// CUDA's rules that show only in the whole call graph: what a kernel reaches, and how much memory.
#include <algorithm>

#include "device/gpus.h"
#include "lang/emit/linker.h"
#include "lang/model/limits.h"
#include "lang/model/support.h"

namespace warpwalk::lang::cxx {
namespace {

// The checker has seen every direct call. This finds those made through functions of both sides.
void check_reached(const Uses::Call& call, Span site, const lang::Function& root) {
  const Function* callee = call.callee;
  const std::string name = code(callee->qualified_name());
  const bool is_lambda = callee->owner != nullptr && callee->owner->is_closure;
  if (root.kernel && callee->space == ExecutionSpace::Host &&
      (!callee->is_constexpr || is_lambda)) {
    reject(site,
           name + " is a host function, and the kernel " + code(root.name) +
               " reaches this call to it",
           callee->library ? "It runs only on the CPU." : "Mark it `__host__ __device__`.",
           {callee->span, "declared here"});
  }
  if (!root.kernel && callee->space == ExecutionSpace::Device && !callee->library) {
    reject(site, name + " is a device function, and host code reaches this call to it",
           "Mark it `__host__ __device__`.", {callee->span, "declared here"});
  }
}

std::vector<uint32_t> reachable(const Program& program, const std::vector<Uses>& uses,
                                uint32_t root) {
  std::vector<uint32_t> found{root};
  std::vector<Span> sites{program.functions[root].span};  // the learner's call that leads to each
  std::vector<bool> seen(uses.size());
  seen[root] = true;
  for (size_t i = 0; i < found.size(); ++i) {
    for (const Uses::Call& call : uses[found[i]].calls) {
      if (call.side ==
          (program.functions[root].kernel ? ExecutionSpace::Host : ExecutionSpace::Device))
        continue;
      const Span site = program.sources.file(call.span.file).library ? sites[i] : call.span;
      check_reached(call, site, program.functions[root]);
      if (call.index == kNone || seen[call.index]) continue;
      seen[call.index] = true;
      found.push_back(call.index);
      sites.push_back(site);
    }
  }
  return found;
}

void gather_shared(const Program& program, const Uses& uses, lang::Function& kernel) {
  for (const uint32_t global : uses.globals) {
    if (program.globals[global].storage >= lang::Storage::Shared &&
        std::ranges::count(kernel.shared, global) == 0) {
      kernel.shared.push_back(global);
    }
  }
}

void check_shared_size(const Program& program, const lang::Function& kernel) {
  uint64_t bytes = 0;
  const Global* largest = nullptr;
  for (const uint32_t index : kernel.shared) {
    const Global& global = program.globals[index];
    if (global.storage != lang::Storage::Shared) continue;
    bytes = align_up(bytes, global.alignment) + global.size;
    if (largest == nullptr || global.size > largest->size) largest = &global;
  }
  if (bytes <= device::kSharedPerBlock) return;
  reject(largest->span,
         code(kernel.name) + " declares " + std::to_string(bytes) +
             " bytes of shared memory, and the most is " + std::to_string(device::kSharedPerBlock) +
             " (48 KiB)",
         "Use smaller tiles. More needs `extern __shared__` and `cudaFuncSetAttribute`.");
}

}  // namespace

void check_device_rules(Program& program, const std::vector<Uses>& uses,
                        const std::vector<uint32_t>& pointed_at) {
  if (program.entry != kNone) reachable(program, uses, program.entry);
  for (uint32_t index = 0; index < program.functions.size(); ++index) {
    lang::Function& kernel = program.functions[index];
    if (!kernel.kernel) continue;
    bool calls_pointer = false;
    for (const uint32_t reached : reachable(program, uses, index)) {
      gather_shared(program, uses[reached], kernel);
      calls_pointer = calls_pointer || uses[reached].calls_pointer;
    }
    for (const uint32_t target : pointed_at) {
      if (calls_pointer && !program.functions[target].kernel)
        gather_shared(program, uses[target], kernel);
    }
    std::ranges::sort(kernel.shared);
    check_shared_size(program, kernel);
  }
  uint64_t constant_bytes = 0;
  for (const Global& global : program.globals) {
    if (global.storage != lang::Storage::Constant) continue;
    constant_bytes += global.size;
    if (constant_bytes > device::kConstantBytes) {
      reject(global.span,
             "with " + code(global.name) + ", the program has " + std::to_string(constant_bytes) +
                 " bytes of constant memory, and the most is " +
                 std::to_string(device::kConstantBytes) + " (64 KiB)",
             "Keep large tables in global memory.");
    }
  }
}

}  // namespace warpwalk::lang::cxx
