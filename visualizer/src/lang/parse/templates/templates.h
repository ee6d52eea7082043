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
  // Reads a function that is a template by its `auto` parameters alone, if one is at the cursor.
  bool abbreviated_template(uint32_t implied);

  // For a lambda. Both declare the parameters in the current scope.
  void template_parameters(Template* generic);
  void invent_parameters(Template* generic, uint32_t open);
  [[nodiscard]] bool has_auto_parameter(uint32_t open) const;

 private:
  void explicit_instantiation();
  void templated_declaration(uint32_t implied, bool has_head);
  [[nodiscard]] uint32_t find_auto_parameters() const;
  TemplateParameter template_parameter(Template* generic);
  void concept_definition(Template* generic);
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
  ConstraintParser& constraints_;
};

}  // namespace warpwalk::lang::cxx
