// The rules for two declarations of one name in one scope.
#include "lang/parse/symbol_table.h"

#include <utility>

#include "lang/check/checker.h"

namespace warpwalk::lang::cxx {
namespace {

bool is_tag(const Symbol* symbol) {
  return symbol->is(Symbol::Kind::Type) &&
         (symbol->type->is_class() || symbol->type->is(TypeKind::Enum));
}

}  // namespace

SymbolTable::SymbolTable(Checker& checker)
    : unit_(checker.unit), sources_(checker.sources), scope_(checker.context.scope) {}

Scope* SymbolTable::new_scope(Scope::Kind kind, Scope* parent) {
  return unit_.make<Scope>(Scope{.kind = kind, .parent = parent});
}

Scoped<Scope*> SymbolTable::enter(Scope::Kind kind) { return {scope_, new_scope(kind, scope_)}; }

// After `Stack::`, the rest of a declaration sees the class, and still sees its own template
// parameters.
void SymbolTable::enter_qualifier(Scope* qualifier) {
  Scope* inside = qualifier;
  for (const Scope* each = scope_; each->is(Scope::Kind::Template); each = each->parent) {
    if (inside == qualifier) inside = new_scope(Scope::Kind::Template, qualifier);
    inside->names.insert(each->names.begin(), each->names.end());
    inside->has_pack = inside->has_pack || each->has_pack;
  }
  scope_ = inside;
}

Symbol* SymbolTable::declare(Symbol symbol) { return declare_in(scope_, std::move(symbol)); }

Symbol* SymbolTable::declare_in(Scope* home, Symbol symbol) {
  symbol.library = sources_.in_library(symbol.span);
  if (home->record != nullptr) {
    symbol.owner = home->record;
    symbol.access = access_in(home->record);
  }
  Symbol* fresh = unit_.make<Symbol>(std::move(symbol));
  if (fresh->name.empty()) return fresh;
  invalidate_lookups();
  Symbol*& slot = home->names[fresh->name];
  if (slot == nullptr) return slot = fresh;
  if (slot->is(Symbol::Kind::Type) && fresh->is(Symbol::Kind::Type) && slot->type == fresh->type)
    return slot;

  // The prelude declares more than the learner included, so its names give way to theirs.
  if (slot->library && !fresh->library) {
    if (is_tag(fresh) && sources_.file(slot->span.file).name == "cuda/vector_types.h") {
      reject(fresh->span, msg("declare-cuda-type", {{"name", fresh->name}}));
    }
    fresh->displaced = slot;
    return slot = fresh;
  }
  if (fresh->library && !slot->library) return slot->displaced = fresh;

  // `struct stat` and a function `stat` may share a scope.
  if (is_tag(slot) && !fresh->is(Symbol::Kind::Type)) {
    home->tags[fresh->name] = slot;
    return slot = fresh;
  }
  if (is_tag(fresh) && !slot->is(Symbol::Kind::Type)) return home->tags[fresh->name] = fresh;
  const bool is_local = fresh->is(Symbol::Kind::Variable) && home->is(Scope::Kind::Block);
  reject(fresh->span, msg("declare-already-declared", {{"name", fresh->name}}),
         is_local ? msg("declare-assign-instead") : Message(),
         {slot->span, msg("declare-first-declaration")});
}

void SymbolTable::declare_parameters(const std::vector<Variable*>& variables,
                                     const std::vector<Parameter>& parameters,
                                     const std::vector<std::string_view>& packs) {
  for (const std::string_view name : packs) {
    scope_->has_pack = true;
    bind(unit_.make<Symbol>(Symbol{.kind = Symbol::Kind::Pack, .name = name}));
  }
  for (size_t i = 0; i < variables.size(); ++i) {
    Variable* variable = variables[i];
    const Symbol symbol{.kind = Symbol::Kind::Variable,
                        .name = variable->name,
                        .span = variable->span,
                        .variable = variable};
    Symbol* pack =
        i < parameters.size() && parameters[i].from_pack ? scope_->own(variable->name) : nullptr;
    if (pack != nullptr) {
      pack->elements.push_back(unit_.make<Symbol>(symbol));
    } else {
      declare(symbol);
    }
  }
}

void SymbolTable::bind(Symbol* symbol) {
  scope_->names[symbol->name] = symbol;
  invalidate_lookups();
}

}  // namespace warpwalk::lang::cxx
