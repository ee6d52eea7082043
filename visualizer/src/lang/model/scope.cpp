// Searches scopes for a name.
#include "lang/model/scope.h"

#include <algorithm>

namespace warpwalk::lang::cxx {
namespace {

void add_imports(const Scope* scope, std::vector<const Scope*>& reached) {
  for (const Scope* imported : scope->imports) {
    if (std::ranges::find(reached, imported) != reached.end()) continue;
    reached.push_back(imported);
    add_imports(imported, reached);
  }
}

}  // namespace

Symbol* Scope::own(std::string_view wanted) const {
  if (names.empty()) return nullptr;
  const auto found = names.find(wanted);
  return found == names.end() ? nullptr : found->second;
}

std::vector<const Scope*> Scope::with_imports() const {
  std::vector<const Scope*> reached{this};
  add_imports(this, reached);
  return reached;
}

Scope* Scope::enclosing_namespace() {
  return is(Kind::Namespace) ? this : parent->enclosing_namespace();
}

Scope* Scope::declaring() { return is(Kind::Template) ? parent->declaring() : this; }

std::string Scope::prefix() const {
  if (record != nullptr) return record->spelling + "::";
  if (parent == nullptr || is(Kind::Block)) return "";
  return name.empty() ? parent->prefix() : parent->prefix() + std::string(name) + "::";
}

bool Scope::is_private_to_file() const {
  return unnamed || is(Kind::Block) || (parent != nullptr && parent->is_private_to_file());
}

bool Scope::sees_pack() const { return has_pack || (parent != nullptr && parent->sees_pack()); }

bool Scope::in_template() const {
  return is(Kind::Template) || (parent != nullptr && parent->in_template());
}

LookupResult find_inside(const Scope* scope, std::string_view name) {
  LookupResult found;
  if (Symbol* symbol = scope->own(name)) found.push_back(symbol);
  if (scope->record != nullptr) {
    for (const Base& base : scope->record->bases) {
      if (found.empty()) found = find_inside(base.record->scope, name);
    }
  }
  if (scope->imports.empty()) return found;
  const std::vector<const Scope*> reached = scope->with_imports();
  for (size_t i = 1; i < reached.size(); ++i) {
    if (Symbol* symbol = reached[i]->own(name)) found.push_back(symbol);
  }
  return found;
}

LookupResult find_qualified(const Scope* scope, std::string_view name) {
  if (scope->own(name) == nullptr || scope->parent == nullptr) return find_inside(scope, name);
  LookupResult found;
  for (const Scope* each : scope->with_imports()) {
    Symbol* symbol = each->own(name);
    if (symbol != nullptr && (each == scope || each->parent == scope)) found.push_back(symbol);
  }
  return found;
}

void keep_library(LookupResult& symbols) {
  for (Symbol*& symbol : symbols) {
    if (!symbol->library) symbol = symbol->displaced;
  }
  std::erase(symbols, nullptr);
}

LookupResult find_from(const Scope* scope, std::string_view name, bool for_library) {
  // What a block imports joins the names of the namespaces around it, and hides none of them.
  LookupResult imported;
  for (; scope != nullptr; scope = scope->parent) {
    LookupResult found = find_inside(scope, name);
    if (scope->is(Scope::Kind::Namespace)) {
      if (for_library) keep_library(found);
      found.insert(found.end(), imported.begin(), imported.end());
    } else if (scope->is(Scope::Kind::Block)) {
      if (Symbol* own = scope->own(name)) return {own};
      imported.insert(imported.end(), found.begin(), found.end());
      continue;
    }
    if (!found.empty()) return found;
  }
  return {};
}

Symbol* find_tag(const Scope* scope, std::string_view name) {
  for (; scope != nullptr; scope = scope->parent) {
    if (const auto tag = scope->tags.find(name); tag != scope->tags.end()) return tag->second;
    for (Symbol* symbol : find_inside(scope, name)) {
      if (symbol->is(Symbol::Kind::Type)) return symbol;
    }
  }
  return nullptr;
}

}  // namespace warpwalk::lang::cxx
