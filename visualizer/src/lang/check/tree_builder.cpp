// Each node takes on the traits of its children, and constants are folded as they meet.
#include "lang/check/tree_builder.h"

#include <algorithm>
#include <utility>

#include "lang/check/checker.h"
#include "lang/literal.h"
#include "lang/model/arithmetic.h"
#include "lang/model/limits.h"

namespace warpwalk::lang::cxx {
namespace {

void adopt(Expr* parent, const Expr* child) {
  if (child == nullptr) return;
  parent->has_cleanup = parent->has_cleanup || child->has_cleanup;
  parent->has_write = parent->has_write || child->has_write;
  parent->has_call = parent->has_call || child->has_call;
  parent->height = std::max<uint16_t>(parent->height, child->height + 1);
  if (parent->height > kMaxExpressionHeight) {
    exceed(parent->span, msg("operator-expression-depth"), kMaxExpressionHeight);
  }
}

// A variable whose address is taken cannot live in a register.
void keep_in_memory(const Expr* place) {
  switch (place->kind) {
    case ExprKind::Variable:
    case ExprKind::Temporary:
      place->variable->address_taken = true;
      break;
    case ExprKind::Member:
    case ExprKind::Assign:
    case ExprKind::Modify:
      keep_in_memory(place->first);
      break;
    case ExprKind::Comma:
      keep_in_memory(place->second);
      break;
    case ExprKind::Conditional:
      keep_in_memory(place->second);
      keep_in_memory(place->third);
      break;
    default:
      break;
  }
}

}  // namespace

TreeBuilder::TreeBuilder(Checker& checker)
    : unit_(checker.unit), types_(checker.types), initialization_(checker.initialization) {}

Expr* TreeBuilder::scalar_cast(Expr* value, const Type* to) {
  to = to->plain();
  if (value->type->plain() == to) return value;
  if (value->is(ExprKind::Constant)) {
    if (const auto bits = fold_conversion(value->bits, value->type, to)) {
      Expr* folded = constant(to, *bits, value->span);
      folded->notation = value->notation;
      folded->notation.null_literal = false;
      return folded;
    }
  }
  return node(ExprKind::Convert, to, value->span, value);
}

Expr* TreeBuilder::part(uint64_t offset, Expr* value) {
  Expr* expr = node(ExprKind::Part, value->type, value->span, value);
  expr->bits = offset;
  return expr;
}

Expr* TreeBuilder::aggregate(const Type* type, Span span, Exprs parts, bool zero_filled) {
  Expr* expr = node(ExprKind::Aggregate, type->plain(), span, std::move(parts));
  expr->zero_filled = zero_filled;
  return expr;
}

Expr* TreeBuilder::repeat(const Type* array, Expr* element, Expr* count) {
  return node(ExprKind::Repeat, array->plain(), element->span, element, count);
}

Expr* TreeBuilder::as_base(Expr* object, const Class* base) {
  const Class* record = object->type->record;
  if (record == base) return object;
  return subobject(object, record->offset_of(base).value_or(0),
                   base->type->qualified(object->type->qualifiers), object->span);
}

Expr* TreeBuilder::node(ExprKind kind, const Type* type, Span span, Expr* first, Expr* second,
                        Expr* third) {
  if (unit_.all<Expr>().size() > kMaxExpressions) {
    exceed(span, msg("operator-count"), kMaxExpressions);
  }
  Expr* expr = unit_.make<Expr>();
  expr->kind = kind;
  expr->category = kind <= ExprKind::Modify ? Category::Lvalue : Category::Prvalue;
  expr->has_write = kind == ExprKind::Assign || kind == ExprKind::Modify ||
                    kind == ExprKind::PostModify || kind == ExprKind::Statements;
  expr->has_call = kind == ExprKind::Call || kind == ExprKind::Construct;
  expr->type = type;
  expr->span = span;
  expr->first = first;
  expr->second = second;
  expr->third = third;
  for (const Expr* child : {first, second, third}) adopt(expr, child);
  return expr;
}

Expr* TreeBuilder::node(ExprKind kind, const Type* type, Span span, Exprs items) {
  Expr* expr = node(kind, type, span);
  expr->items = std::move(items);
  for (const Expr* item : expr->items) adopt(expr, item);
  return expr;
}

Stmt* TreeBuilder::statement(StmtKind kind, Span span, Expr* expr) {
  return unit_.make<Stmt>(Stmt{.kind = kind, .span = span, .expr = expr});
}

Expr* TreeBuilder::constant(const Type* type, uint64_t bits, Span span) {
  Expr* expr = node(ExprKind::Constant, type->plain(), span);
  expr->bits = bits;
  return expr;
}

Expr* TreeBuilder::number(const Token& token) {
  const NumberLiteral number = decode_number(token);
  const Type* kind =
      type(static_cast<TypeKind>(static_cast<int>(TypeKind::Int) + static_cast<int>(number.type)));
  Expr* expr =
      constant(kind, number.is_real() ? real_bits(number.real, kind) : number.integer, token.span);
  expr->notation = {.null_literal = !number.is_real() && number.integer == 0,
                    .literal = !token.from_macro,
                    .hexadecimal = token.text.starts_with("0x") || token.text.starts_with("0X")};
  return expr;
}

Expr* TreeBuilder::string(std::string text, Span span) {
  const Type* character = type(TypeKind::Char)->qualified(kConst);
  Expr* expr =
      node(ExprKind::String, character->array(static_cast<int64_t>(text.size()) + 1), span);
  expr->text = unit_.keep(std::move(text));
  return expr;
}

Expr* TreeBuilder::storage_of(Variable* variable, Span span) {
  const Type* type = variable->type;
  Expr* expr =
      node(ExprKind::Variable, type->is_reference() ? type->element->pointer() : type, span);
  expr->variable = variable;
  return expr;
}

Expr* TreeBuilder::read(Variable* variable, Span span) { return value(storage_of(variable, span)); }

Expr* TreeBuilder::variable(Variable* variable, Span span) {
  Expr* expr = storage_of(variable, span);
  if (variable->type->is_reference()) expr = deref(value(expr), span);
  expr->declared = variable->type;
  return expr;
}

Expr* TreeBuilder::address_of(Expr* place) {
  if (place->range) reject(place->span, msg("operator-address-of-bit-field"));
  keep_in_memory(place);
  if (place->is(ExprKind::Deref) && place->type->is_function()) return place->first;
  return node(ExprKind::Address, place->type->pointer(), place->span, place);
}

Expr* TreeBuilder::deref(Expr* pointer, Span span) {
  return node(ExprKind::Deref, pointer->type->element, span, pointer);
}

Expr* TreeBuilder::deref_as(Expr* pointer, const Type* reference, Span span) {
  Expr* place = node(ExprKind::Deref, reference->element, span, pointer);
  if (reference->is(TypeKind::RvalueReference) && !place->type->is_function()) {
    place->category = Category::Xvalue;
  }
  return place;
}

Expr* TreeBuilder::subobject(Expr* object, uint64_t offset, const Type* type, Span span) {
  Expr* place = materialize(object);
  if (!place->type->is_aggregate() || place->is(ExprKind::Conditional)) keep_in_memory(place);
  Expr* expr = node(ExprKind::Member, type, span, place);
  expr->category = place->category;
  expr->bits = offset;
  return expr;
}

Expr* TreeBuilder::materialize(Expr* expr) {
  if (expr->is_place()) return expr;
  types_.require_complete(expr->type, expr->span);
  auto* holder = unit_.make<Variable>(Variable{.span = expr->span, .type = expr->type});
  Expr* cleanup = initialization_.destroy(storage_of(holder, expr->span));
  Expr* temporary = node(ExprKind::Temporary, expr->type, expr->span, expr, cleanup);
  temporary->category = Category::Xvalue;
  temporary->variable = holder;
  temporary->has_cleanup = temporary->has_cleanup || cleanup != nullptr;
  return temporary;
}

// Reads a scalar, and turns an array or a function into a pointer. A class is left as it is.
Expr* TreeBuilder::value(Expr* expr) {
  const Type* type = expr->type;
  if (expr->is(ExprKind::Overloads)) {
    reject(expr->span, msg("name-overloaded", {{"name", expr->overloads->name}}));
  }
  if (type->is(TypeKind::Unresolved)) reject(expr->span, msg("init-list-misplaced"));
  if (type->is_function()) return address_of(expr);
  if (type->is_array()) {
    Expr* pointer = address_of(materialize(expr));
    pointer->type = type->element->pointer();
    return pointer;
  }
  if (!expr->is_place() || type->is_class()) return expr;
  if (type->is_void()) reject(expr->span, msg("operator-read-void"));
  if (expr->is(ExprKind::Variable) && expr->variable->constant) {
    return constant(type, *expr->variable->constant, expr->span);
  }
  if (expr->is(ExprKind::Conditional)) {
    return node(ExprKind::Conditional, type->plain(), expr->span, expr->first, value(expr->second),
                value(expr->third));
  }
  if (expr->is(ExprKind::Comma)) return sequence(expr->first, value(expr->second));
  Expr* load = node(ExprKind::Load, type->plain(), expr->span, expr);
  // A bit-field whose values all fit in an int is promoted to one.
  const bool narrow =
      expr->range && expr->range.width < 32 && type->is_integer() && type->kind > TypeKind::Int;
  return narrow ? scalar_cast(load, this->type(TypeKind::Int)) : load;
}

Expr* TreeBuilder::with_span(Expr* expr, Span span) {
  Expr* copy = unit_.make<Expr>(*expr);
  copy->span = span;
  copy->declared = nullptr;
  if (span != expr->span) copy->notation.literal = false;
  return copy;
}

Expr* TreeBuilder::moved(Expr* place) {
  Expr* copy = with_span(place, place->span);
  copy->category = Category::Xvalue;
  return copy;
}

Expr* TreeBuilder::discard(Expr* expr) {
  if (expr->type->is(TypeKind::Unresolved)) return value(expr);
  return expr->type->is_aggregate() ? materialize(expr) : expr;
}

Expr* TreeBuilder::sequence(Expr* first, Expr* second) {
  if (first == nullptr) return second;
  if (second->type->is(TypeKind::Unresolved)) value(second);
  Expr* expr =
      node(ExprKind::Comma, second->type, join(first->span, second->span), discard(first), second);
  expr->category = second->category;
  return expr;
}

Expr* TreeBuilder::size_of(const Type* type, Span span) {
  if (!type->has_variable_size()) {
    if (!type->is_void()) types_.require_complete(type, span);
    return constant(size_type(), type->size(), span);
  }
  return arithmetic(Operator::Multiply, element_count(type, span), size_of(type->innermost(), span),
                    span);
}

Expr* TreeBuilder::element_count(const Type* array, Span span) {
  Expr* count = array->length != nullptr ? read(array->length, span)
                                         : constant(size_type(), array->count, span);
  return array->element->is_array()
             ? arithmetic(Operator::Multiply, count, element_count(array->element, span), span)
             : count;
}

Expr* TreeBuilder::arithmetic(Operator op, Expr* operand, Span span) {
  if (operand->is(ExprKind::Constant)) {
    if (const auto bits = fold_unary(op, operand->type, operand->bits)) {
      Expr* folded = constant(operand->type, *bits, span);
      folded->notation = {.literal = op == Operator::Negate && operand->notation.literal,
                          .worked_out = operand->notation.worked_out,
                          .hexadecimal = operand->notation.hexadecimal,
                          .complemented = op == Operator::Complement};
      return folded;
    }
  }
  Expr* expr = node(ExprKind::Unary, operand->type, span, operand);
  expr->op = op;
  return expr;
}

// Both operands already have the type that the operation works in.
Expr* TreeBuilder::arithmetic(Operator op, Expr* left, Expr* right, Span span) {
  const Type* result = is_comparison(op) ? type(TypeKind::Bool) : left->type;
  if (left->is(ExprKind::Constant) && right->is(ExprKind::Constant)) {
    if (const auto bits = fold_binary(op, left->type, left->bits, right->bits)) {
      Expr* folded = constant(result, *bits, span);
      const bool is_sum = op == Operator::Add || op == Operator::Subtract;
      folded->notation = {
          .literal = is_sum && left->notation.literal && right->notation.literal,
          .worked_out = true,
          .hexadecimal = left->notation.hexadecimal || right->notation.hexadecimal,
          .complemented = left->notation.complemented || right->notation.complemented};
      return folded;
    }
  }
  Expr* expr = node(ExprKind::Binary, result, span, left, right);
  expr->op = op;
  return expr;
}

}  // namespace warpwalk::lang::cxx
