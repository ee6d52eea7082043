// The operators that change their operand.
#pragma once

#include "lang/check/context.h"

namespace warpwalk::lang::cxx {

class Assignments {
 public:
  explicit Assignments(Checker& checker);

  Expr* assign(Expr* target, Expr* source, Span span);
  Expr* compound_assign(Operator op, Expr* target, Expr* source, Span span);
  Expr* increment(Operator op, bool postfix, Expr* target, Span span);

 private:
  Expr* modification(ExprKind kind, Operator op, Expr* target, Expr* operand, Span span);
  Expr* writable(Expr* target);

  const Sources& sources_;
  const Context& context_;
  TreeBuilder& tree_;
  TypeCompleter& types_;
  ConversionRanking& ranking_;
  Conversions& conversions_;
  Operators& operators_;
};

}  // namespace warpwalk::lang::cxx
