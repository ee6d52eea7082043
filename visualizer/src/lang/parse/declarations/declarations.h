// Declarations in namespaces, classes and blocks. In a block, `out` takes their statements.
#pragma once

#include <cstdint>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class DeclarationParser : ParserPart {
 public:
  explicit DeclarationParser(Parser& parser);

  // `implied` has the Specifiers flags of what stands before it, such as `template <>`.
  void declaration(Stmts* out, uint32_t implied = 0);

 private:
  void simple_declaration(Stmts* out, uint32_t implied);
  void declare_alias(const Name& name, const Type* type, const Availability& availability);
  void using_declaration();
  void using_enum();
  void import_name(const Name& name);
  void static_assert_declaration();

  NameParser& names_;
  UndeclaredNames& undeclared_;
  NamespaceParser& namespaces_;
  AttributeParser& attributes_;
  TypeParser& types_;
  DeclaratorParser& declarators_;
  VariableParser& variables_;
  FunctionParser& functions_;
  ClassParser& classes_;
  ClassBuilder& class_builder_;
  TemplateParser& templates_;
  TemplateInstantiator& instantiator_;
  ExpressionParser& expressions_;
  LiteralParser& literals_;
};

}  // namespace warpwalk::lang::cxx
