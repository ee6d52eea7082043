// What a name means in an expression, and who may use it.
#include <algorithm>
#include <array>

#include "lang/check/checker.h"
#include "lang/model/absent_names.h"
#include "lang/prelude_message.h"

namespace warpwalk::lang::cxx {
namespace {

bool same_meaning(const Symbol* first, const Symbol* second) {
  return first->kind == second->kind && first->type == second->type &&
         first->value == second->value && first->scope == second->scope &&
         first->variable == second->variable && first->generic == second->generic;
}

constexpr std::array<std::string_view, 4> kThreadIndices{"threadIdx", "blockIdx", "blockDim",
                                                         "gridDim"};

}  // namespace

Symbol* Checker::merge(const Meanings& meanings, Span span) {
  if (meanings.size() <= 1) return meanings.empty() ? nullptr : meanings.front();
  Symbol* chosen = meanings.front();
  for (Symbol* other : std::span(meanings).subspan(1)) {
    if (chosen->is(Symbol::Kind::Functions) && other->is(Symbol::Kind::Functions)) {
      chosen = unit_.make<Symbol>(*chosen);
      chosen->library = chosen->library && other->library;
      for (Function* function : other->functions) {
        if (std::ranges::count(chosen->functions, function) == 0) {
          chosen->functions.push_back(function);
        }
      }
    } else if (chosen->library != other->library) {
      // Our headers declare more than real ones would, so the learner's own name wins.
      if (chosen->library) chosen = other;
    } else if (!chosen->library && !same_meaning(chosen, other)) {
      reject(span, code(chosen->name) + " is ambiguous: two namespaces in use declare it",
             "Write the namespace before the name.", {other->span, "one of them is here"});
    }
  }
  return chosen;
}

Symbol* Checker::lookup(std::string_view name, Span span) {
  // A prelude macro's words have the span of its use, so they see the learner's names too.
  return merge(find_from(context.scope, name, in_library(span)), span);
}

Symbol* Checker::lookup_in(const Scope* scope, std::string_view name, Span span) {
  Meanings meanings = find_inside(scope, name);
  if (scope->is(Scope::Kind::Namespace) && in_library(span)) keep_library(meanings);
  return merge(meanings, span);
}

const Type* Checker::library_type(std::string_view name, Span span) {
  Meanings meanings = find_inside(global, name);
  keep_library(meanings);
  if (meanings.empty() || meanings.front()->type == nullptr) {
    reject(span, code(name) + " is not declared");
  }
  return meanings.front()->type;
}

void Checker::heed(const Caveat& caveat, std::string_view name, Span span) {
  if (caveat.kind == Caveat::Kind::None || in_library(span)) return;
  if (caveat.kind == Caveat::Kind::Deprecated) {
    remark(Diagnostic::Kind::Note, FindingKind::RemovedCall, span,
           code(name) + " is no longer part of CUDA, so a current nvcc rejects it",
           prelude_message(caveat.text));
    return;
  }
  unsupported(span, code(name) + ": " + prelude_message(caveat.text));
}

void Checker::check_side(const Variable* variable, Span span) const {
  const Function* here = context.function;
  if (context.unevaluated || variable->constant || variable->is_constexpr) return;
  if (variable->storage == Storage::Local && variable->function != here) {
    reject(span, code(variable->name) + " belongs to the enclosing function and is not captured",
           "Add it to the lambda's capture list, or begin the lambda with `[=]` or `[&]`.");
  }
  if (here != nullptr && here->runs_on_device() && variable->storage == Storage::Host &&
      !here->library &&
      !(variable->type->is_const() && variable->type->is_scalar() &&
        variable->startup == nullptr)) {
    reject(
        span, code(variable->name) + " is a host variable, and device code cannot reach it",
        variable->name == "cout"
            ? "Use `printf` in device code."
            : "Pass it to the kernel as an argument, or declare it `__device__` or `__constant__`.",
        {variable->span, "declared here"});
  }
}

Expr* Checker::this_pointer(Span span) {
  const Function* here = context.function;
  for (const Scope* scope = context.scope;
       here == nullptr && context.unevaluated && scope != nullptr; scope = scope->parent) {
    if (scope->record != nullptr)
      return constant(scope->record->type->pointer(), 0, span);  // in a result's type
  }
  if (here == nullptr || here->self == nullptr) {
    reject(span, "`this` exists only inside a member function that is not static");
  }
  Expr* self = value(storage_of(here->self, span));
  if (!here->owner->is_closure) return self;
  const Symbol* captured = here->owner->scope->own("this");
  if (captured == nullptr) {
    reject(span, "this lambda uses a member, and does not capture `this`",
           "Add `this` to its capture list.");
  }
  Expr* held = field(deref(self, span), *captured->field, span);
  return held->type->is_class() ? address_of(held) : value(held);
}

// The object that a member belongs to when it is named alone, or null if there is none.
Expr* Checker::implicit_object(const Symbol* symbol, Span span) {
  const Function* here = context.function;
  if (here == nullptr || here->self == nullptr) return nullptr;
  if (symbol->owner->is_closure) {
    return symbol->owner == here->owner ? deref(value(storage_of(here->self, span)), span)
                                        : nullptr;
  }
  if (here->owner->is_closure && here->owner->scope->own("this") == nullptr) return nullptr;
  Expr* object = deref(this_pointer(span), span);
  return object->type->record->distance_to(symbol->owner) >= 0 ? object : nullptr;
}

Expr* Checker::named(Symbol* symbol, Span span) {
  heed(symbol->caveat, symbol->name, span);
  if (!symbol->is(Symbol::Kind::Functions)) {
    check_access(symbol->access, symbol->owner, symbol->name, span);
  }
  switch (symbol->kind) {
    case Symbol::Kind::Variable:
      if (symbol->variable->type->is(TypeKind::Auto)) {
        reject(span, code(symbol->name) + " is used before its type is known");
      }
      check_side(symbol->variable, span);
      return variable(symbol->variable, span);
    case Symbol::Kind::Constant:
      if (symbol->functions.empty()) return constant(symbol->type, symbol->value, span);
      return address_of(function_value(symbol->functions.front(), span));
    case Symbol::Kind::Functions:
      return overloads(symbol, symbol->owner != nullptr ? implicit_object(symbol, span) : nullptr,
                       span);
    case Symbol::Kind::Field: {
      Expr* object = implicit_object(symbol, span);
      if (object == nullptr && context.unevaluated) {
        object = deref(constant(symbol->owner->type->pointer(), 0, span), span);
      }
      if (object == nullptr) {
        reject(span, symbol->owner->is_closure
                         ? code(symbol->name) + " is not captured by this lambda"
                         : code(symbol->name) + " is a member of " + code(symbol->owner->type) +
                               ", and there is no object here to take it from");
      }
      return field(as_base(object, symbol->owner), *symbol->field, span);
    }
    case Symbol::Kind::Pack:
      reject(span, code(symbol->name) + " is a pack, and needs `...` after it");
    case Symbol::Kind::Namespace:
      reject(span, code(symbol->name) + " is a namespace, not a value");
    default:
      reject(span, code(symbol->name) + " is a type, and a value is needed here");
  }
}

Expr* Checker::thread_index(std::string_view name, Span span) {
  const auto found = std::ranges::find(kThreadIndices, name);
  if (found == kThreadIndices.end()) return nullptr;
  const Function* here = context.function;
  if (!context.unevaluated && (here == nullptr || here->side == Side::Host)) {
    reject(span, code(name) + " exists only in device code",
           here == nullptr || here->name == "main"
               ? "Only the threads of a kernel have a place in a grid."
               : "If " + code(here->name) +
                     " is a kernel, mark it `__global__`. If a kernel calls "
                     "it, mark it `__device__`.");
  }
  const auto which = static_cast<uint64_t>(found - kThreadIndices.begin());
  Exprs parts;
  for (uint64_t axis = 0; axis < 3; ++axis) {
    Expr* component = node(ExprKind::ThreadIndex, type(TypeKind::UnsignedInt), span);
    component->bits = 3 * which + axis;
    parts.push_back(part(4 * axis, component));
  }
  Expr* whole = aggregate(library_type(which < 2 ? "uint3" : "dim3", span), span, parts, false);
  whole->text = name;
  return whole;
}

Expr* Checker::overloads(const Symbol* symbol, Expr* object, Span span) {
  Expr* expr = node(ExprKind::Overloads, type(TypeKind::Unresolved), span, object);
  expr->overloads = unit_.make<Overloads>(Overloads{symbol->name, symbol->functions});
  if (symbol->owner == nullptr && in_library(span)) {
    std::erase_if(expr->overloads->functions, [](const Function* each) { return !each->library; });
  }
  return expr;
}

Symbol* Checker::find_member(const Expr* object, std::string_view name, Span span) {
  const Type* type = object->type;
  if (type->is_pointer() && type->element->is_class()) {
    reject(span, "this is a pointer, " + code(type) + ", so it has no member " + code(name),
           "Use `->` to reach a member through a pointer.");
  }
  if (!type->is_class()) {
    reject(span, code(type) + " is not a struct or a class, so it has no member " + code(name));
  }
  if (type->record->state != Class::State::Defining) require_complete(type, object->span);
  Symbol* symbol = lookup_in(type->record->scope, name, span);
  if (symbol == nullptr) {
    const std::string_view meant = suggest_inside(type->record->scope, name);
    const bool standard = type->record->library &&
                          type->record->spelling.find("::") != std::string::npos &&
                          !context.unevaluated;
    if (standard && (meant.empty() || is_standard_member(name)))
      unsupported(span, code(type->record->scope->prefix() + std::string(name)));
    const bool built_in = object->is(ExprKind::Aggregate) && !object->text.empty();
    reject(span,
           (built_in ? code(object->text) : code(type->plain())) + " has no member " + code(name),
           did_you_mean(meant));
  }
  return symbol;
}

Expr* Checker::member(Expr* object, Symbol* symbol, Span span) {
  const Class* record = object->type->record;
  if (symbol->owner == nullptr || record->distance_to(symbol->owner) < 0) {
    reject(span, code(symbol->name) + " is not a member of " + code(record->type));
  }
  for (const Base& base : record->bases) {
    if (base.record->distance_to(symbol->owner) >= 0) {
      check_access(base.access, record, symbol->name, span);
    }
  }
  if (symbol->is(Symbol::Kind::Functions)) return overloads(symbol, object, span);
  if (!symbol->is(Symbol::Kind::Field)) return sequence(object, named(symbol, span));
  heed(symbol->caveat, symbol->name, span);
  check_access(symbol->access, symbol->owner, symbol->name, span);
  if (object->is(ExprKind::Aggregate) && !object->text.empty()) {  // threadIdx.x
    return respan(object->items[symbol->field->offset / 4]->first, span);
  }
  return field(as_base(object, symbol->owner), *symbol->field, span);
}

Expr* Checker::field(Expr* object, const Field& field, Span span) {
  const Function* here = context.function;
  if (field.misaligned && here != nullptr && here->side != Side::Host && !here->defaulted &&
      !context.unevaluated) {
    unsupported(span, "the members of a packed struct in device code");
  }
  Expr* result = nullptr;
  if (field.type->is_reference()) {
    result =
        deref(value(part_of(object, field.offset, field.type->element->pointer(), span)), span);
  } else {
    const uint8_t inherited =
        object->type->qualifiers & (field.is_mutable ? kVolatileQualifier : ~0U);
    result = part_of(object, field.offset, field.type->qualified(inherited), span);
    result->range = field.range;
  }
  result->declared = field.type;
  return result;
}

Expr* Checker::as_base(Expr* object, const Class* base) {
  const Class* record = object->type->record;
  if (record == base) return object;
  return part_of(object, record->offset_of(base).value_or(0),
                 base->type->qualified(object->type->qualifiers), object->span);
}

bool Checker::may_access(Access access, const Class* owner) const {
  const auto is_friend = [&](std::string_view name) {
    return std::ranges::count(owner->friends, name) != 0;
  };
  if (context.function != nullptr && is_friend(context.function->name)) return true;
  for (const Scope* scope = context.scope; scope != nullptr; scope = scope->parent) {
    const Class* inside = scope->record;
    if (inside == nullptr) continue;
    if (inside == owner || is_friend(inside->name)) return true;
    if (access == Access::Protected && inside->distance_to(owner) >= 0) return true;
  }
  return false;
}

void Checker::check_access(Access access, const Class* owner, std::string_view name, Span span) {
  if (access == Access::Public || owner == nullptr || may_access(access, owner)) return;
  if (owner->library &&
      (in_library(span) || (context.function != nullptr && context.function->library))) {
    return;
  }
  reject(span,
         code(name) + " is " + (access == Access::Private ? "private" : "protected") + " in " +
             code(owner->type),
         owner->library ? "" : "Members of a `class` are private until a `public:` label.");
}

}  // namespace warpwalk::lang::cxx
