// The checker has seen every direct call. This finds those made through functions of both sides.
#include "lang/emit/call_rules.h"

#include "lang/diagnostics.h"

namespace warpwalk::lang::cxx {
namespace {

void check_reached(const Function* callee, Span site, const lang::Function& root) {
  const bool is_lambda = callee->owner != nullptr && callee->owner->is_closure;
  if (root.kernel && callee->space == ExecutionSpace::Host &&
      (!callee->is_constexpr || is_lambda)) {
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
  std::vector<Span> sites{root.span};  // the learner's call that leads to each
  std::vector<bool> seen(calls.size());
  seen[start] = true;
  for (size_t i = 0; i < found.size(); ++i) {
    for (const CallEdge& call : calls[found[i]]) {
      if (call.side == other_side) continue;
      const Span site = program.sources.in_library(call.span) ? sites[i] : call.span;
      check_reached(call.callee, site, root);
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
