// Finds the declaration that a name refers to.
#include "lang/check/name_lookup.h"

#include <algorithm>
#include <span>
#include <string>

#include "lang/check/checker.h"
#include "lang/model/absent_names.h"

namespace warpwalk::lang::cxx {
namespace {

bool same_meaning(const Symbol* first, const Symbol* second) {
  return first->kind == second->kind && first->type == second->type &&
         first->value == second->value && first->scope == second->scope &&
         first->variable == second->variable && first->generic == second->generic;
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
      reject(span, code(chosen->name) + " is ambiguous: two namespaces in use declare it",
             "Write the namespace before the name.", {other->span, "one of them is here"});
    }
  }
  return chosen;
}

Symbol* NameLookup::lookup(std::string_view name, Span span) {
  // A prelude macro's words have the span of its use, so they see the learner's names too.
  return merge(find_from(context_.scope, name, sources_.in_library(span)), span);
}

Symbol* NameLookup::lookup_in(const Scope* scope, std::string_view name, Span span) {
  LookupResult symbols = find_inside(scope, name);
  if (scope->is(Scope::Kind::Namespace) && sources_.in_library(span)) keep_library(symbols);
  return merge(symbols, span);
}

const Type* NameLookup::library_type(std::string_view name, Span span) {
  LookupResult symbols = find_inside(global_, name);
  keep_library(symbols);
  if (symbols.empty() || symbols.front()->type == nullptr) {
    reject(span, code(name) + " is not declared");
  }
  return symbols.front()->type;
}

Symbol* NameLookup::find_member(const Expr* object, std::string_view name, Span span) {
  const Type* type = object->type;
  if (type->is_pointer() && type->element->is_class()) {
    reject(span, "this is a pointer, " + code(type) + ", so it has no member " + code(name),
           "Use `->` to reach a member through a pointer.");
  }
  if (!type->is_class()) {
    reject(span, code(type) + " is not a struct or a class, so it has no member " + code(name));
  }
  if (type->record->state != Class::State::Defining) types_.require_complete(type, object->span);
  Symbol* symbol = lookup_in(type->record->scope, name, span);
  if (symbol == nullptr) {
    const std::string_view meant = suggest_inside(type->record->scope, name);
    const bool standard = type->record->library &&
                          type->record->spelling.find("::") != std::string::npos &&
                          !context_.unevaluated;
    if (standard && (meant.empty() || is_standard_member(name)))
      unsupported(span, code(type->record->scope->prefix() + std::string(name)));
    const bool built_in = object->is(ExprKind::Aggregate) && !object->text.empty();
    reject(span,
           (built_in ? code(object->text) : code(type->plain())) + " has no member " + code(name),
           did_you_mean(meant));
  }
  return symbol;
}

}  // namespace warpwalk::lang::cxx
