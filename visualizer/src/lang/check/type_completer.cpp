// An instance of a class template is only declared until something needs it complete.
#include "lang/check/type_completer.h"

#include <algorithm>

#include "lang/check/checker.h"
#include "lang/model/limits.h"

namespace warpwalk::lang::cxx {

TypeCompleter::TypeCompleter(Checker& checker) : instantiator_(checker.instantiator) {}

// Steps from a class to its base: 0 for one and the same type, -1 for unrelated ones.
int TypeCompleter::derivation(const Type* derived, const Type* base, Span span) {
  if (derived->plain() == base->plain()) return 0;
  if (!derived->is_class() || !base->is_class()) return -1;
  complete(derived, span);
  return derived->record->distance_to(base->record);
}

void TypeCompleter::complete(const Type* type, Span span) {
  Class* record = type->innermost()->record;
  if (record != nullptr && record->deferred_error != nullptr)
    throw Rejection{*record->deferred_error};
  if (record != nullptr && record->state == Class::State::Declared && record->origin != nullptr) {
    instantiator_.instantiate(record, span);
  }
}

void TypeCompleter::require_complete(const Type* type, Span span) {
  complete(type, span);
  const Type* inner = type->innermost();
  if (inner->is_void()) reject(span, msg("type-void-value"));
  if (inner->is_function() || inner->is(TypeKind::Unresolved) || inner->is(TypeKind::Auto) ||
      inner->dependent()) {
    reject(span, msg("type-no-size", {{"type", type->spelling()}}));
  }
  if (inner->is_class() && inner->record->state != Class::State::Complete) {
    reject_unknown(span, msg("type-incomplete", {{"type", inner->plain()->spelling()}}), {},
                   {std::string(inner->record->name)});
  }
  if (!type->is_array()) return;
  if (type->count < 0 && type->length == nullptr) reject(span, msg("type-array-needs-size"));
  require_complete(type->element, span);
  if (type->count > 0 && type->element->size() > kMaxObjectSize / type->count) {
    exceed(span, msg("type-object-size", {{"type", type->spelling()}}), kMaxObjectSize);
  }
}

void TypeCompleter::require_concrete(const Type* type, Span span) {
  const Class* record = type->innermost()->record;
  if (record == nullptr) return;
  const auto missing = std::ranges::find(record->virtuals, true, &Function::pure);
  if (missing == record->virtuals.end()) return;
  reject(span, msg("type-abstract",
                   {{"type", record->type->spelling()}, {"function", (*missing)->name}}));
}

}  // namespace warpwalk::lang::cxx
