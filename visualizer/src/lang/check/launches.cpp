// Checks `<<<...>>>`: its kernel, its settings and its arguments.
#include "lang/check/launches.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {

Launches::Launches(Checker& checker)
    : tree_(checker.tree),
      warnings_(checker.warnings),
      names_(checker.names),
      initialization_(checker.initialization),
      overloads_(checker.overloads),
      calls_(checker.calls) {}

Expr* Launches::launch(Expr* callee, const Exprs& settings, const Exprs& arguments, Span span) {
  if (settings.size() < 2 || settings.size() > 4) {
    reject(span, msg("call-launch-settings"));
  }
  Function* kernel = nullptr;
  Expr* pointer = nullptr;
  if (callee->is(ExprKind::Overloads)) {
    std::vector<Function*>& named = callee->overloads->functions;
    if (std::ranges::count(named, ExecutionSpace::Kernel, &Function::space) != 0) {
      std::erase_if(named, [](const Function* each) {
        return each->library && each->space != ExecutionSpace::Kernel;
      });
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

}  // namespace warpwalk::lang::cxx
