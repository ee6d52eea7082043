// Variables, members, `this` and the built-in variables of a kernel.
#include "lang/check/name_references.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {
namespace {

constexpr std::array<std::string_view, 4> kThreadIndices{"threadIdx", "blockIdx", "blockDim",
                                                         "gridDim"};

}  // namespace

NameReferences::NameReferences(Checker& checker)
    : unit_(checker.unit),
      sources_(checker.sources),
      context_(checker.context),
      tree_(checker.tree),
      warnings_(checker.warnings),
      names_(checker.names),
      access_(checker.access),
      calls_(checker.calls) {}

void NameReferences::check_reachable(const Variable* variable, Span span) const {
  const Function* here = context_.function;
  if (context_.unevaluated || variable->constant || variable->is_constexpr) return;
  if (variable->storage == Storage::Local && variable->function != here) {
    reject(span, msg("name-local-not-captured", {{"name", variable->name}}));
  }
  if (here != nullptr && here->runs_on_device() && variable->storage == Storage::Host &&
      !here->library &&
      !(variable->type->is_const() && variable->type->is_scalar() &&
        variable->startup == nullptr)) {
    reject(
        span,
        msg("name-host-variable", {{"name", variable->name}, {"cout", variable->name == "cout"}}),
        declared_here(variable->span));
  }
}

Expr* NameReferences::this_pointer(Span span) {
  const Function* here = context_.function;
  for (const Scope* scope = context_.scope;
       here == nullptr && context_.unevaluated && scope != nullptr; scope = scope->parent) {
    if (scope->record != nullptr)
      return tree_.constant(scope->record->type->pointer(), 0, span);  // in a result's type
  }
  if (here == nullptr || here->self == nullptr) {
    reject(span, msg("name-this-outside-member"));
  }
  Expr* self = tree_.read(here->self, span);
  if (!here->owner->is_closure) return self;
  const Symbol* captured = here->owner->scope->own("this");
  if (captured == nullptr) {
    reject(span, msg("name-this-not-captured"));
  }
  Expr* held = field(tree_.deref(self, span), *captured->field, span);
  return held->type->is_class() ? tree_.address_of(held) : tree_.value(held);
}

// The object that a member belongs to when it is named alone, or null if there is none.
Expr* NameReferences::implicit_object(const Symbol* symbol, Span span) {
  const Function* here = context_.function;
  if (here == nullptr || here->self == nullptr) return nullptr;
  if (symbol->owner->is_closure) {
    return symbol->owner == here->owner ? tree_.deref(tree_.read(here->self, span), span) : nullptr;
  }
  if (here->owner->is_closure && here->owner->scope->own("this") == nullptr) return nullptr;
  Expr* object = tree_.deref(this_pointer(span), span);
  return object->type->record->distance_to(symbol->owner) >= 0 ? object : nullptr;
}

Expr* NameReferences::named(Symbol* symbol, Span span) {
  warnings_.check_availability(symbol->availability, symbol->name, span);
  if (!symbol->is(Symbol::Kind::Functions)) {
    access_.check_access(symbol->access, symbol->owner, symbol->name, span);
  }
  switch (symbol->kind) {
    case Symbol::Kind::Variable:
      if (symbol->variable->type->is(TypeKind::Auto)) {
        reject(span, msg("name-type-not-deduced", {{"name", symbol->name}}));
      }
      check_reachable(symbol->variable, span);
      return tree_.variable(symbol->variable, span);
    case Symbol::Kind::Constant:
      if (symbol->functions.empty()) return tree_.constant(symbol->type, symbol->value, span);
      return tree_.address_of(calls_.function_value(symbol->functions.front(), span));
    case Symbol::Kind::Functions:
      return overloads(symbol, symbol->owner != nullptr ? implicit_object(symbol, span) : nullptr,
                       span);
    case Symbol::Kind::Field: {
      Expr* object = implicit_object(symbol, span);
      if (object == nullptr && context_.unevaluated) {
        object = tree_.deref(tree_.constant(symbol->owner->type->pointer(), 0, span), span);
      }
      if (object == nullptr) {
        reject(span, symbol->owner->is_closure
                         ? msg("name-outer-capture", {{"name", symbol->name}})
                         : msg("name-needs-object", {{"name", symbol->name},
                                                     {"type", symbol->owner->type->spelling()}}));
      }
      return field(tree_.as_base(object, symbol->owner), *symbol->field, span);
    }
    case Symbol::Kind::Pack:
      reject(span, msg("name-is-pack", {{"name", symbol->name}}));
    case Symbol::Kind::Namespace:
      reject(span, msg("name-is-namespace", {{"name", symbol->name}}));
    default:
      reject(span, msg("name-is-type", {{"name", symbol->name}}));
  }
}

