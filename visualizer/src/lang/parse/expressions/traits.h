// Questions that a program, or the prelude, asks about a type.
#pragma once

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class TraitParser : ParserPart {
 public:
  explicit TraitParser(Parser& parser);

  Expr* typeid_expression();
  Expr* type_trait();

 private:
  TypeParser& types_;
  PrimaryParser& primaries_;
};

}  // namespace warpwalk::lang::cxx
