// Implicit conversions: how good each is, and the nodes that carry it out.
#include <algorithm>

#include "lang/check/checker.h"
#include "lang/check/deduction.h"
#include "lang/literal.h"
#include "lang/model/arithmetic.h"

namespace warpwalk::lang::cxx {
namespace {

using Rank = Conversion::Rank;

// Among pointer conversions, these come after any to a base class.
constexpr int kToMutableString = 200;
constexpr int kToVoidPointer = 300;
constexpr int kToBool = 400;

bool keeps_qualifiers(const Type* from, const Type* to) {
  return (from->qualifiers & ~to->qualifiers) == 0;
}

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
  return expr->type->is(TypeKind::Null) || (expr->is(ExprKind::Constant) && expr->flag);
}

void gather_conversions(const Class* record, std::vector<Function*>& found) {
  found.insert(found.end(), record->conversions.begin(), record->conversions.end());
  for (const Base& base : record->bases) gather_conversions(base.record, found);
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

int compare(const Conversion& first, const Conversion& second) {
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

// Steps from a class to its base: 0 for one and the same type, -1 for unrelated ones.
int Checker::derivation(const Type* derived, const Type* base, Span span) {
  if (derived->plain() == base->plain()) return 0;
  if (!derived->is_class() || !base->is_class()) return -1;
  complete(derived, span);
  return derived->record->distance_to(base->record);
}

Conversion Checker::pointer_conversion(const Expr* from, const Type* to) {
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
  const int steps = derivation(have, want, from->span);
  return steps > 0 ? Conversion{Rank::Standard, 2 * steps + added} : Conversion{};
}

Conversion Checker::standard_conversion(const Expr* from, const Type* to) {
  to = to->plain();
  if (from->is(ExprKind::Overloads)) {
    const bool found = to->is_pointer() && to->element->is_function() &&
                       function_of_type(*from->overloads, to->element, from->span) != nullptr;
    return {found ? Rank::Exact : Rank::None};
  }
  const Type* source = from->type->decayed();
  if (source->is_class() || to->is_class()) {
    const int steps = derivation(source, to, from->span);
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
      source->is(TypeKind::Float) ? to->is(TypeKind::Double) : promoted(source) == to;
  return {widens ? Rank::Promotion : Rank::Standard};
}

Conversion Checker::conversion_function(Expr* from, const Type* to, bool explicit_allowed) {
  if (!from->type->is_class()) return {};
  complete(from->type, from->span);
  std::vector<Function*> functions;
  gather_conversions(from->type->record, functions);
  Conversion best;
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
    const Conversion then = conversion(&result, to, false);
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
  return ambiguous ? Conversion{} : best;
}

Conversion Checker::user_conversion(Expr* from, const Type* to, bool explicit_allowed) {
  // A constructor's own argument can ask for the same conversion again, through a template.
  constexpr int kDeepestConversion = 16;
  if (conversion_depth_ > kDeepestConversion) return {};
  const Scoped deeper(conversion_depth_, conversion_depth_ + 1);
  if (to->is_class()) {
    complete(to, from->span);
    const Resolution found = resolve({to->record->name, to->record->constructors},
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

Conversion Checker::reference_conversion(Expr* from, const Type* to, bool user_conversions) {
  const Type* want = to->element;
  const bool takes_rvalue = to->is(TypeKind::RvalueReference) || want->qualifiers == kConst;
  Conversion result;
  if (from->is(ExprKind::Overloads) && want->is_function()) {
    result = standard_conversion(from, want->pointer());
  } else if (const int steps = derivation(from->type, want, from->span); steps >= 0) {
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

Conversion Checker::list_conversion(Expr* list, const Type* to, bool user_conversions) {
  const Exprs& items = list->items;
  if (const Type* element = to->is_array() ? to->element : list_element(to)) {
    Conversion worst{Rank::Exact};
    for (Expr* item : items) worst.rank = std::max(worst.rank, conversion(item, element).rank);
    worst.to_list = static_cast<bool>(worst);
    return worst;
  }
  if (!to->is_class()) {
    if (items.size() > 1) return {};
    return items.empty() ? Conversion{Rank::Exact} : conversion(items[0], to, user_conversions);
  }
  if (!user_conversions) return {};
  complete(to, list->span);
  const Class* record = to->record;
  if (items.size() == 1 && derivation(items[0]->type, to, list->span) >= 0) return {Rank::User};
  if (record->aggregate) {
    // Past the first member that is itself an aggregate, braces may have been left out.
    for (size_t i = 0; i < items.size() && record->bases.empty(); ++i) {
      if (i == record->fields.size()) return {};
      if (record->fields[i].type->is_aggregate() || items[i]->is(ExprKind::Designator)) break;
      if (!conversion(items[i], record->fields[i].type)) return {};
    }
    return {Rank::User};
  }
  Function* constructor = list_constructor(record, list).best;
  if (constructor == nullptr) {
    constructor =
        resolve({record->name, record->constructors}, {.arguments = items, .span = list->span})
            .best;
  }
  return constructor != nullptr && !constructor->is_explicit
             ? Conversion{Rank::User, 0, constructor}
             : Conversion{};
}

Conversion Checker::conversion(Expr* from, const Type* to, bool user_conversions) {
  if (to->is_reference()) return reference_conversion(from, to, user_conversions);
  if (from->is(ExprKind::List)) return list_conversion(from, to, user_conversions);
  const Conversion standard = standard_conversion(from, to);
  if (standard || !user_conversions || !(to->is_class() || from->type->is_class())) return standard;
  return user_conversion(from, to, false);
}

Expr* Checker::recast(Expr* value, const Type* to) {
  to = to->plain();
  if (value->type->plain() == to) return value;
  if (value->is(ExprKind::Constant)) {
    if (const auto bits = fold_conversion(value->bits, value->type, to)) {
      return constant(to, *bits, value->span);
    }
  }
  return node(ExprKind::Convert, to, value->span, value);
}

// Moves a pointer between a class and its base. Null stays null.
Expr* Checker::shift_pointer(Expr* pointer, int64_t bytes, const Type* to) {
  if (bytes == 0) return recast(pointer, to);
  const Span span = pointer->span;
  Expr* held = materialize(pointer);
  Expr* again = value(storage_of(held->variable, span));
  Expr* shifted =
      node(ExprKind::Offset, to, span, again, constant(type(TypeKind::Long), bytes, span));
  shifted->bits = 1;
  return node(ExprKind::Conditional, to, span, condition(held), shifted, constant(to, 0, span));
}

Expr* Checker::convert(Expr* from, const Type* to, bool is_cast) {
  to = to->plain();
  if (from->is(ExprKind::List)) return list_initialize(to, from, false);
  const Conversion how = conversion(from, to);
  if (!how) reject_conversion(from, to);
  if (how.via != nullptr) {
    if (how.via->is_static) return sequence(from, address_of(function_value(how.via, from->span)));
    return convert(invoke(how.via, from, {}, from->span), to);
  }
  if (from->is(ExprKind::Overloads)) {
    return address_of(
        function_value(function_of_type(*from->overloads, to->element, from->span), from->span));
  }
  Expr* read = value(from);
  check_comma(from, false);
  if (!is_cast) check_constant(read, to);
  if (read->type->is_pointer() && to->is_pointer() && to->element->is_class()) {
    const uint64_t bytes = read->type->element->record->offset_of(to->element->record).value_or(0);
    return shift_pointer(read, static_cast<int64_t>(bytes), to);
  }
  return recast(read, to);
}

Expr* Checker::condition(Expr* expr) {
  const Type* truth = type(TypeKind::Bool);
  if (expr->type->is(TypeKind::Null)) return recast(value(expr), truth);
  if (const Conversion how = conversion_function(expr, truth, true)) {
    expr = invoke(how.via, expr, {}, expr->span);
  }
  return convert(expr, truth);
}

Expr* Checker::to_scalar(Expr* expr) {
  if (!expr->type->is_class()) return value(expr);
  complete(expr->type, expr->span);
  std::vector<Function*> functions;
  gather_conversions(expr->type->record, functions);
  std::erase_if(functions, [](const Function* each) {
    return each->is_explicit || each->generic != nullptr ||
           !each->result()->referent()->is_scalar();
  });
  if (functions.empty()) return expr;
  const Conversion how =
      conversion_function(expr, functions[0]->result()->referent()->plain(), false);
  return how ? value(invoke(how.via, expr, {}, expr->span)) : expr;
}

const Type* Checker::promoted(const Type* type) const {
  const Type* number = type->arithmetic();
  return number->kind < TypeKind::Int ? this->type(TypeKind::Int) : number;
}

Expr* Checker::promote(Expr* expr) {
  return expr->type->is_integer_like() ? recast(expr, promoted(expr->type)) : expr;
}

// The usual arithmetic conversions.
const Type* Checker::common_type(const Type* left, const Type* right) const {
  const Type* low = promoted(left);
  const Type* high = promoted(right);
  if (low->kind > high->kind) std::swap(low, high);
  const bool needs_unsigned = low->is(TypeKind::UnsignedLong) && high->is(TypeKind::LongLong);
  return needs_unsigned ? type(TypeKind::UnsignedLongLong) : high;
}

// Inside braces, g++ rejects a constant that would change. Of a variable it only warns.
void Checker::check_narrowing(Expr* from, const Type* to) {
  if (!context.is_for_host() || in_library(from->span) || !from->type->is_number() ||
      !to->is_number())
    return;
  const Expr* read = value(from);
  if (!read->is(ExprKind::Constant) || (read->type->is_real() && to->is_real())) return;
  const std::string_view text = sources_.text(from->span);
  if (read->type->is_real()) {
    // We fold more than g++ does, so only a literal is sure to be a constant there too.
    if (!is_decimal_literal(text)) return;
  } else {
    const uint64_t there = fold_conversion(read->bits, read->type, to).value_or(0);
    const bool flips_sign =
        read->type->is_signed() != to->is_signed() && static_cast<int64_t>(read->bits) < 0;
    if (to->is_real() ? fold_conversion(there, to, read->type) == read->bits
                      : there == read->bits && !flips_sign)
      return;
  }
  reject(from->span,
         "braces do not convert " + code(text) + " to " + code(to->plain()) +
             ", which could change its value",
         "Write a value of that type, or add a cast.");
}

std::string Checker::conversion_advice(const Expr* from, const Type* to) {
  const Type* have = from->type->decayed();
  if (to->is(TypeKind::Reference) && !to->element->is_const()) {
    if (from->type->is_const()) return "It is const, and the reference would allow changing it.";
    return "A reference that is not const needs a variable of exactly its own type.";
  }
  to = to->referent();
  if (have->is_void()) return "The function returns nothing.";
  if (have->is_pointer() && to->is_pointer()) {
    if (!keeps_qualifiers(have->element, to->element)) {
      return have->element->is_const()
                 ? "That would drop `const`, and allow changing constant data."
                 : "That would drop `volatile`.";
    }
    if (have->element->is_void()) return "C++ needs a cast here: `(" + to->spelling() + ")`.";
    if (to->element->is_pointer() && !have->element->is_pointer() && !have->element->is_array()) {
      return "To pass the pointer's own address, write `&` before it.";
    }
    if (have->element->is_array()) return "A 2-D array is one block, not an array of pointers.";
  }
  if (to->is_pointer() && to->element->plain() == have)
    return "To pass its address, write `&` before it.";
  if (have->is_pointer() && have->element->plain() == to->plain()) {
    return "This is a pointer. For what it points at, use `*` or an index.";
  }
  return "";
}

void Checker::reject_conversion(const Expr* from, const Type* to) {
  if (from->is(ExprKind::Overloads)) {
    reject(from->span,
           code(from->overloads->name) + " is a function, and cannot become " + code(to),
           "To call it, add its arguments in parentheses.");
  }
  reject(from->span, "cannot convert " + code(from->type->decayed()) + " to " + code(to),
         conversion_advice(from, to));
}

}  // namespace warpwalk::lang::cxx
