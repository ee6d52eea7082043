// Numbers, characters and strings, with any suffix that a program or the library defines.
#pragma once

#include <string>
#include <string_view>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class LiteralParser : ParserPart {
 public:
  explicit LiteralParser(Parser& parser) : ParserPart(parser) {}

  Expr* literal();
  std::string string_literal();

 private:
  Expr* number();
  Expr* character();
  [[nodiscard]] bool at_suffix() const;
  Symbol* find_operator(std::string_view suffix, Span span);
  Expr* apply_suffix(std::string_view suffix, Exprs arguments, Span span);
};

}  // namespace warpwalk::lang::cxx
