// `<<<...>>>` and `cudaLaunchKernel` become the same node.
#include "lang/check/launches.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {

Launches::Launches(Checker& checker)
    : context_(checker.context),
      tree_(checker.tree),
      warnings_(checker.warnings),
      names_(checker.names),
      conversions_(checker.conversions),
      initialization_(checker.initialization),
      overloads_(checker.overloads),
      calls_(checker.calls),
      pointers_(checker.pointers) {}

Expr* Launches::launch(Expr* callee, const Exprs& settings, const Exprs& arguments, Span span) {
  if (settings.size() < 2 || settings.size() > 4) {
    reject(span, msg("call-launch-settings"));
  }
  Function* kernel = nullptr;
  Expr* pointer = nullptr;
  if (callee->is(ExprKind::Overloads)) {
    std::vector<Function*>& named = callee->overloads->functions;
    if (std::ranges::count(named, ExecutionSpace::Kernel, &Function::space) != 0) {
      std::erase_if(named, [](const Function* each) { return each->library; });
    }
    kernel = overloads_.choose(*callee->overloads, {nullptr, arguments, span});
    if (kernel->space != ExecutionSpace::Kernel) {
      reject(callee->span, msg("call-launch-not-kernel", {{"name", kernel->name}}),
             declared_here(kernel->span));
    }
    calls_.use(kernel, span);
  } else {
    pointer = tree_.value(callee);
    const Type* target = pointer->type->element;
    if (!pointer->type->is_pointer() || !target->is_function() || !target->element->is_void() ||
        target->parameters.size() != arguments.size()) {
      reject(callee->span, msg("call-launch-pointer", {{"type", callee->type->spelling()}}));
    }
  }
  if (context_.function != nullptr && context_.function->runs_on_device()) {
    unsupported(span, msg("call-dynamic-parallelism"));
  }

  const Type* shape = names_.library_type("dim3", span);
  const std::array types{shape, shape, tree_.size_type(),
                         names_.library_type("cudaStream_t", span)};
  Exprs items;
  for (size_t i = 0; i < types.size(); ++i) {
    Expr* setting = i < settings.size() ? initialization_.initialize(types[i], settings[i])
                                        : tree_.constant(types[i], 0, span);
    items.push_back(types[i] == shape ? tree_.address_of(tree_.materialize(setting)) : setting);
  }
  for (size_t i = 0;
       kernel != nullptr && i < std::min(arguments.size(), kernel->type->parameters.size()); ++i)
    warnings_.check_constant(arguments[i], kernel->type->parameters[i], true);
  const Exprs passed = calls_.pass(kernel != nullptr ? kernel->type : pointer->type->element,
                                   kernel, arguments, span);
  items.insert(items.end(), passed.begin(), passed.end());
  Expr* expr = tree_.node(ExprKind::Launch, tree_.type(TypeKind::Void), span, std::move(items));
  expr->function = kernel;
  expr->first = pointer;
  return expr;
}

// cudaLaunchKernel(kernel, grid, block, addresses of the arguments, shared bytes, stream). Only the
// kernel's type says what is at those addresses, so we look through any cast to `void*`.
Expr* Launches::launch_by_call(const Exprs& arguments, Span span) {
  Expr* kernel = tree_.value(arguments[0]);
  while (kernel->is(ExprKind::Convert)) kernel = kernel->first;
  if (!kernel->type->is_pointer() || !kernel->type->element->is_function()) {
    unsupported(arguments[0]->span, msg("call-launch-untyped-kernel"));
  }
  const Span where = arguments[3]->span;
  Expr* addresses = tree_.materialize(
      conversions_.convert(arguments[3], tree_.type(TypeKind::Void)->pointer()->pointer()));
  Exprs given;
  for (const Type* parameter : kernel->type->element->parameters) {
    Expr* address = tree_.value(
        pointers_.subscript(tree_.storage_of(addresses->variable, where),
                            tree_.constant(tree_.size_type(), given.size(), where), where));
    if (parameter->is_reference()) unsupported(span, msg("call-launch-reference-parameter"));
    given.push_back(tree_.deref(tree_.scalar_cast(address, parameter->pointer()), where));
  }
  Exprs settings(arguments.begin() + 1, arguments.end());
  settings.erase(settings.begin() + 2);
  return tree_.sequence(tree_.sequence(addresses, launch(kernel, settings, given, span)),
                        calls_.call_library("__cuda_launch_status", {}, span));
}

}  // namespace warpwalk::lang::cxx
