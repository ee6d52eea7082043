// The first half of a declaration: its base type, and words such as `static` and `__shared__`. Also
// a type that stands alone, as in a cast.
#pragma once

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class TypeParser : ParserPart {
 public:
  explicit TypeParser(Parser& parser);

  Specifiers specifiers();
  Specifiers type_specifiers();
  const Type* type_id();
  const Type* parenthesized_type();
  const Type* decltype_specifier();

 private:
  const Type* named_type(Specifiers& into);

  NameParser& names_;
  UndeclaredNames& undeclared_;
  Lookahead& lookahead_;
  AttributeParser& attributes_;
  DeclaratorParser& declarators_;
  ClassParser& classes_;
  EnumParser& enums_;
  DeductionGuides& guides_;
  ExpressionParser& expressions_;
};

}  // namespace warpwalk::lang::cxx
