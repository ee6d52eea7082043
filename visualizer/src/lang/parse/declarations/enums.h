// Enums, scoped or not.
#pragma once

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class EnumParser : ParserPart {
 public:
  explicit EnumParser(Parser& parser);

  const Type* enum_specifier();

 private:
  void enumerators(const Type* type, bool fixed);

  NameParser& names_;
  UndeclaredNames& undeclared_;
  AttributeParser& attributes_;
  TypeParser& types_;
  ExpressionParser& expressions_;
};

}  // namespace warpwalk::lang::cxx
