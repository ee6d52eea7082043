// Finds the declaration that a name refers to.
#pragma once

#include <span>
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

  // Argument-dependent lookup: `set`, with its namesakes in the namespaces of the arguments' types.
  Overloads with_associated(Overloads set, std::span<Expr* const> arguments);

  [[noreturn]] static void reject_undeclared(std::string_view name, Span span,
                                             std::string_view meant = {});

 private:
  Unit& unit_;
  const Sources& sources_;
  Scope* const global_;
  const Context& context_;
  TypeCompleter& types_;
};

}  // namespace warpwalk::lang::cxx
