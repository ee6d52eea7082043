// Chooses between a conversion, a constructor and aggregate initialisation.
#include "lang/check/initialization.h"

#include <algorithm>
#include <cstdint>
#include <deque>
#include <span>
#include <utility>
#include <vector>

#include "lang/check/checker.h"
#include "lang/check/deduction.h"

namespace warpwalk::lang::cxx {
namespace {

const Type* with_auto_as(const Type* pattern, const Type* replacement) {
  if (pattern->is(TypeKind::Auto)) return replacement->qualified(pattern->qualifiers);
  if (pattern->element == nullptr) return pattern;
  const Type* inner = with_auto_as(pattern->element, replacement);
  if (pattern->is_pointer()) return inner->pointer()->qualified(pattern->qualifiers);
  if (pattern->is(TypeKind::Reference)) return inner->reference();
  return pattern->is(TypeKind::RvalueReference) ? inner->rvalue_reference() : pattern;
}

}  // namespace

Initialization::Initialization(Checker& checker)
    : context_(checker.context),
      tree_(checker.tree),
      types_(checker.types),
      access_(checker.access),
      ranking_(checker.ranking),
      conversions_(checker.conversions),
      casts_(checker.casts),
      overloads_(checker.overloads),
      calls_(checker.calls),
      aggregates_(checker.aggregates) {}

Expr* Initialization::bind(const Type* reference, Expr* source) {
  const ImplicitConversion how = ranking_.conversion(source, reference);
  const Type* want = reference->element;
  if (!how && (!source->is(ExprKind::List) || !want->is_const()))
    Conversions::reject_conversion(source, reference);
  if (want->is_function()) return conversions_.convert(source, want->pointer());
  Expr* object = source;
  if (how.via != nullptr && how.via->kind == FunctionKind::Conversion) {
    object = calls_.invoke(how.via, source, {}, source->span);
  }
  if (types_.derivation(object->type, want, source->span) < 0)
    object = initialize(want->plain(), object);
  if (object->range && want->is_const()) object = conversions_.convert(object, want);
  // A constant needs no home of its own, so device code can refer to one of the host's.
  if (object->is(ExprKind::Variable) && object->variable->constant &&
      object->variable->function != context_.function) {
    object = tree_.value(object);
  }
  object = tree_.materialize(object);
  Expr* pointer = tree_.address_of(want->is_class() ? tree_.as_base(object, want->record) : object);
  pointer->type = want->pointer();
  return pointer;
}

Expr* Initialization::call_constructor(const Type* type, const CallSite& site) {
  const Class* record = type->record;
  Function* constructor = overloads_.choose({record->name, record->constructors}, site);
  if (!site.in_braces) return calls_.invoke(constructor, nullptr, site.arguments, site.span);
  const std::vector<const Type*>& types = constructor->type->parameters;
  for (size_t i = 0; i < std::min(types.size(), site.arguments.size()); ++i)
    conversions_.check_narrowing(site.arguments[i], types[i]->referent());
  Expr* made = calls_.invoke(constructor, nullptr, site.arguments, site.span);
  made->right_to_left = false;
  return made;
}

Expr* Initialization::initialize(const Type* type, Expr* source) {
  if (type->is_reference()) return bind(type, source);
  if (source->is(ExprKind::List)) return list_initialize(type, source, false);
  if (type->is_array()) {
    if (is_character_array(type) && source->is(ExprKind::String))
      return aggregates_.from_string(type, source);
    reject(source->span, msg("init-array-needs-braces"));
  }
  if (!type->is_class()) return conversions_.convert(source, type);

  types_.require_complete(type, source->span);
  const CallSite site{.arguments = {&source, 1}, .span = source->span, .explicit_allowed = false};
  const int steps = types_.derivation(source->type, type, source->span);
  if (steps == 0 && !source->is_place()) return source;
  if (steps >= 0) {
    if (!type->record->trivial_copy) return call_constructor(type, site);
    return tree_.node(ExprKind::Load, type->plain(), source->span,
                      tree_.as_base(source, type->record));
  }
  const ImplicitConversion how = ranking_.user_conversion(source, type->plain(), false);
  if (!how) Conversions::reject_conversion(source, type);
  if (how.via->kind == FunctionKind::Conversion) {
    return initialize(type, calls_.invoke(how.via, source, {}, source->span));
  }
  CallSite converting = site;
  converting.user_conversions = false;
  return call_constructor(type, converting);
}

Expr* Initialization::construct(const Type* type, const Exprs& arguments, Span span) {
  if (arguments.empty()) return value_initialize(type, span);
  Expr* first = arguments.front();
  if (!type->is_class()) {
    if (arguments.size() > 1) {
      reject(span, msg("init-scalar-from-several",
                       {{"type", type->spelling()}, {"count", arguments.size()}}));
    }
    if (const ImplicitConversion how = ranking_.conversion_function(first, type, true)) {
      first = calls_.invoke(how.via, first, {}, span);
    }
    return initialize(type, first);
  }
  types_.require_complete(type, span);
  const bool copies = arguments.size() == 1 && types_.derivation(first->type, type, span) == 0;
  if (copies && (!first->is_place() || type->record->trivial_copy)) return initialize(type, first);
  const CallSite site{.arguments = arguments, .span = span};
  if (arguments.size() == 1 && !copies) {
    const Resolution found =
        overloads_.resolve({type->record->name, type->record->constructors}, site);
    const ImplicitConversion how = ranking_.conversion_function(first, type->plain(), true);
    if (how && (found.best == nullptr || found.rival != nullptr)) {
      return initialize(type, calls_.invoke(how.via, first, {}, span));
    }
  }
  return call_constructor(type, site);
}

Expr* Initialization::default_initialize(const Type* type, Span span) {
  if (type->is_reference()) reject(span, msg("init-reference-unbound"));
  types_.require_complete(type, span);
  if (starts_as_zero(type)) return nullptr;
  if (type->is_class()) return call_constructor(type, {.arguments = {}, .span = span});
  return tree_.repeat(type, default_initialize(type->innermost(), span),
                      tree_.element_count(type, span));
}

Expr* Initialization::value_initialize(const Type* type, Span span) {
  if (type->is_void())
    return tree_.node(ExprKind::Convert, type, span, tree_.constant(tree_.size_type(), 0, span));
  if (type->is_scalar()) return tree_.constant(type, 0, span);
  if (type->is_array() && !starts_as_zero(type)) {
    types_.require_complete(type, span);
    return tree_.repeat(type, value_initialize(type->element, span),
                        tree_.constant(tree_.size_type(), type->count, span));
  }
  Expr* made = default_initialize(type, span);
  if (made == nullptr) return tree_.aggregate(type, span, {}, true);
  const bool user_provided = made->function != nullptr && !made->function->defaulted;
  return user_provided ? made : tree_.aggregate(type, span, {tree_.part(0, made)}, true);
}

Expr* Initialization::initialize_elements(const Type* element, Expr* count, Expr* list) {
  const Span span = list->span;
  const Type* array = element->array(kUnknownBound);
  Exprs parts;
  uint64_t given_bytes = 0;
  if (!list->items.empty()) {
    Expr* given = list_initialize(array, list, true);
    given_bytes = given->type->size();
    parts.push_back(tree_.part(0, given));
    count = tree_.arithmetic(Operator::Subtract, count,
                             tree_.constant(tree_.size_type(), given->type->count, span), span);
  }
  parts.push_back(
      tree_.part(given_bytes, tree_.repeat(array, value_initialize(element, span), count)));
  return tree_.aggregate(array, span, std::move(parts), false);
}

Expr* Initialization::list_initialize(const Type* type, Expr* list, bool direct) {
  const Exprs& items = list->items;
  Expr* only = items.size() == 1 ? items.front() : nullptr;
  if (type->is_reference()) {
    const bool refers =
        only != nullptr && types_.derivation(only->type, type->element, list->span) >= 0;
    return bind(type, refers ? only : list);
  }
  if (!type->is_aggregate()) {
    if (only != nullptr && type->is(TypeKind::Enum) && direct)
      return casts_.cast(Cast::Static, type, only, list->span);
    if (only != nullptr) conversions_.check_narrowing(only, type);
    return construct(type, items, list->span);
  }
  if (only != nullptr && is_character_array(type) && only->is(ExprKind::String)) {
    return aggregates_.from_string(type, only);
  }
  if (type->is_class()) {
    types_.require_complete(type, list->span);
    const Class* record = type->record;
    if (only != nullptr && types_.derivation(only->type, type, list->span) >= 0)
      return initialize(type, only);
    if (list_element(type) != nullptr) return aggregates_.initializer_list(type, list);
    if (!record->aggregate) {
      if (items.empty()) return value_initialize(type, list->span);
      if (Function* constructor = overloads_.list_constructor(record, list).best) {
        return calls_.invoke(constructor, nullptr, {&list, 1}, list->span);
      }
      return call_constructor(
          type,
          {.arguments = items, .span = list->span, .explicit_allowed = direct, .in_braces = true});
    }
  }
  return aggregates_.from_list(type, list);
}

Expr* Initialization::destroy(Expr* object) {
  const Type* inner = object->type->innermost();
  if (!inner->is_class() || inner->record->destructor == nullptr) return nullptr;
  const Span span = object->span;
  Function* destructor = inner->record->destructor;
  access_.check_callable(destructor, span);
  calls_.use(destructor, span);
  Expr* count = object->type->is_array() ? tree_.element_count(object->type, span) : nullptr;
  Expr* expr = tree_.node(ExprKind::Destroy, tree_.type(TypeKind::Void), span,
                          tree_.address_of(object), count);
  expr->function = destructor;
  return expr;
}

Expr* Initialization::destroy_pointee(Expr* object) {
  Function* destructor = object->type->is_class() ? object->type->record->destructor : nullptr;
  return destructor != nullptr && destructor->slot >= 0
             ? calls_.invoke(destructor, object, {}, object->span)
             : destroy(object);
}

const Type* Initialization::deduce_auto(const Type* pattern, Expr* source) {
  if (source->is(ExprKind::Overloads)) tree_.value(source);
  const std::vector<TemplateParameter> one(1);
  const Type* placeholder = tree_.type(TypeKind::Void)->derive({.kind = TypeKind::Parameter});
  Deduction deduction(one);
  if (!deduction.from_argument(with_auto_as(pattern, placeholder), source) ||
      deduction.result()[0].type == nullptr) {
    reject(source->span, msg("init-cannot-deduce", {{"pattern", pattern->spelling()},
                                                    {"type", source->type->spelling()}}));
  }
  return with_auto_as(pattern, deduction.result()[0].type);
}

// Like initialisation, but arrays are copied too.
Expr* Initialization::copy_of(Expr* source) {
  const Type* type = source->type;
  if (!type->is_array()) return construct(type->plain(), {source}, source->span);
  const Class* inner = type->innermost()->record;
  if (inner == nullptr || inner->trivial_copy)
    return tree_.node(ExprKind::Load, type->plain(), source->span, source);
  Exprs parts;
  for (uint64_t at = 0; at < type->size(); at += type->element->size()) {
    parts.push_back(
        tree_.part(at, copy_of(tree_.subobject(source, at, type->element, source->span))));
  }
  return tree_.aggregate(type, source->span, std::move(parts), false);
}

}  // namespace warpwalk::lang::cxx
