// Lambda expressions. ClosureBuilder makes the class of each.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class ClosureBuilder;

class LambdaParser : ParserPart {
 public:
  explicit LambdaParser(Parser& parser);

  Expr* lambda_expression();
  Declarator lambda_declarator(Specifiers& specifiers);

 private:
  void capture_list(ClosureBuilder& closure);
  void capture(ClosureBuilder& closure);
  void find_captures(ClosureBuilder& closure, const Function* call);
  Function* call_operator(const Class* closure);
  Template* template_head(const Class* closure);

  UndeclaredNames& undeclared_;
  AttributeParser& attributes_;
  DeclaratorParser& declarators_;
  FunctionParser& functions_;
  FunctionBuilder& function_builder_;
  TemplateParser& templates_;
  InitializerParser& initializers_;

  // Reading a lambda again would make another type, so a tentative parse keeps each for the real
  // one: with its end, by its start.
  std::unordered_map<uint32_t, std::pair<Expr*, uint32_t>> tentative_lambdas_;
};

}  // namespace warpwalk::lang::cxx
