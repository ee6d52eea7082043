// CUDA's rule that shows only in the whole call graph: host code reaches no device function, and a
// kernel no host function.
#pragma once

#include <vector>

#include "lang/bytecode.h"
#include "lang/model/entities.h"

namespace warpwalk::lang::cxx {

struct CallEdge {
  const Function* caller = nullptr;  // which may be inlined; null for the program's entry
  const Function* callee = nullptr;
  uint32_t number = kNone;  // none for a native or an inlined function
  Span span;
  // Under `#ifdef __CUDA_ARCH__`, only one side makes the call.
  ExecutionSpace side = ExecutionSpace::HostDevice;
};

using CallEdges = std::vector<CallEdge>;

// `calls` has those of each of the program's functions. `entry` is kNone if there is none.
void check_calls(const Program& program, const std::vector<CallEdges>& calls, uint32_t entry);

}  // namespace warpwalk::lang::cxx