Expr* NameReferences::thread_index(std::string_view name, Span span) {
  const auto found = std::ranges::find(kThreadIndices, name);
  if (found == kThreadIndices.end()) return nullptr;
  const Function* here = context_.function;
  if (!context_.unevaluated && (here == nullptr || here->space == ExecutionSpace::Host)) {
    reject(span, msg("name-device-only", {{"name", name}}),
           here == nullptr || here->name == "main"
               ? msg("name-only-in-kernels")
               : msg("name-mark-function", {{"function", here->name}}));
  }
  const auto which = static_cast<uint64_t>(found - kThreadIndices.begin());
  Exprs parts;
  for (uint64_t axis = 0; axis < 3; ++axis) {
    Expr* component = tree_.node(ExprKind::ThreadIndex, tree_.type(TypeKind::UnsignedInt), span);
    component->bits = 3 * which + axis;
    parts.push_back(tree_.part(4 * axis, component));
  }
  Expr* whole =
      tree_.aggregate(names_.library_type(which < 2 ? "uint3" : "dim3", span), span, parts, false);
  whole->text = name;
  return whole;
}

Expr* NameReferences::overloads(const Symbol* symbol, Expr* object, Span span) {
  Expr* expr = tree_.node(ExprKind::Overloads, tree_.type(TypeKind::Unresolved), span, object);
  expr->overloads = unit_.make<Overloads>(Overloads{symbol->name, symbol->functions});
  if (symbol->owner == nullptr && sources_.in_library(span)) {
    std::erase_if(expr->overloads->functions, [](const Function* each) { return !each->library; });
  }
  return expr;
}

Expr* NameReferences::member(Expr* object, Symbol* symbol, Span span) {
  const Class* record = object->type->record;
  if (symbol->owner == nullptr || record->distance_to(symbol->owner) < 0) {
    reject(span,
           msg("name-not-member-of", {{"name", symbol->name}, {"type", record->type->spelling()}}));
  }
  for (const Base& base : record->bases) {
    if (base.record->distance_to(symbol->owner) >= 0) {
      access_.check_access(base.access, record, symbol->name, span);
    }
  }
  if (symbol->is(Symbol::Kind::Functions)) return overloads(symbol, object, span);
  if (!symbol->is(Symbol::Kind::Field)) return tree_.sequence(object, named(symbol, span));
  warnings_.check_availability(symbol->availability, symbol->name, span);
  access_.check_access(symbol->access, symbol->owner, symbol->name, span);
  if (object->is_built_in_variable()) {  // threadIdx.x
    return tree_.with_span(object->items[symbol->field->offset / 4]->first, span);
  }
  return field(tree_.as_base(object, symbol->owner), *symbol->field, span);
}

Expr* NameReferences::field(Expr* object, const Field& field, Span span) {
  const Function* here = context_.function;
  if (field.misaligned && here != nullptr && here->space != ExecutionSpace::Host &&
      !here->defaulted && !context_.unevaluated) {
    unsupported(span, msg("class-packed-on-device"));
  }
  Expr* result = nullptr;
  if (field.type->is_reference()) {
    result = tree_.deref(
        tree_.value(tree_.subobject(object, field.offset, field.type->element->pointer(), span)),
        span);
  } else {
    const uint8_t inherited =
        object->type->qualifiers & (field.is_mutable ? kVolatileQualifier : ~0U);
    result = tree_.subobject(object, field.offset, field.type->qualified(inherited), span);
    result->range = field.range;
  }
  result->declared = field.type;
  return result;
}

}  // namespace warpwalk::lang::cxx
