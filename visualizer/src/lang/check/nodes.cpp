// The plain building blocks of the typed tree.
#include <algorithm>

#include "lang/check/checker.h"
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
    exceed(parent->span, "the depth of the operations in this expression", kMaxExpressionHeight);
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

Checker::Checker(Unit& unit, const Sources& sources, Instantiator& instantiator,
                 std::vector<Diagnostic>& remarks)
    : global(unit.make<Scope>(Scope{.kind = Scope::Kind::Namespace})),
      unit_(unit),
      sources_(sources),
      instantiator_(instantiator),
      remarks_(remarks),
      definer_([this](Function* function) { instantiator_.define(function); }) {
  context.scope = global;
}

Expr* Checker::node(ExprKind kind, const Type* type, Span span, Expr* first, Expr* second,
                    Expr* third) {
  if (unit_.all<Expr>().size() > kMaxExpressions) {
    exceed(span, "the number of operations in this program", kMaxExpressions);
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

Expr* Checker::node(ExprKind kind, const Type* type, Span span, Exprs items) {
  Expr* expr = node(kind, type, span);
  expr->items = std::move(items);
  for (const Expr* item : expr->items) adopt(expr, item);
  return expr;
}

Stmt* Checker::statement(StmtKind kind, Span span, Expr* expr) {
  return unit_.make<Stmt>(Stmt{.kind = kind, .span = span, .expr = expr});
}

Expr* Checker::constant(const Type* type, uint64_t bits, Span span) {
  Expr* expr = node(ExprKind::Constant, type->plain(), span);
  expr->bits = bits;
  return expr;
}

Expr* Checker::string(std::string text, Span span) {
  const Type* character = type(TypeKind::Char)->qualified(kConst);
  Expr* expr =
      node(ExprKind::String, character->array(static_cast<int64_t>(text.size()) + 1), span);
  expr->text = unit_.keep(std::move(text));
  return expr;
}

Expr* Checker::storage_of(Variable* variable, Span span) {
  const Type* type = variable->type;
  Expr* expr =
      node(ExprKind::Variable, type->is_reference() ? type->element->pointer() : type, span);
  expr->variable = variable;
  return expr;
}

Expr* Checker::variable(Variable* variable, Span span) {
  Expr* expr = storage_of(variable, span);
  if (variable->type->is_reference()) expr = deref(value(expr), span);
  expr->declared = variable->type;
  return expr;
}

Expr* Checker::address_of(Expr* place) {
  if (place->range) reject(place->span, "a bit-field has no address");
  keep_in_memory(place);
  if (place->is(ExprKind::Deref) && place->type->is_function()) return place->first;
  return node(ExprKind::Address, place->type->pointer(), place->span, place);
}

Expr* Checker::deref(Expr* pointer, Span span) {
  return node(ExprKind::Deref, pointer->type->element, span, pointer);
}

Expr* Checker::through(Expr* pointer, const Type* reference, Span span) {
  Expr* place = node(ExprKind::Deref, reference->element, span, pointer);
  if (reference->is(TypeKind::RvalueReference) && !place->type->is_function()) {
    place->category = Category::Xvalue;
  }
  return place;
}

Expr* Checker::part_of(Expr* object, uint64_t offset, const Type* type, Span span) {
  Expr* place = materialize(object);
  if (!place->type->is_aggregate() || place->is(ExprKind::Conditional)) keep_in_memory(place);
  Expr* expr = node(ExprKind::Member, type, span, place);
  expr->category = place->category;
  expr->bits = offset;
  return expr;
}

Expr* Checker::materialize(Expr* expr) {
  if (expr->is_place()) return expr;
  require_complete(expr->type, expr->span);
  auto* holder = unit_.make<Variable>(Variable{.span = expr->span, .type = expr->type});
  Expr* cleanup = destroy(storage_of(holder, expr->span));
  Expr* temporary = node(ExprKind::Temporary, expr->type, expr->span, expr, cleanup);
  temporary->category = Category::Xvalue;
  temporary->variable = holder;
  temporary->has_cleanup = temporary->has_cleanup || cleanup != nullptr;
  return temporary;
}

// Reads a scalar, and turns an array or a function into a pointer. A class is left as it is.
Expr* Checker::value(Expr* expr) {
  const Type* type = expr->type;
  if (expr->is(ExprKind::Overloads)) {
    const std::string name = code(expr->overloads->name);
    reject(expr->span, name + " is a function, and it is not clear which one is meant",
           "To call it, add its arguments in parentheses.");
  }
  if (type->is(TypeKind::Unresolved)) reject(expr->span, "a braced list cannot be used here");
  if (type->is_function()) return address_of(expr);
  if (type->is_array()) {
    Expr* pointer = address_of(materialize(expr));
    pointer->type = type->element->pointer();
    return pointer;
  }
  if (!expr->is_place() || type->is_class()) return expr;
  if (type->is_void()) reject(expr->span, "a `void*` points at nothing that can be read");
  if (expr->is(ExprKind::Variable) && expr->variable->constant) {
    return constant(type, *expr->variable->constant, expr->span);
  }
  if (expr->is(ExprKind::Conditional)) {
    return node(ExprKind::Conditional, type->plain(), expr->span, expr->first, value(expr->second),
                value(expr->third));
  }
  if (expr->is(ExprKind::Comma)) return sequence(expr->first, value(expr->second));
  Expr* read = node(ExprKind::Load, type->plain(), expr->span, expr);
  // A bit-field whose values all fit in an int is promoted to one.
  const bool narrow =
      expr->range && expr->range.width < 32 && type->is_integer() && type->kind > TypeKind::Int;
  return narrow ? recast(read, this->type(TypeKind::Int)) : read;
}

Expr* Checker::respan(Expr* expr, Span span) {
  Expr* copy = unit_.make<Expr>(*expr);
  copy->span = span;
  copy->declared = nullptr;
  return copy;
}

Expr* Checker::moved(Expr* place) {
  Expr* copy = respan(place, place->span);
  copy->category = Category::Xvalue;
  return copy;
}

Expr* Checker::discard(Expr* expr) {
  if (expr->type->is(TypeKind::Unresolved)) return value(expr);
  return expr->type->is_aggregate() ? materialize(expr) : expr;
}

Expr* Checker::sequence(Expr* first, Expr* second) {
  if (first == nullptr) return second;
  if (second->type->is(TypeKind::Unresolved)) value(second);
  Expr* expr =
      node(ExprKind::Comma, second->type, join(first->span, second->span), discard(first), second);
  expr->category = second->category;
  return expr;
}

Expr* Checker::size_of(const Type* type, Span span) {
  if (!type->has_variable_size()) {
    if (!type->is_void()) require_complete(type, span);
    return constant(size_type(), type->size(), span);
  }
  return arithmetic(Operator::Multiply, element_count(type, span), size_of(type->innermost(), span),
                    span);
}

Expr* Checker::element_count(const Type* array, Span span) {
  Expr* count = array->length != nullptr ? value(storage_of(array->length, span))
                                         : constant(size_type(), array->count, span);
  return array->element->is_array()
             ? arithmetic(Operator::Multiply, count, element_count(array->element, span), span)
             : count;
}

void Checker::complete(const Type* type, Span span) {
  Class* record = type->innermost()->record;
  if (record != nullptr && record->refusal != nullptr) throw Rejection{*record->refusal};
  if (record != nullptr && record->state == Class::State::Declared && record->origin != nullptr) {
    instantiator_.instantiate(record, span);
  }
}

void Checker::require_complete(const Type* type, Span span) {
  complete(type, span);
  const Type* inner = type->innermost();
  if (inner->is_void()) reject(span, "there can be no value of type `void` here");
  if (inner->is_function() || inner->is(TypeKind::Unresolved) || inner->is(TypeKind::Auto) ||
      inner->dependent()) {
    reject(span, code(type) + " has no size");
  }
  if (inner->is_class() && inner->record->state != Class::State::Complete) {
    reject(span, code(inner->plain()) + " is not defined yet, so its size and members are unknown");
  }
  if (!type->is_array()) return;
  if (type->count < 0 && type->length == nullptr) reject(span, "this array needs a size");
  require_complete(type->element, span);
  if (type->count > 0 && type->element->size() > kMaxObjectSize / type->count) {
    exceed(span, "the size of " + code(type) + " in bytes", kMaxObjectSize);
  }
}

std::optional<uint64_t> Checker::try_evaluate(Expr* expr) {
  if (!expr->type->is_scalar()) return std::nullopt;
  return evaluate_number(value(expr), definer_);
}

std::optional<Image> Checker::try_image(const Expr* expr) { return evaluate_image(expr, definer_); }

uint64_t Checker::evaluate_integer(Expr* expr, std::string_view purpose) {
  Expr* number = to_scalar(expr);
  if (!number->type->is_integer() && !number->type->is(TypeKind::Enum)) {
    reject(expr->span,
           std::string(purpose) + " must be an integer, and this is " + code(number->type));
  }
  const std::optional<uint64_t> bits = try_evaluate(number);
  if (!bits) {
    reject(expr->span, std::string(purpose) + " must be known when the program is compiled",
           "Use a literal, a `constexpr` variable or a macro.");
  }
  return *bits;
}

void Checker::remark(Diagnostic::Kind kind, FindingKind topic, Span span, std::string message,
                     std::string advice) {
  constexpr size_t kMostRemarks = 150;
  // A warning is given once for each place, and a note once in all.
  const auto same = [&](const Diagnostic& other) {
    return kind == Diagnostic::Kind::Warning ? other.span == span : other.message == message;
  };
  if (in_library(span) || remarks_.size() >= kMostRemarks || std::ranges::any_of(remarks_, same))
    return;
  remarks_.push_back({kind, span, std::move(message), std::move(advice), topic, {}});
}

}  // namespace warpwalk::lang::cxx
