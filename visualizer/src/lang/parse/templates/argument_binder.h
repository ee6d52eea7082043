// Matches a template's arguments with its parameters, and makes the parameters names for them.
#pragma once

#include <cstddef>
#include <string_view>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class ArgumentBinder : ParserPart {
 public:
  explicit ArgumentBinder(Parser& parser);

  TemplateArguments match(const Template* generic, const TemplateArguments& written, Span use);
  Scope* bind(const Template* generic, TemplateArguments& arguments, Span use);
  // The type that stands for a parameter in a pattern.
  [[nodiscard]] const Type* placeholder(size_t index) const;
  void declare_placeholders(const Template* generic);

 private:
  void complete_argument(const TemplateParameter& parameter, TemplateArgument& argument, Span use);
  Symbol* argument_symbol(std::string_view name, const TemplateArgument& argument, Span span);

  TypeParser& types_;
  DeclaratorParser& declarators_;
  TemplateArgumentParser& template_arguments_;
};

}  // namespace warpwalk::lang::cxx
