// Statements and blocks. A rule that takes `out` adds to it the statements that it stands for.
#pragma once

#include <functional>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class StatementParser : ParserPart {
 public:
  explicit StatementParser(Parser& parser);

  // Opens a scope, in which `fill` adds the statements.
  Stmt* block(const std::function<void(Stmts&)>& fill);
  void braced_statements(Stmts& out);
  Stmt* compound_statement();
  Stmt* substatement();
  Expr* statement_expression();
  void init_statement(Stmts& out);
  Expr* condition(Stmts& out);
  [[nodiscard]] bool header_has_semicolon() const;

 private:
  void statement(Stmts& out);
  void expression_statement(Stmts& out);
  void asm_statement();
  void open_header(Stmts& out);
  void if_statement(Stmts& out);
  bool at_plain_if();
  void else_branches(Stmt* first);
  void switch_statement(Stmts& out);

  Lookahead& lookahead_;
  DeclarationParser& declarations_;
  AttributeParser& attributes_;
  TypeParser& types_;
  DeclaratorParser& declarators_;
  VariableParser& variables_;
  LoopParser& loops_;
  JumpParser& jumps_;
  ExceptionParser& exceptions_;
  ExpressionParser& expressions_;
};

}  // namespace warpwalk::lang::cxx
