// The operators, built in and overloaded.
#pragma once

#include <string_view>

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

std::string_view operator_name(Operator op, bool assigning = false);  // "operator+="

class Operators {
 public:
  explicit Operators(Checker& checker);

  Expr* unary(Operator op, Expr* operand, Span span);
  Expr* binary(Operator op, Expr* left, Expr* right, Span span);
  Expr* comma(Expr* left, Expr* right);
  Expr* assign(Expr* target, Expr* source, Span span);
  Expr* compound_assign(Operator op, Expr* target, Expr* source, Span span);
  Expr* increment(Operator op, bool postfix, Expr* target, Span span);
  Expr* subscript(Expr* array, Expr* index, Span span);
  Expr* indirection(Expr* pointer, Span span);
  Expr* take_address(Expr* operand, Span span);
  Expr* arrow(Expr* pointer, Span span);  // the object that -> reaches
  Expr* conditional(Expr* test, Expr* yes, Expr* no, Span span);
  Expr* offset(Operator op, Expr* pointer, Expr* index, Span span);

 private:
  Expr* overloaded(std::string_view name, const Exprs& operands, Span span);
  Expr* builtin_binary(Operator op, Expr* left, Expr* right, Span span);
  Expr* modification(ExprKind kind, Operator op, Expr* target, Expr* operand, Span span);
  Expr* writable(Expr* target);
  void check_host_table(const Expr* array, Expr* index, Span span);
  const Type* common_pointer(Expr* left, Expr* right);

  const Sources& sources_;
  const Context& context_;
  TreeBuilder& tree_;
  TypeCompleter& types_;
  Constants& constants_;
  Warnings& warnings_;
  NameLookup& names_;
  ConversionRanking& ranking_;
  Conversions& conversions_;
  Initialization& initialization_;
  OverloadResolver& overloads_;
  Calls& calls_;
};

}  // namespace warpwalk::lang::cxx
