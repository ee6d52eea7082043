// Deals the items of a list out to elements and members, and fills in the rest.
#include "lang/check/aggregates.h"

#include <deque>
#include <span>
#include <utility>

#include "lang/check/checker.h"
#include "lang/check/deduction.h"

namespace warpwalk::lang::cxx {

bool is_character_array(const Type* type) {
  return type->is_array() && type->element->kind >= TypeKind::Char &&
         type->element->kind <= TypeKind::UnsignedChar;
}

bool starts_as_zero(const Type* type) {
  const Type* inner = type->innermost();
  return !inner->is_reference() && (!inner->is_class() || inner->record->trivial_construction);
}

Aggregates::Aggregates(Checker& checker)
    : instantiator_(checker.instantiator),
      tree_(checker.tree),
      types_(checker.types),
      ranking_(checker.ranking),
      conversions_(checker.conversions),
      initialization_(checker.initialization),
      pointers_(checker.pointers) {}

// The items of a braced list that are still to be used.
struct Aggregates::Clauses {
  std::span<Expr* const> rest;
  Span span;

  Expr* take() {
    Expr* item = rest.front();
    rest = rest.subspan(1);
    return item;
  }
};

Expr* Aggregates::from_list(const Type* type, Expr* list) {
  Clauses clauses{list->items, list->span};
  Expr* made = type->is_array() ? array_elements(type, clauses) : class_elements(type, clauses);
  if (!clauses.rest.empty()) {
    const Expr* extra = clauses.rest.front();
    reject(extra->span,
           extra->is(ExprKind::Designator)
               ? msg("init-designator-unknown", {{"type", type->spelling()}, {"name", extra->text}})
               : msg("init-too-many-values", {{"type", type->spelling()}}));
  }
  return made;
}

Expr* Aggregates::from_string(const Type* type, Expr* text) {
  const int64_t needed = text->type->count;
  if (type->count == kUnknownBound) type = type->element->array(needed);
  if (needed > type->count) {
    reject(text->span, msg("init-string-too-long", {{"needed", needed}, {"held", type->count}}));
  }
  Expr* copy = tree_.node(ExprKind::Load, text->type->plain(), text->span, text);
  return tree_.aggregate(type, text->span, {tree_.part(0, copy)}, needed < type->count);
}

// A std::initializer_list is a pointer to the first element, then the count or the end.
Expr* Aggregates::initializer_list(const Type* type, Expr* list) {
  const std::deque<Field>& fields = type->record->fields;
  if (fields.size() != 2) unsupported(list->span, msg("init-own-initializer-list"));
  const auto count = static_cast<int64_t>(list->items.size());
  if (count == 0) return tree_.aggregate(type, list->span, {}, true);
  Expr* elements = tree_.materialize(
      initialization_.list_initialize(list_element(type)->array(count), list, false));
  Expr* extent = tree_.constant(tree_.size_type(), count, list->span);
  if (fields[1].type->is_pointer()) {
    extent = pointers_.offset(Operator::Add, tree_.read(elements->variable, list->span), extent,
                              list->span);
  }
  return tree_.aggregate(
      type, list->span,
      {tree_.part(0, tree_.value(elements)), tree_.part(fields[1].offset, extent)}, false);
}

// Takes one clause, or several where the braces around an inner aggregate are left out.
Expr* Aggregates::next_element(const Type* type, Clauses& clauses) {
  Expr* item = clauses.rest.front();
  if (item->is(ExprKind::Designator))
    reject(item->span, msg("init-designator-misplaced", {{"name", item->text}}));
  const bool whole =
      item->is(ExprKind::List) || (is_character_array(type) && item->is(ExprKind::String));
  if (!whole && type->is_array() && type->count > 0) return array_elements(type, clauses);
  if (!whole && type->is_class() && type->record->aggregate && !type->record->empty &&
      !ranking_.conversion(item, type)) {
    return class_elements(type, clauses);
  }
  conversions_.check_narrowing(item, type);
  return initialization_.initialize(type, clauses.take());
}

Expr* Aggregates::array_elements(const Type* type, Clauses& clauses) {
  const Type* element = type->element;
  types_.require_complete(element, clauses.span);
  Exprs parts;
  int64_t count = 0;
  for (; !clauses.rest.empty() && count != type->count; ++count) {
    parts.push_back(tree_.part(count * element->size(), next_element(element, clauses)));
  }
  if (type->count == kUnknownBound) type = element->array(count);
  const int64_t missing = type->count - count;
  if (missing > 0 && !starts_as_zero(element)) {
    parts.push_back(
        tree_.part(count * element->size(),
                   initialization_.value_initialize(element->array(missing), clauses.span)));
  }
  return tree_.aggregate(type, clauses.span, std::move(parts),
                         missing > 0 && starts_as_zero(element));
}

Expr* Aggregates::class_elements(const Type* type, Clauses& clauses) {
  const Class* record = type->record;
  Exprs parts;
  bool cleared = false;
  const auto fill = [&](const Field& field) {
    const size_t before = parts.size();
    Expr* item = clauses.rest.empty() ? nullptr : clauses.rest.front();
    const bool designated = item != nullptr && item->is(ExprKind::Designator);
    if (designated && item->text == field.name) {
      parts.push_back(
          tree_.part(field.offset, initialization_.initialize(field.type, clauses.take()->first)));
    } else if (item != nullptr && !designated) {
      parts.push_back(tree_.part(field.offset, next_element(field.type, clauses)));
    } else if (field.initializer) {
      parts.push_back(tree_.part(
          field.offset, instantiator_.deferred_initializer(field.initializer, field.type)));
    } else if (starts_as_zero(field.type)) {
      cleared = true;
    } else {
      parts.push_back(
          tree_.part(field.offset, initialization_.value_initialize(field.type, clauses.span)));
    }
    if (parts.size() > before) parts.back()->range = field.range;
  };
  for (const Base& base : record->bases) fill({.type = base.record->type, .offset = base.offset});
  for (const Field& field : record->fields) {
    if (!record->is_union || parts.empty()) fill(field);
  }
  return tree_.aggregate(type, clauses.span, std::move(parts), cleared || record->is_union);
}

}  // namespace warpwalk::lang::cxx
