// Expressions, from the comma down to the prefix operators.
#pragma once

#include <string_view>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class ExpressionParser : ParserPart {
 public:
  explicit ExpressionParser(Parser& parser);

  Expr* expression();
  Expr* assignment_expression();
  Expr* conditional_expression();
  Expr* logical_operand();  // up to any `&&` or `||`
  Expr* apply_operator(std::string_view text, Expr* left, Expr* right, Span span);
  Expr* cast_expression();

 private:
  Expr* binary_expression(int lowest);
  Expr* hoist_operand(Expr* object, Expr*& ahead);
  Expr* unary_expression();
  void check_member_pointer();
  Expr* sizeof_expression();
  Expr* new_expression();

  NameParser& names_;
  TypeParser& types_;
  DeclaratorParser& declarators_;
  PackExpander& packs_;
  ExceptionParser& exceptions_;
  PostfixParser& postfix_;
  InitializerParser& initializers_;
};

}  // namespace warpwalk::lang::cxx
