// Statements that go elsewhere, and the labels that they go to.
#pragma once

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class JumpParser : ParserPart {
 public:
  explicit JumpParser(Parser& parser);

  void labels(Stmts& out);
  Stmt* jump_statement();
  Stmt* return_statement();

 private:
  void case_label(Stmts& out);

  ExpressionParser& expressions_;
  InitializerParser& initializers_;
};

}  // namespace warpwalk::lang::cxx
