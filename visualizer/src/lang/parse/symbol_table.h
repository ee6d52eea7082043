// Makes scopes, and enters names in them. Lookup is in model/scope.h.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class SymbolTable {
 public:
  // The class whose members are being declared, and their access.
  struct Members {
    const Class* record = nullptr;
    Access access = Access::Public;
  };

  explicit SymbolTable(Checker& checker);

  Scope* new_scope(Scope::Kind kind, Scope* parent);
  [[nodiscard]] Scoped<Scope*> enter(Scope::Kind kind);  // a new scope, inside the current one
  void enter_qualifier(Scope* qualifier);

  Symbol* declare(Symbol symbol);  // in the current scope
  Symbol* declare_in(Scope* home, Symbol symbol);
  void declare_parameters(const std::vector<Variable*>& variables,
                          const std::vector<Parameter>& parameters,
                          const std::vector<std::string_view>& packs);
  void bind(Symbol* symbol);  // in the current scope, in place of any other of that name

  [[nodiscard]] Scoped<Members> begin_members(const Class* record, Access access) {
    return {members_, Members{record, access}};
  }
  void set_access(Access access) { members_.access = access; }
  [[nodiscard]] Access access_in(const Class* record) const {
    return record == members_.record ? members_.access : Access::Public;
  }

  // What a lookup found holds for as long as this stays the same.
  [[nodiscard]] uint64_t version() const { return version_; }
  void invalidate_lookups() { ++version_; }

 private:
  Unit& unit_;
  const Sources& sources_;
  Scope*& scope_;  // the checker's
  Members members_;
  uint64_t version_ = 0;
};

}  // namespace warpwalk::lang::cxx
