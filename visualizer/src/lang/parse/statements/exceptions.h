// `throw`, `try` and `catch`, which only host code has.
#pragma once

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class ExceptionParser : ParserPart {
 public:
  explicit ExceptionParser(Parser& parser);

  void try_block(Stmts& out);
  Expr* throw_expression();

 private:
  Stmt* handler();
  void require_host(const Word& word);

  TypeParser& types_;
  DeclaratorParser& declarators_;
  VariableParser& variables_;
  VariableBuilder& variable_builder_;
  StatementParser& statements_;
  ExpressionParser& expressions_;
};

}  // namespace warpwalk::lang::cxx
