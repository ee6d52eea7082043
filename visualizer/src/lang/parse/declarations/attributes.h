// Attributes in their three spellings.
#pragma once

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class AttributeParser : ParserPart {
 public:
  explicit AttributeParser(Parser& parser);

  Specifiers attributes();
  bool attribute(Specifiers& into);

 private:
  void standard_attributes(Specifiers& into);
  void gnu_attributes(Specifiers& into);
  void alignment_argument(Specifiers& into);

  Lookahead& lookahead_;
  TypeParser& types_;
  ExpressionParser& expressions_;
  LiteralParser& literals_;
};

}  // namespace warpwalk::lang::cxx
