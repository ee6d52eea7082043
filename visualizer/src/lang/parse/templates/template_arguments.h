// What stands between `<` and `>` after a template's name.
#pragma once

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class TemplateArgumentParser : ParserPart {
 public:
  explicit TemplateArgumentParser(Parser& parser);

  TemplateArguments template_arguments();
  TemplateArgument template_argument();

 private:
  TemplateArgument value_argument(Expr* expr);

  NameParser& names_;
  Lookahead& lookahead_;
  TypeParser& types_;
  PackExpander& packs_;
  ExpressionParser& expressions_;
};

}  // namespace warpwalk::lang::cxx
