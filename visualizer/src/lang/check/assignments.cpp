// Assignment in all its forms, and what may stand on its left.
#include "lang/check/assignments.h"

#include <string_view>

#include "lang/check/checker.h"
#include "lang/name_list.h"
#include "lang/source_text.h"

namespace warpwalk::lang::cxx {
namespace {

Message const_advice(const Expr* target, const Function* here) {
  if (target->is(ExprKind::Deref)) return msg("operator-const-pointee");
  const bool captured = here != nullptr && here->is_lambda() && target->is(ExprKind::Member) &&
                        target->first->type->record == here->owner;
  return captured ? msg("operator-const-capture") : Message();
}

// The library's iterators are often pointers, where the standard's are classes. So `--v.end()` is
// valid, though it changes a temporary.
bool is_temporary_iterator(const Expr* value) {
  return value->is(ExprKind::Call) && !value->is_lvalue() && value->type->is(TypeKind::Pointer) &&
         value->function != nullptr && value->function->library &&
         is_listed(value->function->name, "*begin *end find* *_bound *_element insert erase ");
}

}  // namespace

Assignments::Assignments(Checker& checker)
    : sources_(checker.sources),
      context_(checker.context),
      tree_(checker.tree),
      types_(checker.types),
      ranking_(checker.ranking),
      conversions_(checker.conversions),
      operators_(checker.operators) {}

Expr* Assignments::assign(Expr* target, Expr* source, Span span) {
  const Type* type = target->type;
  if (!type->is_class())
    return tree_.node(ExprKind::Assign, type, span, writable(target),
                      conversions_.convert(source, type));
  types_.require_complete(type, span);
  if (type->record->trivial_assignment && source->type->plain() == type->plain() &&
      target->is_lvalue()) {
    tree_.address_of(writable(target));
    return tree_.node(
        ExprKind::Assign, type, span, target,
        tree_.node(ExprKind::Load, type->plain(), source->span, tree_.materialize(source)));
  }
  if (Expr* call = operators_.overloaded("operator=", {target, source}, span)) return call;
  writable(target);
  Conversions::reject_conversion(source, type);
}

Expr* Assignments::compound_assign(Operator op, Expr* target, Expr* source, Span span) {
  const std::string_view name = operator_name(op, true);
  Expr* result = operators_.overloaded(name, {target, source}, span);
  if (result == nullptr) result = modification(ExprKind::Modify, op, target, source, span);
  if (result == nullptr) reject_operands(name, target, source, span);
  return result;
}

Expr* Assignments::increment(Operator op, bool postfix, Expr* target, Span span) {
  const std::string_view name = op == Operator::Add ? "operator++" : "operator--";
  Expr* one = tree_.constant(tree_.type(TypeKind::Int), 1, {span.file, span.end, span.end});
  if (is_temporary_iterator(target))
    return postfix ? target : operators_.binary(op, target, one, span);
  Expr* result = operators_.overloaded(name, postfix ? Exprs{target, one} : Exprs{target}, span);
  if (result == nullptr && !target->type->is(TypeKind::Bool)) {
    result = modification(postfix ? ExprKind::PostModify : ExprKind::Modify, op, target, one, span);
  }
  if (result == nullptr) reject_operand(name, target->type, span);
  return result;
}

Expr* Assignments::modification(ExprKind kind, Operator op, Expr* target, Expr* operand,
                                Span span) {
  const Type* type = target->type;
  if (type->is_class()) return nullptr;
  writable(target);
  Expr* read = conversions_.to_scalar(operand);
  Expr* right =
      read->is(ExprKind::Constant) ? read : tree_.node(ExprKind::Operand, read->type, read->span);
  Expr* result = operators_.builtin_binary(
      op, tree_.node(ExprKind::OldValue, type->plain(), target->span), right, span);
  if (result == nullptr || !ranking_.conversion(result, type)) return nullptr;
  return tree_.node(kind, kind == ExprKind::Modify ? type : type->plain(), span, target, read,
                    conversions_.convert(result, type));
}

Expr* Assignments::writable(Expr* target) {
  const std::string_view text = text_of(sources_, target->span);
  if (target->is(ExprKind::ThreadIndex))
    reject(target->span, msg("operator-assign-built-in", {{"target", text}}));
  if (target->type->is_array()) {
    reject(target->span, msg("operator-assign-array", {{"target", text}}));
  }
  if (!target->is_lvalue() || !(target->type->is_scalar() || target->type->is_class())) {
    reject(target->span, msg("operator-assign-value", {{"target", text}}));
  }
  if (target->type->is_const()) {
    reject(target->span, msg("operator-assign-const", {{"target", text}}),
           const_advice(target, context_.function));
  }
  const Expr* root = target;
  while (root->is(ExprKind::Member) || root->is(ExprKind::Offset) || root->is(ExprKind::Address) ||
         root->is(ExprKind::Deref)) {
    root = root->first;
  }
  if (root->is(ExprKind::Variable) && root->variable->storage == Storage::Constant &&
      context_.function != nullptr && context_.function->runs_on_device()) {
    reject(target->span, msg("operator-assign-constant-memory", {{"name", root->variable->name}}));
  }
  if (target->is(ExprKind::Variable)) target->variable->assigned = true;
  if (target->is(ExprKind::Conditional)) tree_.address_of(target);
  if (target->is(ExprKind::Member)) tree_.address_of(target->first);
  return target;
}

}  // namespace warpwalk::lang::cxx
