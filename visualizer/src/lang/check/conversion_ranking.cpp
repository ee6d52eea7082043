// Standard, reference, list and user-defined conversion sequences, and their order.
#include "lang/check/conversion_ranking.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "lang/check/checker.h"
#include "lang/check/deduction.h"

namespace warpwalk::lang::cxx {
namespace {

using Rank = ImplicitConversion::Rank;

// Among pointer conversions, these come after any to a base class.
constexpr int kToMutableString = 200;
constexpr int kToVoidPointer = 300;
constexpr int kToBool = 400;

// Every variable-length array has a type of its own, but their lengths may well agree.
bool same_but_for_lengths(const Type* from, const Type* to) {
  if (!from->has_variable_size() || !to->has_variable_size()) return from->plain() == to->plain();
  return from->count == to->count && same_but_for_lengths(from->element, to->element);
}

// `int**` becomes `const int* const*`, but never `const int**`.
bool only_adds_qualifiers(const Type* from, const Type* to) {
  if (!keeps_qualifiers(from, to)) return false;
  if (same_but_for_lengths(from, to)) return true;
  return from->is_pointer() && to->is_pointer() && to->is_const() &&
         only_adds_qualifiers(from->element, to->element);
}

bool is_null(const Expr* expr) {
  return expr->type->is(TypeKind::Null) || expr->notation.null_literal;
}

Expr result_of(const Function* function) {
  const Type* result = function->result();
  Expr expr;
  expr.kind = ExprKind::Call;
  expr.type = result->referent();
  expr.span = function->span;
  if (result->is_reference()) {
    expr.category = result->is(TypeKind::Reference) ? Category::Lvalue : Category::Xvalue;
  }
  return expr;
}

}  // namespace

ConversionRanking::ConversionRanking(Checker& checker)
    : instantiator_(checker.instantiator),
      types_(checker.types),
      conversions_(checker.conversions),
      overloads_(checker.overloads) {}

int compare(const ImplicitConversion& first, const ImplicitConversion& second) {
  if (first.to_list != second.to_list) return first.to_list ? -1 : 1;
  if (first.rank != second.rank) return first.rank < second.rank ? -1 : 1;
  if (first.via != second.via) return 0;
  if (first.after != second.after) return first.after < second.after ? -1 : 1;
  if (first.distance != second.distance) return first.distance - second.distance;
  if (first.reference == nullptr || second.reference == nullptr) return 0;
  if (first.reference->kind != second.reference->kind) {
    return first.reference->is(TypeKind::RvalueReference) ? -1 : 1;
  }
  const Type* one = first.reference->element;
  const Type* other = second.reference->element;
  if (one->plain() != other->plain()) return 0;
  return static_cast<int>(keeps_qualifiers(other, one)) -
         static_cast<int>(keeps_qualifiers(one, other));
}

ImplicitConversion ConversionRanking::pointer_conversion(const Expr* from, const Type* to) {
  if (is_null(from)) return {Rank::Standard};
  const Type* source = from->type->decayed();
  if (!source->is_pointer()) return {};
  const Type* have = source->element;
  const Type* want = to->element;
  if (only_adds_qualifiers(have, want)) return {Rank::Exact, 1};
  if (from->is(ExprKind::String) && want->is(TypeKind::Char)) {
    return {Rank::Standard, kToMutableString};  // nvcc only warns
  }
  if (!keeps_qualifiers(have, want)) return {};
  const int added = have->qualifiers != want->qualifiers ? 1 : 0;
  // nvcc lets a kernel's name stand for a `const void*`.
  if (want->is_void() && (!have->is_function() || want->is_const())) {
    return {Rank::Standard, kToVoidPointer + added};
  }
  const int steps = types_.derivation(have, want, from->span);
  return steps > 0 ? ImplicitConversion{Rank::Standard, 2 * steps + added} : ImplicitConversion{};
}

ImplicitConversion ConversionRanking::standard_conversion(const Expr* from, const Type* to) {
  to = to->plain();
  if (from->is(ExprKind::Overloads)) {
    const bool found =
        to->is_pointer() && to->element->is_function() &&
        overloads_.function_of_type(*from->overloads, to->element, from->span) != nullptr;
    return {found ? Rank::Exact : Rank::None};
  }
  const Type* source = from->type->decayed();
  if (source->is_class() || to->is_class()) {
    const int steps = types_.derivation(source, to, from->span);
    if (steps < 0) return {};
    return {steps == 0 ? Rank::Exact : Rank::Standard, steps};
  }
  if (!source->is_scalar()) return {};
  if (source == to) return {Rank::Exact};
  if (to->is_pointer()) return pointer_conversion(from, to);
  if (to->is(TypeKind::Null)) return {is_null(from) ? Rank::Standard : Rank::None};
  if (to->is(TypeKind::Bool) && source->is_pointer()) return {Rank::Standard, kToBool};
  if (!source->is_number() || !(to->is_integer() || to->is_real())) return {};
  const bool widens =
      source->is(TypeKind::Float) ? to->is(TypeKind::Double) : conversions_.promoted(source) == to;
  return {widens ? Rank::Promotion : Rank::Standard};
}

ImplicitConversion ConversionRanking::conversion_function(Expr* from, const Type* to,
                                                          bool explicit_allowed) {
  if (!from->type->is_class()) return {};
  types_.complete(from->type, from->span);
  std::vector<Function*> functions = from->type->record->conversion_functions();
  ImplicitConversion best;
  bool ambiguous = false;
  for (Function* function : functions) {
    if (from->type->is_const() && !function->is_const()) continue;
    if (function->generic != nullptr) {
      Deduction deduction(function->generic->parameters);
      if (!deduction.exactly(function->result()->referent()->plain(), to->referent()->plain()))
        continue;
      function = instantiator_.specialize(function, deduction.result(), from->span);
      if (function == nullptr) continue;
    }
    Expr result = result_of(function);
    const ImplicitConversion then = conversion(&result, to, false);
    if (!then || (function->is_explicit && (!explicit_allowed || then.rank != Rank::Exact)))
      continue;
    const int distance =
        2 * then.distance + (function->qualifiers != from->type->qualifiers ? 1 : 0);
    const auto score = std::pair(then.rank, distance);
    if (best && score == std::pair(best.after, best.distance)) ambiguous = true;
    if (!best || score < std::pair(best.after, best.distance)) {
      best = {Rank::User, distance, function, then.rank};
      ambiguous = false;
    }
  }
  return ambiguous ? ImplicitConversion{} : best;
}

ImplicitConversion ConversionRanking::user_conversion(Expr* from, const Type* to,
                                                      bool explicit_allowed) {
  // A constructor's own argument can ask for the same conversion again, through a template.
  constexpr int kDeepestConversion = 16;
  if (conversion_depth_ > kDeepestConversion) return {};
  const Scoped deeper(conversion_depth_, conversion_depth_ + 1);
  if (to->is_class()) {
    types_.complete(to, from->span);
    const Resolution found = overloads_.resolve({to->record->name, to->record->constructors},
                                                {.arguments = {&from, 1},
                                                 .span = from->span,
                                                 .user_conversions = false,
                                                 .explicit_allowed = explicit_allowed});
    if (found.best != nullptr) return {Rank::User, 0, found.best};
  }
  if (from->type->is_class() && to->is_pointer()) {
    Function* plain = from->type->record->as_function;
    if (plain != nullptr && plain->type == to->element) return {Rank::User, 0, plain};
  }
  return conversion_function(from, to, explicit_allowed);
}

ImplicitConversion ConversionRanking::reference_conversion(Expr* from, const Type* to,
                                                           bool user_conversions) {
  const Type* want = to->element;
  const bool takes_rvalue = to->is(TypeKind::RvalueReference) || want->qualifiers == kConst;
  ImplicitConversion result;
  if (from->is(ExprKind::Overloads) && want->is_function()) {
    result = standard_conversion(from, want->pointer());
  } else if (const int steps = types_.derivation(from->type, want, from->span); steps >= 0) {
    const bool binds =
        from->is_lvalue() ? to->is(TypeKind::Reference) || want->is_function() : takes_rvalue;
    if (!binds || !keeps_qualifiers(from->type, want)) return {};
    result = {steps == 0 ? Rank::Exact : Rank::Standard, steps};
  } else if (takes_rvalue) {
    result = conversion(from, want, user_conversions);
  } else if (user_conversions) {
    result = conversion_function(from, to, false);
  }
  result.reference = to;
  return result;
}

ImplicitConversion ConversionRanking::list_conversion(Expr* list, const Type* to,
                                                      bool user_conversions) {
  const Exprs& items = list->items;
  if (const Type* element = to->is_array() ? to->element : list_element(to)) {
    ImplicitConversion worst{Rank::Exact};
    for (Expr* item : items) worst.rank = std::max(worst.rank, conversion(item, element).rank);
    worst.to_list = static_cast<bool>(worst);
    return worst;
  }
  if (!to->is_class()) {
    if (items.size() > 1) return {};
    return items.empty() ? ImplicitConversion{Rank::Exact}
                         : conversion(items[0], to, user_conversions);
  }
  if (!user_conversions) return {};
  types_.complete(to, list->span);
  const Class* record = to->record;
  if (items.size() == 1 && types_.derivation(items[0]->type, to, list->span) >= 0)
    return {Rank::User};
  if (record->aggregate) {
    // Past the first member that is itself an aggregate, braces may have been left out.
    for (size_t i = 0; i < items.size() && record->bases.empty(); ++i) {
      if (i == record->fields.size()) return {};
      if (record->fields[i].type->is_aggregate() || items[i]->is(ExprKind::Designator)) break;
      if (!conversion(items[i], record->fields[i].type)) return {};
    }
    return {Rank::User};
  }
  Function* constructor = overloads_.list_constructor(record, list).best;
  if (constructor == nullptr) {
    constructor =
        overloads_
            .resolve({record->name, record->constructors}, {.arguments = items, .span = list->span})
            .best;
  }
  return constructor != nullptr && !constructor->is_explicit
             ? ImplicitConversion{Rank::User, 0, constructor}
             : ImplicitConversion{};
}

ImplicitConversion ConversionRanking::conversion(Expr* from, const Type* to,
                                                 bool user_conversions) {
  if (to->is_reference()) return reference_conversion(from, to, user_conversions);
  if (from->is(ExprKind::List)) return list_conversion(from, to, user_conversions);
  const ImplicitConversion standard = standard_conversion(from, to);
  if (standard || !user_conversions || !(to->is_class() || from->type->is_class())) return standard;
  return user_conversion(from, to, false);
}

}  // namespace warpwalk::lang::cxx
