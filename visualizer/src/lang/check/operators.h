// The operators that compute a value, and the search for an overloaded operator of any kind.
#pragma once

#include <string_view>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

std::string_view operator_name(Operator op, bool assigning = false);  // "operator+="

// The operator of that name has no meaning for these.
[[noreturn]] void reject_operands(std::string_view name, const Expr* left, const Expr* right,
                                  Span span);
[[noreturn]] void reject_operand(std::string_view name, const Type* type, Span span);

class Operators {
 public:
  explicit Operators(Checker& checker);

  Expr* unary(Operator op, Expr* operand, Span span);
  Expr* binary(Operator op, Expr* left, Expr* right, Span span);
  Expr* comma(Expr* left, Expr* right);
  Expr* conditional(Expr* test, Expr* yes, Expr* no, Span span);

  // Null if no declared operator fits, which leaves the built-in one.
  Expr* overloaded(std::string_view name, const Exprs& operands, Span span);
  // On values that have been read. Null if the operator has no meaning for them.
  Expr* builtin_binary(Operator op, Expr* left, Expr* right, Span span);

 private:
  const Type* common_pointer(Expr* left, Expr* right);

  Unit& unit_;
  const Context& context_;
  TreeBuilder& tree_;
  TypeCompleter& types_;
  NameLookup& names_;
  ConversionRanking& ranking_;
  Conversions& conversions_;
  Initialization& initialization_;
  OverloadResolver& overloads_;
  Calls& calls_;
  Pointers& pointers_;
};

}  // namespace warpwalk::lang::cxx
