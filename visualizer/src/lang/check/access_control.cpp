// Who may use what: C++'s private and deleted members, and CUDA's execution spaces.
#include "lang/check/access_control.h"

#include <algorithm>
#include <string>
#include <utility>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {

AccessControl::AccessControl(Checker& checker)
    : sources_(checker.sources), context_(checker.context) {}

bool AccessControl::callable_here(const Function* function) const {
  const ExecutionSpace here =
      context_.function != nullptr ? context_.function->space : ExecutionSpace::Host;
  if (here == ExecutionSpace::HostDevice || function->space == ExecutionSpace::HostDevice ||
      function->space == ExecutionSpace::Kernel)
    return true;
  if (function->is_constexpr && !function->library && !function->runs_on_device() &&
      function->kind == FunctionKind::Ordinary &&
      (function->owner == nullptr || !function->owner->is_closure)) {
    return true;
  }
  return (here == ExecutionSpace::Host) == (function->space == ExecutionSpace::Host);
}

void AccessControl::check_callable(const Function* function, Span span) {
  const auto name = [&] { return code(function->qualified_name()); };
  const Diagnostic::Related declared{function->span, "declared here"};
  if (function->deleted) {
    const bool copies = function->special == SpecialMember::CopyConstructor ||
                        function->special == SpecialMember::CopyAssignment;
    reject(span,
           copies ? code(function->owner->type) + " cannot be copied" : name() + " is deleted",
           copies ? "Pass it by reference, or hand it over with `std::move`." : "", declared);
  }
  check_access(function->access, function->owner, function->name, span);
  const bool initializes_global = context_.function == nullptr && function->is_constexpr;
  if (context_.unevaluated || initializes_global || callable_here(function)) return;
  if (function->space == ExecutionSpace::Device) {
    reject(span, name() + " is a device function, and host code cannot call it",
           function->library
               ? "Call it from a kernel."
               : "Call it from a kernel, or mark it `__host__ __device__` to use it on both sides.",
           declared);
  }
  std::string advice = "Mark it `__device__`, or `__host__ __device__` to use it on both sides.";
  if (function->library)
    advice = "It runs only on the CPU. Call it from host code, and pass the kernel what it needs.";
  if (function->owner != nullptr && function->owner->is_closure)
    advice = "Write `__device__` after the lambda's `[...]`.";
  reject(span, name() + " is a host function, and device code cannot call it", advice, declared);
}

bool AccessControl::may_access(Access access, const Class* owner) const {
  const auto is_friend = [&](std::string_view name) {
    return std::ranges::count(owner->friends, name) != 0;
  };
  if (context_.function != nullptr && is_friend(context_.function->name)) return true;
  for (const Scope* scope = context_.scope; scope != nullptr; scope = scope->parent) {
    const Class* inside = scope->record;
    if (inside == nullptr) continue;
    if (inside == owner || is_friend(inside->name)) return true;
    if (access == Access::Protected && inside->distance_to(owner) >= 0) return true;
  }
  return false;
}

void AccessControl::check_access(Access access, const Class* owner, std::string_view name,
                                 Span span) {
  if (access == Access::Public || owner == nullptr || may_access(access, owner)) return;
  if (owner->library &&
      (sources_.in_library(span) || (context_.function != nullptr && context_.function->library))) {
    return;
  }
  reject(span,
         code(name) + " is " + (access == Access::Private ? "private" : "protected") + " in " +
             code(owner->type),
         owner->library ? "" : "Members of a `class` are private until a `public:` label.");
}

}  // namespace warpwalk::lang::cxx
