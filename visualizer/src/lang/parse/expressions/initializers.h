// Lists of values, in braces or in parentheses.
#pragma once

#include <cstddef>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class InitializerParser : ParserPart {
 public:
  explicit InitializerParser(Parser& parser);

  Expr* initializer_clause();
  Expr* braced_list();
  Exprs arguments();
  // A default argument, or the default value of a member.
  Expr* deferred_initializer(const Deferred& source, const Type* type);

 private:
  Expr* designated_clause(size_t index);

  PackExpander& packs_;
  ExpressionParser& expressions_;
};

}  // namespace warpwalk::lang::cxx
