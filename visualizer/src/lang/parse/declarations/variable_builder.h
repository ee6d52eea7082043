// Variables: where each lives, how it starts, and when it ends.
#pragma once

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class VariableBuilder : ParserPart {
 public:
  explicit VariableBuilder(Parser& parser);

  Variable* declare(const Specifiers& specifiers, const Declarator& declarator);
  // `span` is of its name, and `whole` takes in its initialiser too.
  void define(Variable* variable, Expr* value, Span span, Span whole, Stmts* out);
  void define_dynamic_shared(Variable* array, Stmts* out);
  // One that the compiler needs, which has no name.
  Variable* implicit_local(const Type* type, Expr* source, Stmts& out);

 private:
  Storage storage_for(const Specifiers& specifiers, const Declarator& declarator, bool local);
  void define_local(Variable* variable, Expr* value, Span span, Stmts& out);
  void define_static(Variable* variable, Expr* value, Stmts* out);
  void initialize_once(Variable* variable, Expr* start, Stmts& out);
  void add_cleanup(Expr* cleanup, Variable* variable, Stmts& out);

  UndeclaredNames& undeclared_;
};

}  // namespace warpwalk::lang::cxx
