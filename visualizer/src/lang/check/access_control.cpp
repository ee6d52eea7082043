// Decides by the function and the class that the checker is in.
#include "lang/check/access_control.h"

#include <algorithm>
#include <string>
#include <utility>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {
namespace {

Message deleted_message(const Function* function) {
  const bool copies = function->special == SpecialMember::CopyConstructor ||
                      function->special == SpecialMember::CopyAssignment;
  return copies ? msg("call-copy-deleted", {{"type", function->owner->type->spelling()}})
                : msg("call-deleted", {{"name", function->qualified_name()}});
}

Message wrong_space_message(const Function* function) {
  const std::string name = function->qualified_name();
  if (function->space == ExecutionSpace::Device) {
    return msg("call-device-from-host", {{"name", name}, {"library", function->library}});
  }
  if (function->owner != nullptr &&
      function->owner->type->is_library_class("thrust::device_vector")) {
    return msg("call-vector-from-device");
  }
  const char* origin = function->library ? "library" : "program";
  return msg("call-host-from-device",
             {{"name", name}, {"origin", function->is_lambda() ? "lambda" : origin}});
}

}  // namespace

AccessControl::AccessControl(Checker& checker)
    : sources_(checker.sources), context_(checker.context) {}

bool AccessControl::callable_here(const Function* function) const {
  const ExecutionSpace here =
      context_.function != nullptr ? context_.function->space : ExecutionSpace::Host;
  if (here == ExecutionSpace::HostDevice || function->space == ExecutionSpace::HostDevice ||
      function->space == ExecutionSpace::Kernel)
    return true;
  // Which side runs one of these shows only in the call graph.
  if (context_.function != nullptr && context_.function->is_standard_algorithm()) return true;
  if (function->is_constexpr && !function->library && !function->runs_on_device() &&
      function->kind == FunctionKind::Ordinary && !function->is_lambda()) {
    return true;
  }
  return (here == ExecutionSpace::Host) == (function->space == ExecutionSpace::Host);
}

void AccessControl::check_callable(const Function* function, Span span) {
  if (function->deleted) reject(span, deleted_message(function), declared_here(function->span));
  check_access(function->access, function->owner, function->name, span);
  const bool initializes_global = context_.function == nullptr && function->is_constexpr;
  if (context_.unevaluated || initializes_global || callable_here(function)) return;
  reject(span, wrong_space_message(function), declared_here(function->span));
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
  const Message message = msg(
      "name-inaccessible",
      {{"name", name}, {"private", access == Access::Private}, {"type", owner->type->spelling()}});
  reject(span, message, owner->library ? Message() : message.advice());
}

}  // namespace warpwalk::lang::cxx
