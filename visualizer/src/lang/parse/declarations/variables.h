// What follows a variable's declarator, and structured bindings.
#pragma once

#include <string_view>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class VariableParser : ParserPart {
 public:
  explicit VariableParser(Parser& parser);

  // `given` is a value that stands in for the initialiser, as in a range-for.
  Variable* init_declarator(const Specifiers& specifiers, const Declarator& declarator, Stmts* out,
                            Expr* given = nullptr);
  [[nodiscard]] bool at_structured_binding() const;
  void structured_binding(const Specifiers& specifiers, Stmts& out, Expr* value);
  void bind_reference(std::string_view name, Span span, const Type* type, Expr* part, Stmts& out);

 private:
  Expr* initializer(const Type*& type, const Specifiers& specifiers, Expr* given, Span span);

  DeclaratorParser& declarators_;
  VariableBuilder& variable_builder_;
  ExpressionParser& expressions_;
  InitializerParser& initializers_;
};

}  // namespace warpwalk::lang::cxx
