// The expression that a name stands for, alone or as a member of an object.
#pragma once

#include <string_view>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class NameReferences {
 public:
  explicit NameReferences(Checker& checker);

  Expr* named(Symbol* symbol, Span span);
  Expr* thread_index(std::string_view name, Span span);  // null for any other name
  Expr* overloads(const Symbol* symbol, Expr* object, Span span);
  Expr* this_pointer(Span span);
  Expr* member(Expr* object, Symbol* symbol, Span span);
  Expr* field(Expr* object, const Field& field, Span span);

 private:
  void check_reachable(const Variable* variable, Span span) const;
  Expr* implicit_object(const Symbol* symbol, Span span);

  Unit& unit_;
  const Sources& sources_;
  const Context& context_;
  TreeBuilder& tree_;
  Warnings& warnings_;
  NameLookup& names_;
  AccessControl& access_;
  Calls& calls_;
};

}  // namespace warpwalk::lang::cxx
