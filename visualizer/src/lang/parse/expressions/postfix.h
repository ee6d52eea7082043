// Calls, launches, subscripts and members.
#pragma once

#include <cstdint>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class PostfixParser : ParserPart {
 public:
  explicit PostfixParser(Parser& parser);

  Expr* postfix_expression();
  Expr* postfix_operators(Expr* result, uint32_t start);

 private:
  Expr* member_suffix(Expr* object, uint32_t start);
  Expr* launch_suffix(Expr* callee, uint32_t start);
  Expr* resolve_single_function(Expr* expr);

  NameParser& names_;
  ExpressionParser& expressions_;
  PrimaryParser& primaries_;
  InitializerParser& initializers_;
};

}  // namespace warpwalk::lang::cxx
