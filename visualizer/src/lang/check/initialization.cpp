// How objects begin and end: every form of initialisation, and destruction.
#include <algorithm>

#include "lang/check/checker.h"
#include "lang/check/deduction.h"

namespace warpwalk::lang::cxx {
namespace {

bool is_character_array(const Type* type) {
  return type->is_array() && type->element->kind >= TypeKind::Char &&
         type->element->kind <= TypeKind::UnsignedChar;
}

// Whether clearing its bytes is all that `T{}` takes.
bool starts_as_zero(const Type* type) {
  const Type* inner = type->innermost();
  return !inner->is_reference() && (!inner->is_class() || inner->record->trivial_construction);
}

const Type* with_auto_as(const Type* pattern, const Type* replacement) {
  if (pattern->is(TypeKind::Auto)) return replacement->qualified(pattern->qualifiers);
  if (pattern->element == nullptr) return pattern;
  const Type* inner = with_auto_as(pattern->element, replacement);
  if (pattern->is_pointer()) return inner->pointer()->qualified(pattern->qualifiers);
  if (pattern->is(TypeKind::Reference)) return inner->reference();
  return pattern->is(TypeKind::RvalueReference) ? inner->rvalue_reference() : pattern;
}

}  // namespace

// The items of a braced list that are still to be used.
struct Checker::Clauses {
  std::span<Expr* const> rest;
  Span span;

