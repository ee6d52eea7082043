// Shared memory by kernel, and constant memory by program.
#include "lang/builder/device_memory.h"

#include <algorithm>

#include "device/gpus.h"
#include "device/occupancy.h"
#include "lang/diagnostics.h"

namespace warpwalk::lang {
namespace {

// A call through a pointer may reach any function whose address is taken.
std::vector<uint32_t> functions_reached(const Program& program, const CallGraph& graph,
                                        uint32_t kernel) {
  std::vector<uint32_t> found{kernel};
  std::vector<bool> seen(graph.functions.size());
  bool calls_pointer = false;
  for (size_t i = 0; i < found.size(); ++i) {
    const CallGraph::Node& node = graph.functions[found[i]];
    calls_pointer |= node.calls_pointer;
    for (const uint32_t callee : node.callees) {
      if (!seen[callee]) found.push_back(callee);
      seen[callee] = true;
    }
  }
  if (!calls_pointer) return found;
  for (const uint32_t target : graph.pointed_at) {
    if (!program.functions[target].kernel) found.push_back(target);
  }
  return found;
}

std::vector<uint32_t> shared_globals(const Program& program, const CallGraph& graph,
                                     uint32_t kernel) {
  std::vector<uint32_t> shared;
  for (const uint32_t function : functions_reached(program, graph, kernel)) {
    for (const uint32_t global : graph.functions[function].globals) {
      if (program.globals[global].storage >= Storage::Shared) shared.push_back(global);
    }
  }
  std::ranges::sort(shared);
  shared.erase(std::unique(shared.begin(), shared.end()), shared.end());
  return shared;
}

void check_shared_size(const Program& program, const Function& kernel) {
  uint64_t bytes = 0;
  const Global* largest = nullptr;
  for (const uint32_t index : kernel.shared) {
    const Global& global = program.globals[index];
    if (global.storage != Storage::Shared) continue;
    bytes = device::round_up(bytes, global.alignment) + global.size;
    if (largest == nullptr || global.size > largest->size) largest = &global;
  }
  if (bytes <= device::kSharedPerBlock) return;
  reject(largest->span,
         msg("link-too-much-shared", {{"kernel", kernel.name},
                                      {"bytes", bytes},
                                      {"most", device::kSharedPerBlock},
                                      {"kib", device::kSharedPerBlock / device::kKiB}}));
}

void check_constant_size(const Program& program) {
  uint64_t bytes = 0;
  for (const Global& global : program.globals) {
    if (global.storage == Storage::Constant) bytes += global.size;
    if (bytes <= device::kConstantBytes) continue;
    reject(global.span,
           msg("link-too-much-constant", {{"name", global.name},
                                          {"bytes", bytes},
                                          {"most", device::kConstantBytes},
                                          {"kib", device::kConstantBytes / device::kKiB}}));
  }
}

}  // namespace

void assign_device_memory(Program& program, const CallGraph& graph, uint32_t first) {
  for (uint32_t index = first; index < program.functions.size(); ++index) {
    Function& function = program.functions[index];
    if (!function.kernel) continue;
    function.shared = shared_globals(program, graph, index);
    check_shared_size(program, function);
  }
  check_constant_size(program);
}

}  // namespace warpwalk::lang
