// `[]`, `*`, `&`, `->` and pointer arithmetic.
#include "lang/check/pointers.h"

#include <utility>

#include "lang/check/checker.h"
#include "lang/source_text.h"

namespace warpwalk::lang::cxx {

Pointers::Pointers(Checker& checker)
    : sources_(checker.sources),
      context_(checker.context),
      tree_(checker.tree),
      constants_(checker.constants),
      warnings_(checker.warnings),
      conversions_(checker.conversions),
      operators_(checker.operators) {}

Expr* Pointers::subscript(Expr* array, Expr* index, Span span) {
  warnings_.check_comma(index, false);
  if (array->type->is_class()) {
    if (Expr* call = operators_.overloaded("operator[]", {array, index}, span)) return call;
  }
  Expr* pointer = conversions_.to_scalar(array);
  Expr* position = conversions_.to_scalar(index);
  if (position->type->is_pointer() && pointer->type->is_integer_like())
    std::swap(pointer, position);
  if (!pointer->type->is_pointer()) {
    const bool indexed_twice = array->is(ExprKind::Deref) && array->first->is(ExprKind::Offset);
    reject(span,
           msg("operator-not-indexable", {{"array", text_of(sources_, array->span)},
                                          {"type", array->type->plain()->spelling()},
                                          {"index", position->type->spelling()}}),
           indexed_twice ? msg("operator-flat-array") : Message());
  }
  if (!position->type->is_integer_like()) {
    reject(index->span, msg("operator-index-not-integer", {{"type", position->type->spelling()}}));
  }
  if (pointer->type->element->is_void()) reject(span, msg("operator-index-void"));
  check_host_table(array, position, span);
  return tree_.deref(offset(Operator::Add, pointer, position, span), span);
}

Expr* Pointers::indirection(Expr* pointer, Span span) {
  if (Expr* call = operators_.overloaded("operator*", {pointer}, span)) return call;
  Expr* read = conversions_.to_scalar(pointer);
  if (!read->type->is_pointer())
    reject(span,
           msg("operator-needs-pointer", {{"operator", "*"}, {"type", read->type->spelling()}}));
  if (read->type->element->is_void())
    reject(span, msg("operator-read-void"), msg("operator-cast-void-pointer"));
  return tree_.deref(read, span);
}

Expr* Pointers::take_address(Expr* operand, Span span) {
  if (operand->is(ExprKind::Overloads)) return operand;
  if (Expr* call = operators_.overloaded("operator&", {operand}, span)) return call;
  if (!operand->is_lvalue()) reject(span, msg("operator-address-of-value"));
  return tree_.with_span(tree_.address_of(operand), span);
}

Expr* Pointers::arrow(Expr* pointer, Span span) {
  constexpr int kLongestChain = 16;
  for (int i = 0; i < kLongestChain && pointer->type->is_class(); ++i) {
    Expr* next = operators_.overloaded("operator->", {pointer}, span);
    if (next == nullptr) break;
    pointer = next;
  }
  Expr* read = tree_.value(pointer);
  if (!read->type->is_pointer()) {
    reject(span,
           msg("operator-needs-pointer", {{"operator", "->"}, {"type", read->type->spelling()}}),
           read->type->is_class() ? msg("operator-use-dot") : Message());
  }
  return tree_.deref(read, pointer->span);
}

Expr* Pointers::offset(Operator op, Expr* pointer, Expr* index, Span span) {
  const Type* element = pointer->type->element;
  const Type* wide = tree_.type(TypeKind::Long);
  index = conversions_.promote(index);
  if (op == Operator::Subtract)
    index = operators_.unary(Operator::Negate, tree_.scalar_cast(index, wide), index->span);
  Expr* stride = tree_.size_of(element, span);
  if (!stride->is(ExprKind::Constant)) {
    index = tree_.arithmetic(Operator::Multiply, tree_.scalar_cast(index, wide),
                             tree_.scalar_cast(stride, wide), index->span);
  }
  Expr* expr = tree_.node(ExprKind::Offset, pointer->type, span, pointer, index);
  expr->bits = stride->is(ExprKind::Constant) ? stride->bits : 1;
  return expr;
}

// nvcc puts a host's `constexpr` array into device code only as the values that it can work out.
void Pointers::check_host_table(const Expr* array, Expr* index, Span span) {
  const Function* here = context_.function;
  const Variable* table =
      array->is(ExprKind::Variable) && array->type->is_array() ? array->variable : nullptr;
  if (table == nullptr || table->storage != Storage::Host || table->library || here == nullptr ||
      !here->runs_on_device() || here->is_constexpr || context_.unevaluated ||
      constants_.try_evaluate(index))
    return;
  reject(span, msg("operator-index-host-array", {{"name", table->name}}),
         declared_here(table->span));
}

}  // namespace warpwalk::lang::cxx
