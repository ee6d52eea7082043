// Builds the nodes of the conversion that ConversionRanking finds.
#include "lang/check/conversions.h"

#include <string_view>
#include <utility>
#include <vector>

#include "lang/check/checker.h"
#include "lang/model/arithmetic.h"
#include "lang/source_text.h"

namespace warpwalk::lang::cxx {

Conversions::Conversions(Checker& checker)
    : sources_(checker.sources),
      context_(checker.context),
      tree_(checker.tree),
      types_(checker.types),
      warnings_(checker.warnings),
      ranking_(checker.ranking),
      initialization_(checker.initialization),
      overloads_(checker.overloads),
      calls_(checker.calls) {}

// Moves a pointer between a class and its base. Null stays null.
Expr* Conversions::shift_pointer(Expr* pointer, int64_t bytes, const Type* to) {
  if (bytes == 0) return tree_.scalar_cast(pointer, to);
  const Span span = pointer->span;
  Expr* held = tree_.materialize(pointer);
  Expr* again = tree_.read(held->variable, span);
  Expr* shifted = tree_.node(ExprKind::Offset, to, span, again,
                             tree_.constant(tree_.type(TypeKind::Long), bytes, span));
  shifted->bits = 1;
  return tree_.node(ExprKind::Conditional, to, span, condition(held), shifted,
                    tree_.constant(to, 0, span));
}

Expr* Conversions::convert(Expr* from, const Type* to, bool is_cast) {
  to = to->plain();
  if (from->is(ExprKind::List)) return initialization_.list_initialize(to, from, false);
  const ImplicitConversion how = ranking_.conversion(from, to);
  if (!how) reject_conversion(from, to);
  if (how.via != nullptr) {
    if (how.via->is_static)
      return tree_.sequence(from, tree_.address_of(calls_.function_value(how.via, from->span)));
    return convert(calls_.invoke(how.via, from, {}, from->span), to);
  }
  if (from->is(ExprKind::Overloads)) {
    return tree_.address_of(calls_.function_value(
        overloads_.function_of_type(*from->overloads, to->element, from->span), from->span));
  }
  Expr* read = tree_.value(from);
  warnings_.check_comma(from, false);
  if (!is_cast) warnings_.check_constant(read, to);
  if (read->type->is_pointer() && to->is_pointer() && to->element->is_class()) {
    const uint64_t bytes = read->type->element->record->offset_of(to->element->record).value_or(0);
    return shift_pointer(read, static_cast<int64_t>(bytes), to);
  }
  return tree_.scalar_cast(read, to);
}

Expr* Conversions::condition(Expr* expr) {
  const Type* truth = tree_.type(TypeKind::Bool);
  if (expr->type->is(TypeKind::Null)) return tree_.scalar_cast(tree_.value(expr), truth);
  if (const ImplicitConversion how = ranking_.conversion_function(expr, truth, true)) {
    expr = calls_.invoke(how.via, expr, {}, expr->span);
  }
  return convert(expr, truth);
}

Expr* Conversions::to_scalar(Expr* expr) {
  if (!expr->type->is_class()) return tree_.value(expr);
  types_.complete(expr->type, expr->span);
  std::vector<Function*> functions = expr->type->record->conversion_functions();
  std::erase_if(functions, [](const Function* each) {
    return each->is_explicit || each->generic != nullptr ||
           !each->result()->referent()->is_scalar();
  });
  if (functions.empty()) return expr;
  const ImplicitConversion how =
      ranking_.conversion_function(expr, functions[0]->result()->referent()->plain(), false);
  return how ? tree_.value(calls_.invoke(how.via, expr, {}, expr->span)) : expr;
}

const Type* Conversions::promoted(const Type* type) const {
  const Type* number = type->arithmetic();
  return number->kind < TypeKind::Int ? tree_.type(TypeKind::Int) : number;
}

Expr* Conversions::promote(Expr* expr) {
  return expr->type->is_integer_like() ? tree_.scalar_cast(expr, promoted(expr->type)) : expr;
}

// The usual arithmetic conversions.
const Type* Conversions::common_type(const Type* left, const Type* right) const {
  const Type* low = promoted(left);
  const Type* high = promoted(right);
  if (low->kind > high->kind) std::swap(low, high);
  const bool needs_unsigned = low->is(TypeKind::UnsignedLong) && high->is(TypeKind::LongLong);
  return needs_unsigned ? tree_.type(TypeKind::UnsignedLongLong) : high;
}

// Inside braces, g++ rejects a constant that would change. Of a variable it only warns.
void Conversions::check_narrowing(Expr* from, const Type* to) {
  if (!context_.is_for_host() || sources_.in_library(from->span) || !from->type->is_number() ||
      !to->is_number())
    return;
  const Expr* read = tree_.value(from);
  if (!read->is(ExprKind::Constant) || (read->type->is_real() && to->is_real())) return;
  if (read->type->is_real()) {
    // We fold more than g++ does, so only a literal is sure to be a constant there too.
    if (!read->notation.literal) return;
  } else {
    const uint64_t there = fold_conversion(read->bits, read->type, to).value_or(0);
    const bool flips_sign =
        read->type->is_signed() != to->is_signed() && static_cast<int64_t>(read->bits) < 0;
    if (to->is_real() ? fold_conversion(there, to, read->type) == read->bits
                      : there == read->bits && !flips_sign)
      return;
  }
  reject(from->span, msg("convert-narrowing", {{"value", text_of(sources_, from->span)},
                                               {"to", to->plain()->spelling()}}));
}

Message Conversions::conversion_advice(const Expr* from, const Type* to) {
  const Type* have = from->type->decayed();
  if (to->is(TypeKind::Reference) && !to->element->is_const()) {
    if (from->type->is_const()) return msg("convert-reference-drops-const");
    return msg("convert-reference-needs-variable");
  }
  to = to->referent();
  if (have->is_void()) return msg("convert-from-void");
  if (to->is_pointer() && have->is_library_class("thrust::device_ptr"))
    return msg("convert-device-ptr");
  if (to->is_pointer() && have->is_library_class("thrust::device_vector"))
    return msg("convert-device-vector");
  if (have->is_pointer() && to->is_pointer()) {
    if (!keeps_qualifiers(have->element, to->element)) {
      return have->element->is_const() ? msg("convert-drops-const") : msg("convert-drops-volatile");
    }
    if (have->element->is_void()) return msg("convert-from-void-pointer", {{"to", to->spelling()}});
    if (to->element->is_pointer() && !have->element->is_pointer() && !have->element->is_array()) {
      return msg("convert-pass-address-of-pointer");
    }
    if (have->element->is_array()) return msg("convert-array-of-arrays");
  }
  if (to->is_pointer() && to->element->plain() == have) return msg("convert-pass-address");
  if (have->is_pointer() && have->element->plain() == to->plain()) {
    return msg("convert-dereference");
  }
  return {};
}

const Type* Conversions::offered_type(const Expr* from, const Type* to) {
  return to->is(TypeKind::Reference) && !to->element->is_const() ? from->type
                                                                 : from->type->decayed();
}

void Conversions::reject_conversion(const Expr* from, const Type* to) {
  if (from->is(ExprKind::Overloads)) {
    reject(from->span,
           msg("convert-function", {{"name", from->overloads->name}, {"to", to->spelling()}}));
  }
  reject(
      from->span,
      msg("convert-cannot", {{"from", offered_type(from, to)->spelling()}, {"to", to->spelling()}}),
      conversion_advice(from, to));
}

}  // namespace warpwalk::lang::cxx
