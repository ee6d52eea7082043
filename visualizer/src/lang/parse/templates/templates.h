// Template declarations. A function template's signature is read as a pattern, with placeholders
// for its parameters; the rest of any template is only skipped.
#pragma once

#include <cstddef>
#include <cstdint>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class TemplateParser : ParserPart {
 public:
  explicit TemplateParser(Parser& parser);

  void template_declaration(uint32_t implied);

 private:
  void explicit_instantiation();
  void template_parameters(Template* generic);
  TemplateParameter template_parameter(size_t index);
  void class_template(Template* generic);
  void alias_template(Template* generic);
  void variable_template(Template* generic, const Name& name);
  bool out_of_line_member(Template* member);

  NameParser& names_;
  UndeclaredNames& undeclared_;
  Lookahead& lookahead_;
  DeclarationParser& declarations_;
  AttributeParser& attributes_;
  TypeParser& types_;
  DeclaratorParser& declarators_;
  FunctionParser& functions_;
  FunctionBuilder& function_builder_;
  ClassParser& classes_;
  TemplateBuilder& template_builder_;
  ArgumentBinder& binder_;
};

}  // namespace warpwalk::lang::cxx