  Expr* take() {
    Expr* item = rest.front();
    rest = rest.subspan(1);
    return item;
  }
};

Expr* Checker::part(uint64_t offset, Expr* value) {
  Expr* expr = node(ExprKind::Part, value->type, value->span, value);
  expr->bits = offset;
  return expr;
}

Expr* Checker::aggregate(const Type* type, Span span, Exprs parts, bool cleared) {
  Expr* expr = node(ExprKind::Aggregate, type->plain(), span, std::move(parts));
  expr->flag = cleared;
  return expr;
}

Expr* Checker::repeat(const Type* array, Expr* element, Expr* count) {
  return node(ExprKind::Repeat, array->plain(), element->span, element, count);
}

Expr* Checker::bind(const Type* reference, Expr* source) {
  const Conversion how = conversion(source, reference);
  const Type* want = reference->element;
  if (!how && (!source->is(ExprKind::List) || !want->is_const()))
    reject_conversion(source, reference);
  if (want->is_function()) return convert(source, want->pointer());
  Expr* object = source;
  if (how.via != nullptr && how.via->role == Role::Conversion) {
    object = invoke(how.via, source, {}, source->span);
  }
  if (derivation(object->type, want, source->span) < 0) object = initialize(want->plain(), object);
  if (object->range && want->is_const()) object = convert(object, want);
  // A constant needs no home of its own, so device code can refer to one of the host's.
  if (object->is(ExprKind::Variable) && object->variable->constant &&
      object->variable->function != context.function) {
    object = value(object);
  }
  object = materialize(object);
  Expr* pointer = address_of(want->is_class() ? as_base(object, want->record) : object);
  pointer->type = want->pointer();
  return pointer;
}

Expr* Checker::call_constructor(const Type* type, const CallSite& site) {
  const Class* record = type->record;
  Function* constructor = choose({record->name, record->constructors}, site);
  if (!site.in_braces) return invoke(constructor, nullptr, site.arguments, site.span);
  const std::vector<const Type*>& types = constructor->type->parameters;
  for (size_t i = 0; i < std::min(types.size(), site.arguments.size()); ++i)
    check_narrowing(site.arguments[i], types[i]->referent());
  Expr* made = invoke(constructor, nullptr, site.arguments, site.span);
  made->backwards = false;
  return made;
}

Expr* Checker::string_initialize(const Type* type, Expr* text) {
  const int64_t needed = text->type->count;
  if (type->count == kUnknownBound) type = type->element->array(needed);
  if (needed > type->count) {
    reject(text->span, "this text needs " + std::to_string(needed) +
                           " characters with its closing zero, and the array holds " +
                           std::to_string(type->count));
  }
  Expr* copy = node(ExprKind::Load, text->type->plain(), text->span, text);
  return aggregate(type, text->span, {part(0, copy)}, needed < type->count);
}

Expr* Checker::initialize(const Type* type, Expr* source) {
  if (type->is_reference()) return bind(type, source);
  if (source->is(ExprKind::List)) return list_initialize(type, source, false);
  if (type->is_array()) {
    if (is_character_array(type) && source->is(ExprKind::String))
      return string_initialize(type, source);
    reject(source->span, "an array is initialised with a list in braces, such as `{1, 2, 3}`");
  }
  if (!type->is_class()) return convert(source, type);

  require_complete(type, source->span);
  const CallSite site{.arguments = {&source, 1}, .span = source->span, .explicit_allowed = false};
  const int steps = derivation(source->type, type, source->span);
  if (steps == 0 && !source->is_place()) return source;
  if (steps >= 0) {
    if (!type->record->trivial_copy) return call_constructor(type, site);
    return node(ExprKind::Load, type->plain(), source->span, as_base(source, type->record));
  }
  const Conversion how = user_conversion(source, type->plain(), false);
  if (!how) reject_conversion(source, type);
  if (how.via->role == Role::Conversion) {
    return initialize(type, invoke(how.via, source, {}, source->span));
  }
  CallSite converting = site;
  converting.user_conversions = false;
  return call_constructor(type, converting);
}

Expr* Checker::construct(const Type* type, const Exprs& arguments, Span span) {
  if (arguments.empty()) return value_initialize(type, span);
  Expr* first = arguments.front();
  if (!type->is_class()) {
    if (arguments.size() > 1) {
      reject(span, code(type) + " is initialised from one value, not " +
                       std::to_string(arguments.size()));
    }
    if (const Conversion how = conversion_function(first, type, true)) {
      first = invoke(how.via, first, {}, span);
    }
    return initialize(type, first);
  }
  require_complete(type, span);
  const bool copies = arguments.size() == 1 && derivation(first->type, type, span) == 0;
  if (copies && (!first->is_place() || type->record->trivial_copy)) return initialize(type, first);
  const CallSite site{.arguments = arguments, .span = span};
  if (arguments.size() == 1 && !copies) {
    const Resolution found = resolve({type->record->name, type->record->constructors}, site);
    const Conversion how = conversion_function(first, type->plain(), true);
    if (how && (found.best == nullptr || found.rival != nullptr)) {
      return initialize(type, invoke(how.via, first, {}, span));
    }
  }
  return call_constructor(type, site);
}

Expr* Checker::default_initialize(const Type* type, Span span) {
  if (type->is_reference()) reject(span, "a reference must be given something to refer to");
  require_complete(type, span);
  if (starts_as_zero(type)) return nullptr;
  if (type->is_class()) return call_constructor(type, {.arguments = {}, .span = span});
  return repeat(type, default_initialize(type->innermost(), span), element_count(type, span));
}

Expr* Checker::value_initialize(const Type* type, Span span) {
  if (type->is_void()) return node(ExprKind::Convert, type, span, constant(size_type(), 0, span));
  if (type->is_scalar()) return constant(type, 0, span);
  if (type->is_array() && !starts_as_zero(type)) {
    require_complete(type, span);
    return repeat(type, value_initialize(type->element, span),
                  constant(size_type(), type->count, span));
  }
  Expr* made = default_initialize(type, span);
  if (made == nullptr) return aggregate(type, span, {}, true);
  const bool user_provided = made->function != nullptr && !made->function->defaulted;
  return user_provided ? made : aggregate(type, span, {part(0, made)}, true);
}

Resolution Checker::list_constructor(const Class* record, Expr* list) {
  Overloads set{record->name};
  for (Function* constructor : record->constructors) {
    const std::vector<const Type*>& parameters = constructor->type->parameters;
    if (!parameters.empty() && list_element(parameters[0]->referent()) != nullptr) {
      set.functions.push_back(constructor);
    }
  }
  return resolve(set, {.arguments = {&list, 1}, .span = list->span});
}

// A std::initializer_list is a pointer to the first element, then the count or the end.
Expr* Checker::make_initializer_list(const Type* type, Expr* list) {
  const std::deque<Field>& fields = type->record->fields;
  if (fields.size() != 2) unsupported(list->span, "a class of your own called `initializer_list`");
  const auto count = static_cast<int64_t>(list->items.size());
  if (count == 0) return aggregate(type, list->span, {}, true);
  Expr* elements = materialize(list_initialize(list_element(type)->array(count), list, false));
  Expr* extent = constant(size_type(), count, list->span);
  if (fields[1].type->is_pointer()) {
    extent = offset(Operator::Add, value(storage_of(elements->variable, list->span)), extent,
                    list->span);
  }
  return aggregate(type, list->span, {part(0, value(elements)), part(fields[1].offset, extent)},
                   false);
}

// Takes one clause, or several where the braces around an inner aggregate are left out.
Expr* Checker::next_element(const Type* type, Clauses& clauses) {
  Expr* item = clauses.rest.front();
  if (item->is(ExprKind::Designator))
    reject(item->span, "there is no member " + code(item->text) + " to set at this point");
  const bool whole =
      item->is(ExprKind::List) || (is_character_array(type) && item->is(ExprKind::String));
  if (!whole && type->is_array() && type->count > 0) return array_elements(type, clauses);
  if (!whole && type->is_class() && type->record->aggregate && !type->record->empty &&
      !conversion(item, type)) {
    return class_elements(type, clauses);
  }
  check_narrowing(item, type);
  return initialize(type, clauses.take());
}

Expr* Checker::initialize_elements(const Type* element, Expr* count, Expr* list) {
  const Span span = list->span;
  const Type* array = element->array(kUnknownBound);
  Exprs parts;
  uint64_t given_bytes = 0;
  if (!list->items.empty()) {
    Expr* given = list_initialize(array, list, true);
    given_bytes = given->type->size();
    parts.push_back(part(0, given));
    count = arithmetic(Operator::Subtract, count, constant(size_type(), given->type->count, span),
                       span);
  }
  parts.push_back(part(given_bytes, repeat(array, value_initialize(element, span), count)));
  return aggregate(array, span, std::move(parts), false);
}

Expr* Checker::array_elements(const Type* type, Clauses& clauses) {
  const Type* element = type->element;
  require_complete(element, clauses.span);
  Exprs parts;
  int64_t count = 0;
  for (; !clauses.rest.empty() && count != type->count; ++count) {
    parts.push_back(part(count * element->size(), next_element(element, clauses)));
  }
  if (type->count == kUnknownBound) type = element->array(count);
  const int64_t missing = type->count - count;
  if (missing > 0 && !starts_as_zero(element)) {
    parts.push_back(
        part(count * element->size(), value_initialize(element->array(missing), clauses.span)));
  }
  return aggregate(type, clauses.span, std::move(parts), missing > 0 && starts_as_zero(element));
}

Expr* Checker::class_elements(const Type* type, Clauses& clauses) {
  const Class* record = type->record;
  Exprs parts;
  bool cleared = false;
  const auto fill = [&](const Field& field) {
    const size_t before = parts.size();
    Expr* item = clauses.rest.empty() ? nullptr : clauses.rest.front();
    const bool designated = item != nullptr && item->is(ExprKind::Designator);
    if (designated && item->text == field.name) {
      parts.push_back(part(field.offset, initialize(field.type, clauses.take()->first)));
    } else if (item != nullptr && !designated) {
      parts.push_back(part(field.offset, next_element(field.type, clauses)));
    } else if (field.initializer) {
      parts.push_back(
          part(field.offset, instantiator_.deferred_initializer(field.initializer, field.type)));
    } else if (starts_as_zero(field.type)) {
      cleared = true;
    } else {
      parts.push_back(part(field.offset, value_initialize(field.type, clauses.span)));
    }
    if (parts.size() > before) parts.back()->range = field.range;
  };
  for (const Base& base : record->bases) fill({.type = base.record->type, .offset = base.offset});
  for (const Field& field : record->fields) {
    if (!record->is_union || parts.empty()) fill(field);
  }
  return aggregate(type, clauses.span, std::move(parts), cleared || record->is_union);
}

Expr* Checker::list_initialize(const Type* type, Expr* list, bool direct) {
  const Exprs& items = list->items;
  Expr* only = items.size() == 1 ? items.front() : nullptr;
  if (type->is_reference()) {
    const bool refers = only != nullptr && derivation(only->type, type->element, list->span) >= 0;
    return bind(type, refers ? only : list);
  }
  if (!type->is_aggregate()) {
    if (only != nullptr && type->is(TypeKind::Enum) && direct)
      return cast(Cast::Static, type, only, list->span);
    if (only != nullptr) check_narrowing(only, type);
    return construct(type, items, list->span);
  }
  if (only != nullptr && is_character_array(type) && only->is(ExprKind::String)) {
    return string_initialize(type, only);
  }
  if (type->is_class()) {
    require_complete(type, list->span);
    const Class* record = type->record;
    if (only != nullptr && derivation(only->type, type, list->span) >= 0)
      return initialize(type, only);
    if (list_element(type) != nullptr) return make_initializer_list(type, list);
    if (!record->aggregate) {
      if (items.empty()) return value_initialize(type, list->span);
      if (Function* constructor = list_constructor(record, list).best) {
        return invoke(constructor, nullptr, {&list, 1}, list->span);
      }
      return call_constructor(
          type,
          {.arguments = items, .span = list->span, .explicit_allowed = direct, .in_braces = true});
    }
  }
  Clauses clauses{items, list->span};
  Expr* made = type->is_array() ? array_elements(type, clauses) : class_elements(type, clauses);
  if (!clauses.rest.empty()) {
    const Expr* extra = clauses.rest.front();
    reject(extra->span, extra->is(ExprKind::Designator)
                            ? code(type) + " has no member " + code(extra->text) + " at this point"
                            : "too many values for " + code(type));
  }
  return made;
}

Expr* Checker::destroy(Expr* object) {
  const Type* inner = object->type->innermost();
  if (!inner->is_class() || inner->record->destructor == nullptr) return nullptr;
  const Span span = object->span;
  Function* destructor = inner->record->destructor;
  check_callable(destructor, span);
  use(destructor, span);
  Expr* count = object->type->is_array() ? element_count(object->type, span) : nullptr;
  Expr* expr = node(ExprKind::Destroy, type(TypeKind::Void), span, address_of(object), count);
  expr->function = destructor;
  return expr;
}

Expr* Checker::destroy_pointee(Expr* object) {
  Function* destructor = object->type->is_class() ? object->type->record->destructor : nullptr;
  return destructor != nullptr && destructor->slot >= 0
             ? invoke(destructor, object, {}, object->span)
             : destroy(object);
}

const Type* Checker::deduce_auto(const Type* pattern, Expr* source) {
  if (source->is(ExprKind::Overloads)) value(source);
  const std::vector<TemplateParameter> one(1);
  const Type* placeholder = type(TypeKind::Void)->derive({.kind = TypeKind::Parameter});
  Deduction deduction(one);
  if (!deduction.from_argument(with_auto_as(pattern, placeholder), source) ||
      deduction.result()[0].type == nullptr) {
    reject(source->span, "cannot work out " + code(pattern) + " from " + code(source->type));
  }
  return with_auto_as(pattern, deduction.result()[0].type);
}

}  // namespace warpwalk::lang::cxx
