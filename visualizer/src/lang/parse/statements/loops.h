// `while`, `do` and both kinds of `for`.
#pragma once

#include <string_view>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class LoopParser : ParserPart {
 public:
  explicit LoopParser(Parser& parser);

  Stmt* while_statement();
  Stmt* do_statement();
  void for_statement(Stmts& out);

 private:
  [[nodiscard]] bool at_range() const;
  void range_for(Stmts& out);
  Expr* range_end(Variable* range, std::string_view which, Span span);
  Stmt* loop_body();

  Lookahead& lookahead_;
  TypeParser& types_;
  DeclaratorParser& declarators_;
  VariableParser& variables_;
  VariableBuilder& variable_builder_;
  StatementParser& statements_;
  ExpressionParser& expressions_;
  InitializerParser& initializers_;
};

}  // namespace warpwalk::lang::cxx
