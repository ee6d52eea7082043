// Making instances of templates: the arguments become names in a scope, and the template's source
// is parsed in that scope as if it were ordinary code.
#pragma once

#include <cstddef>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class TemplateInstantiator : ParserPart {
 public:
  explicit TemplateInstantiator(Parser& parser);

  const Type* template_type(Template* generic, const TemplateArguments& written, Span use);
  void instantiate_class(Class* record, Span use);
  void instantiate_member(const Template* member, Class* record);
  Variable* template_variable(Template* generic, const TemplateArguments& written, Span use);
  void specialize_variable(const Specifiers& specifiers, const Declarator& declarator);
  // Null if the arguments are incomplete or make no valid declaration.
  Function* specialize_function(Function* generic, TemplateArguments arguments, Span use);
  void attach_definition(Function* instance);

 private:
  void require_constraints(const Template* generic, TemplateArguments arguments, Span use);
  Template::Instance& new_instance(Template* generic, const TemplateArguments& arguments, Span use);
  Template* select_partial(Template* primary, TemplateArguments& arguments, Span use);
  Declarator instance_declarator(const Function* generic);

  DeclarationParser& declarations_;
  AttributeParser& attributes_;
  TypeParser& types_;
  DeclaratorParser& declarators_;
  VariableParser& variables_;
  ClassParser& classes_;
  TemplateArgumentParser& template_arguments_;
  ArgumentBinder& binder_;
  ConstraintParser& constraints_;
  LambdaParser& lambdas_;

  int depth_ = 0;  // of instantiations inside one another
  size_t instance_count_ = 0;
};

}  // namespace warpwalk::lang::cxx
