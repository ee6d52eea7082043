// Joins the declarations of one template: its name, its definition, its partial specialisations and
// the members that are defined outside it.
#pragma once

#include <cstdint>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class TemplateBuilder : ParserPart {
 public:
  explicit TemplateBuilder(Parser& parser);

  Template* declare(Template* generic, const Word& name);
  void define_class(Template* target, Template* generic, uint32_t body);
  void add_partial(Template* primary, Template* partial, const Name& name);
  void add_out_of_line_member(Template* member, const Name& owner);

 private:
  Lookahead& lookahead_;
  TemplateInstantiator& instantiator_;
};

}  // namespace warpwalk::lang::cxx
