// A cast in parentheses tries static_cast, then reinterpret_cast.
#include "lang/check/casts.h"

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {
namespace {

bool drops_const(const Type* from, const Type* to) {
  if (to->is_reference()) return from->is_const() && !to->element->is_const();
  from = from->decayed();
  return from->is_pointer() && to->is_pointer() && from->element->is_const() &&
         !to->element->is_const();
}

bool differs_only_in_qualifiers(const Type* from, const Type* to) {
  if (from->plain() == to->plain()) return true;
  return from->is_pointer() && to->is_pointer() &&
         differs_only_in_qualifiers(from->element, to->element);
}

bool is_number_or_enum(const Type* type) { return type->is_number() || type->is(TypeKind::Enum); }

}  // namespace

Casts::Casts(Checker& checker)
    : context_(checker.context),
      tree_(checker.tree),
      types_(checker.types),
      ranking_(checker.ranking),
      conversions_(checker.conversions),
      initialization_(checker.initialization),
      calls_(checker.calls) {}

// What static_cast allows, const aside, or null.
Expr* Casts::static_conversion(const Type* to, Expr* from, Span span) {
  if (to->is_void()) {
    return tree_.node(ExprKind::Convert, to, span,
                      from->is(ExprKind::Overloads) ? tree_.constant(tree_.size_type(), 0, span)
                                                    : tree_.discard(from));
  }
  if (to->is_reference()) {
    const Type* want = to->element;
    if (from->is_place() && types_.derivation(from->type, want, span) >= 0) {
      Expr* object = want->is_class() ? tree_.as_base(from, want->record) : from;
      return tree_.deref_as(tree_.address_of(object), to, span);
    }
    if (from->is_place() && types_.derivation(want, from->type, span) > 0) {
      return tree_.deref_as(static_conversion(want->pointer(), tree_.address_of(from), span), to,
                            span);
    }
    return ranking_.conversion(from, to) ? tree_.deref_as(initialization_.bind(to, from), to, span)
                                         : nullptr;
  }
  if (to->is_class()) return initialization_.construct(to, {from}, span);
  if (const ImplicitConversion how = ranking_.conversion_function(from, to, true)) {
    return conversions_.convert(calls_.invoke(how.via, from, {}, span), to);
  }
  if (ranking_.conversion(from, to)) return conversions_.convert(from, to, true);
  const Type* have = from->type->decayed();
  if (is_number_or_enum(have) && is_number_or_enum(to))
    return tree_.scalar_cast(tree_.value(from), to);
  if (!have->is_pointer() || !to->is_pointer()) return nullptr;
  if (have->element->is_void() && !to->element->is_function())
    return tree_.scalar_cast(tree_.value(from), to);
  if (types_.derivation(to->element, have->element, span) <= 0) return nullptr;
  const uint64_t bytes = to->element->record->offset_of(have->element->record).value_or(0);
  return conversions_.shift_pointer(tree_.value(from), -static_cast<int64_t>(bytes), to->plain());
}

// What reinterpret_cast allows, const aside, or null.
Expr* Casts::reinterpretation(const Type* to, Expr* from, Span span) {
  if (to->is_reference())
    return from->is_place() ? tree_.deref_as(tree_.address_of(from), to, span) : nullptr;
  Expr* read = tree_.value(from);
  const Type* have = read->type;
  const bool from_address = have->is_pointer() || have->is(TypeKind::Null);
  const bool allowed = to->is_pointer() ? from_address || have->is_integer_like()
                                        : to->is_integer() && (from_address || have == to->plain());
  if (allowed && from_address && to->size() < kPointerSize && context_.is_for_host()) {
    reject(span, msg("convert-pointer-truncated", {{"to", to->spelling()}}));
  }
  return allowed ? tree_.scalar_cast(read, to) : nullptr;
}

Expr* Casts::cast(Cast kind, const Type* to, Expr* from, Span span) {
  if (to->is_array() || to->is_function())
    reject(span, msg("convert-no-cast-to", {{"to", to->spelling()}}));
  if ((kind == Cast::Static || kind == Cast::Reinterpret) && drops_const(from->type, to) &&
      !from->is(ExprKind::String)) {
    reject(span, msg("convert-cast-drops-const",
                     {{"from", from->type->decayed()->spelling()}, {"to", to->spelling()}}));
  }
  Expr* result = nullptr;
  if (kind == Cast::CStyle || kind == Cast::Static) result = static_conversion(to, from, span);
  const bool reinterprets =
      kind == Cast::Const
          ? differs_only_in_qualifiers(to->is_reference() ? from->type : from->type->decayed(),
                                       to->referent())
          : kind != Cast::Static;
  if (result == nullptr && reinterprets) result = reinterpretation(to, from, span);
  if (result == nullptr) {
    const bool pointers = kind == Cast::Static && to->is_pointer() && from->type->is_pointer();
    reject(span,
           msg("convert-cannot-cast",
               {{"from", from->type->decayed()->spelling()}, {"to", to->spelling()}}),
           pointers ? msg("convert-use-reinterpret-cast") : Message());
  }
  // A conversion that changes nothing keeps its operand's own span, which explains it better.
  result = tree_.with_span(result, result->is(ExprKind::Load) ? result->span : span);
  result->notation.null_literal = false;
  return result;
}

}  // namespace warpwalk::lang::cxx
