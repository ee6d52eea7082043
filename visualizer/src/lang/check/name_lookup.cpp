// Searches the scopes, and settles what to do when they give more than one answer.
#include "lang/check/name_lookup.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "lang/check/checker.h"
#include "lang/model/absent_names.h"

namespace warpwalk::lang::cxx {
namespace {

bool same_meaning(const Symbol* first, const Symbol* second) {
  return first->kind == second->kind && first->type == second->type &&
         first->value == second->value && first->scope == second->scope &&
         first->variable == second->variable && first->generic == second->generic;
}

void add_from(Overloads& set, Scope* home) {
  const Symbol* symbol = home->enclosing_namespace()->own(set.name);
  if (symbol == nullptr || !symbol->is(Symbol::Kind::Functions)) return;
  for (Function* function : symbol->functions) {
    if (std::ranges::count(set.functions, function) == 0) set.functions.push_back(function);
  }
}

// Argument-dependent lookup. A base may have its own derived class as an argument, hence `seen`.
void add_by_argument(Overloads& set, const Type* type, std::vector<const Class*>& seen) {
  while (type->is_pointer() || type->is_array()) type = type->element;
  if (type->is(TypeKind::Enum)) add_from(set, type->enumeration->scope);
  if (!type->is_class() || std::ranges::count(seen, type->record) != 0) return;
  seen.push_back(type->record);
  for (const Base& base : type->record->bases) add_by_argument(set, base.record->type, seen);
  for (const TemplateArgument& argument : type->record->arguments) {
    if (argument.kind == TemplateArgument::Kind::Type) add_by_argument(set, argument.type, seen);
  }
  add_from(set, type->record->scope);
}

// The prelude's iterators are plain pointers, where a real library's are classes in `std`. So that
// `sort(v.begin(), v.end())` still finds `std::sort`, such a call leads to its own namespace.
const Function* iterator_source(const Expr* argument) {
  while (argument->is(ExprKind::Offset)) argument = argument->first;
  const Function* called = argument->is(ExprKind::Call) ? argument->function : nullptr;
  return called != nullptr && called->library &&
                 (called->name.ends_with("begin") || called->name.ends_with("end"))
             ? called
             : nullptr;
}

}  // namespace

NameLookup::NameLookup(Checker& checker)
    : unit_(checker.unit),
      sources_(checker.sources),
      global_(checker.global),
      context_(checker.context),
      types_(checker.types) {}

Symbol* NameLookup::merge(const LookupResult& symbols, Span span) {
  if (symbols.size() <= 1) return symbols.empty() ? nullptr : symbols.front();
  Symbol* chosen = symbols.front();
  for (Symbol* other : std::span(symbols).subspan(1)) {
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
      reject(span, msg("name-ambiguous", {{"name", chosen->name}}),
             Diagnostic::Related{other->span, msg("name-one-is-here")});
    }
  }
  return chosen;
}

Symbol* NameLookup::lookup(std::string_view name, Span span) {
  // A prelude macro's words have the span of its use, so they see the learner's names too.
  return merge(find_from(context_.scope, name, sources_.in_library(span)), span);
}

Symbol* NameLookup::lookup_in(const Scope* scope, std::string_view name, Span span) {
  LookupResult symbols = find_qualified(scope, name);
  if (scope->is(Scope::Kind::Namespace) && sources_.in_library(span)) keep_library(symbols);
  return merge(symbols, span);
}

const Type* NameLookup::library_type(std::string_view name, Span span) {
  LookupResult symbols = find_inside(global_, name);
  keep_library(symbols);
  if (symbols.empty() || symbols.front()->type == nullptr) {
    reject_undeclared(name, span);
  }
  return symbols.front()->type;
}

Symbol* NameLookup::find_member(const Expr* object, std::string_view name, Span span) {
  const Type* type = object->type;
  if (type->is_pointer() && type->element->is_class()) {
    reject(span, msg("name-member-of-pointer", {{"type", type->spelling()}, {"name", name}}));
  }
  if (!type->is_class()) {
    reject(span, msg("name-member-of-non-class", {{"type", type->spelling()}, {"name", name}}));
  }
  if (type->record->state != Class::State::Defining) types_.require_complete(type, object->span);
  Symbol* symbol = lookup_in(type->record->scope, name, span);
  if (symbol == nullptr) {
    if (type->is_library_class("thrust::device_reference") && !context_.unevaluated)
      reject(span, msg("name-member-of-device-element", {{"name", name}}));
    const std::string_view meant = suggest_inside(type->record->scope, name);
    const bool standard = type->record->library &&
                          type->record->spelling.find("::") != std::string::npos &&
                          !context_.unevaluated;
    if (standard && (meant.empty() || is_standard_member(name)))
      unsupported(span, text::code(type->record->scope->prefix() + std::string(name)));
    const std::string owner =
        object->is_built_in_variable() ? std::string(object->text) : type->plain()->spelling();
    reject(span, msg("name-no-member", {{"owner", owner}, {"name", name}}), did_you_mean(meant));
  }
  return symbol;
}

Overloads NameLookup::with_associated(Overloads set, std::span<Expr* const> arguments) {
  set.by_argument = false;
  std::vector<const Class*> seen;
  for (const Expr* argument : arguments) {
    types_.complete(argument->type, argument->span);
    add_by_argument(set, argument->type, seen);
    if (const Function* source = iterator_source(argument)) add_from(set, source->home);
  }
  return set;
}

void NameLookup::reject_undeclared(std::string_view name, Span span, std::string_view meant) {
  using Remedy = Diagnostic::UnknownName::Remedy;
  reject_unknown(span, msg("name-undeclared", {{"name", name}}), did_you_mean(meant),
                 {std::string(name), meant.empty() ? Remedy::None : Remedy::Respell});
}

}  // namespace warpwalk::lang::cxx
