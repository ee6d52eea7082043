// Explicit conversions.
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

// What static_cast allows, const aside, or null.
Expr* Checker::static_conversion(const Type* to, Expr* from, Span span) {
  if (to->is_void()) {
    return node(ExprKind::Convert, to, span,
                from->is(ExprKind::Overloads) ? constant(size_type(), 0, span) : discard(from));
  }
  if (to->is_reference()) {
    const Type* want = to->element;
    if (from->is_place() && derivation(from->type, want, span) >= 0) {
      Expr* object = want->is_class() ? as_base(from, want->record) : from;
      return through(address_of(object), to, span);
    }
    if (from->is_place() && derivation(want, from->type, span) > 0) {
      return through(static_conversion(want->pointer(), address_of(from), span), to, span);
    }
    return conversion(from, to) ? through(bind(to, from), to, span) : nullptr;
  }
  if (to->is_class()) return construct(to, {from}, span);
  if (const Conversion how = conversion_function(from, to, true)) {
    return convert(invoke(how.via, from, {}, span), to);
  }
  if (conversion(from, to)) return convert(from, to, true);
  const Type* have = from->type->decayed();
  if (is_number_or_enum(have) && is_number_or_enum(to)) return recast(value(from), to);
  if (!have->is_pointer() || !to->is_pointer()) return nullptr;
  if (have->element->is_void() && !to->element->is_function()) return recast(value(from), to);
  if (derivation(to->element, have->element, span) <= 0) return nullptr;
  const uint64_t bytes = to->element->record->offset_of(have->element->record).value_or(0);
  return shift_pointer(value(from), -static_cast<int64_t>(bytes), to->plain());
}

// What reinterpret_cast allows, const aside, or null.
Expr* Checker::reinterpretation(const Type* to, Expr* from, Span span) {
  if (to->is_reference()) return from->is_place() ? through(address_of(from), to, span) : nullptr;
  Expr* read = value(from);
  const Type* have = read->type;
  const bool from_address = have->is_pointer() || have->is(TypeKind::Null);
  const bool allowed = to->is_pointer() ? from_address || have->is_integer_like()
                                        : to->is_integer() && (from_address || have == to->plain());
  if (allowed && from_address && to->size() < kPointerSize && context.is_for_host()) {
    reject(span, "a pointer does not fit in " + code(to),
           "Cast it to `uintptr_t`, or print it with `%p`.");
  }
  return allowed ? recast(read, to) : nullptr;
}

Expr* Checker::cast(Cast kind, const Type* to, Expr* from, Span span) {
  if (to->is_array() || to->is_function()) reject(span, "nothing can be cast to " + code(to));
  if ((kind == Cast::Static || kind == Cast::Reinterpret) && drops_const(from->type, to) &&
      !from->is(ExprKind::String)) {
    reject(span,
           "this cast from " + code(from->type->decayed()) + " to " + code(to) + " drops `const`",
           "Add `const` to the type that it casts to.");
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
    reject(span, "cannot cast " + code(from->type->decayed()) + " to " + code(to),
           pointers ? "Use `reinterpret_cast` between unrelated pointer types." : "");
  }
  // A conversion that changes nothing keeps its operand's own span, which explains it better.
  result = respan(result, result->is(ExprKind::Load) ? result->span : span);
  if (result->is(ExprKind::Constant)) result->flag = false;
  return result;
}

}  // namespace warpwalk::lang::cxx
