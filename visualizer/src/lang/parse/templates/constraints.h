// C++20's concepts and `requires`. A constraint is only skipped where it is written, and is read
// when its template has arguments.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class ConstraintParser : ParserPart {
 public:
  explicit ConstraintParser(Parser& parser);

  // Each of these steps over a constraint, if one is at the cursor.
  std::optional<Constraint> requires_clause();
  std::optional<Constraint> type_constraint(size_t parameter);

  // With the template's arguments in scope. Counts the tests that they pass, so that the most
  // constrained overload can be chosen.
  std::optional<int> satisfied(const Template* generic, const TemplateArguments& arguments);
  bool satisfied(const Constraint& clause);
  bool concept_holds(Template* concept_template, const TemplateArguments& written, Span use);

  [[nodiscard]] bool at_requires_expression() const;
  Expr* requires_expression();

 private:
  void skip_primary();
  bool type_satisfies(const TemplateArgument& argument);
  bool logical_expression(uint32_t begin, uint32_t end, std::string_view op = "||");
  bool atomic_constraint(uint32_t begin, uint32_t end);
  bool requirement();

  NameParser& names_;
  Lookahead& lookahead_;
  TypeParser& types_;
  DeclaratorParser& declarators_;
  ArgumentBinder& binder_;
  ExpressionParser& expressions_;

  int passed_ = 0;
};

}  // namespace warpwalk::lang::cxx
