// Completes a type where the program needs to know its size, its members or its bases.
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
  if (inner->is_void()) reject(span, "there can be no value of type `void` here");
  if (inner->is_function() || inner->is(TypeKind::Unresolved) || inner->is(TypeKind::Auto) ||
      inner->dependent()) {
    reject(span, code(type) + " has no size");
  }
  if (inner->is_class() && inner->record->state != Class::State::Complete) {
    reject_unknown(
        span, code(inner->plain()) + " is not defined yet, so its size and members are unknown", {},
        {std::string(inner->record->name)});
  }
  if (!type->is_array()) return;
  if (type->count < 0 && type->length == nullptr) reject(span, "this array needs a size");
  require_complete(type->element, span);
  if (type->count > 0 && type->element->size() > kMaxObjectSize / type->count) {
    exceed(span, "the size of " + code(type) + " in bytes", kMaxObjectSize);
  }
}

void TypeCompleter::require_concrete(const Type* type, Span span) {
  const Class* record = type->innermost()->record;
  if (record == nullptr) return;
  const auto missing = std::ranges::find(record->virtuals, true, &Function::pure);
  if (missing == record->virtuals.end()) return;
  reject(span, code(record->type) + " is abstract, so there can be no object of it",
         "Its function " + code((*missing)->name) + " is `= 0`. Use a class that overrides it.");
}

}  // namespace warpwalk::lang::cxx
