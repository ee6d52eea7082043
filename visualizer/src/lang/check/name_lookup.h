// Finds the declaration that a name refers to.
#pragma once

#include <string_view>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class NameLookup {
 public:
  explicit NameLookup(Checker& checker);

  Symbol* merge(const LookupResult& symbols, Span span);
  Symbol* lookup(std::string_view name, Span span);
  Symbol* lookup_in(const Scope* scope, std::string_view name, Span span);
  const Type* library_type(std::string_view name, Span span);
  Symbol* find_member(const Expr* object, std::string_view name, Span span);

 private:
  Unit& unit_;
  const Sources& sources_;
  Scope* const global_;
  const Context& context_;
  TypeCompleter& types_;
};

}  // namespace warpwalk::lang::cxx
