// The operators that make, move and follow pointers.
#pragma once

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class Pointers {
 public:
  explicit Pointers(Checker& checker);

  Expr* subscript(Expr* array, Expr* index, Span span);
  Expr* indirection(Expr* pointer, Span span);
  Expr* take_address(Expr* operand, Span span);
  Expr* arrow(Expr* pointer, Span span);                             // the object that -> reaches
  Expr* offset(Operator op, Expr* pointer, Expr* index, Span span);  // `op` adds or subtracts

 private:
  void check_host_table(const Expr* array, Expr* index, Span span);

  const Sources& sources_;
  const Context& context_;
  TreeBuilder& tree_;
  Constants& constants_;
  Warnings& warnings_;
  Conversions& conversions_;
  Operators& operators_;
};

}  // namespace warpwalk::lang::cxx
