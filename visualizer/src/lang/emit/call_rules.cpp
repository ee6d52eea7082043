// The checker has seen every direct call. This finds those made through functions of both sides.
#include "lang/emit/call_rules.h"

#include "lang/diagnostics.h"
#include "lang/model/limits.h"

namespace warpwalk::lang::cxx {
namespace {

bool is_host_only(const CallEdge& call) {
  const Function* callee = call.callee;
  const bool is_lambda = callee->owner != nullptr && callee->owner->is_closure;
  if (callee->space != ExecutionSpace::Host || (callee->is_constexpr && !is_lambda)) return false;
  // `cuda::std` is made of `std`'s algorithms, and of the lambdas inside them.
  const bool lent = callee->is_standard_algorithm() || (is_lambda && callee->library);
  return !lent || !call.caller->library;
}

// The library's function that the learner called, and whose use made this instance.
const Function* entry_to(const Function* instance, const Sources& sources) {
  for (int steps = 0; instance->first_user != nullptr && steps < kMaxNesting; ++steps) {
    if (!instance->first_use.empty() && !sources.in_library(instance->first_use)) break;
    instance = instance->first_user;
  }
  return instance;
}

void check_reached(const CallEdge& call, Span site, const lang::Function& root,
                   const Function* library_call) {
  const Function* callee = call.callee;
  if (root.kernel && is_host_only(call)) {
    if (library_call != nullptr) {
      reject(site,
             msg("link-host-functor", {{"name", callee->qualified_name()},
                                       {"lambda", callee->is_lambda()},
                                       {"call", library_call->path()},
                                       {"library", callee->library}}),
             {callee->span, msg("link-declared-here")});
    }
    reject(site,
           msg("link-host-function-reached", {{"name", callee->qualified_name()},
                                              {"kernel", root.name},
                                              {"library", callee->library}}),
           {callee->span, msg("link-declared-here")});
  }
  if (!root.kernel && callee->space == ExecutionSpace::Device && !callee->library) {
    reject(site, msg("link-device-function-reached", {{"name", callee->qualified_name()}}),
           {callee->span, msg("link-declared-here")});
  }
}

void check_calls_from(const Program& program, const std::vector<CallEdges>& calls, uint32_t start) {
  const lang::Function& root = program.functions[start];
  const ExecutionSpace other_side = root.kernel ? ExecutionSpace::Host : ExecutionSpace::Device;
  std::vector<uint32_t> found{start};
  const Function* library_call = root.stand_in && !calls[start].empty()
                                     ? entry_to(calls[start].front().caller, program.sources)
                                     : nullptr;
  // The learner's call that leads to each.
  std::vector<Span> sites{library_call != nullptr ? library_call->first_use : root.span};
  std::vector<bool> seen(calls.size());
  seen[start] = true;
  for (size_t i = 0; i < found.size(); ++i) {
    for (const CallEdge& call : calls[found[i]]) {
      if (call.side == other_side) continue;
      const Span site = program.sources.in_library(call.span) ? sites[i] : call.span;
      check_reached(call, site, root, library_call);
      if (call.number == kNone || seen[call.number]) continue;
      seen[call.number] = true;
      found.push_back(call.number);
      sites.push_back(site);
    }
  }
}

}  // namespace

void check_calls(const Program& program, const std::vector<CallEdges>& calls, uint32_t entry) {
  if (entry != kNone) check_calls_from(program, calls, entry);
  for (uint32_t number = 0; number < program.functions.size(); ++number) {
    if (program.functions[number].kernel) check_calls_from(program, calls, number);
  }
}

}  // namespace warpwalk::lang::cxx
