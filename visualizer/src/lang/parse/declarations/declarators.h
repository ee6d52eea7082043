// The second half of a declaration: a name inside pointers, arrays and parameter lists.
#pragma once

#include <cstdint>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

// Whether a declarator has a name: a variable's must, a parameter's may, and a cast's has none.
enum class Naming : uint8_t { Required, Optional, None };

class DeclaratorParser : ParserPart {
 public:
  explicit DeclaratorParser(Parser& parser);

  Declarator declarator(const Type* base, Naming naming);
  const Type* pointer_operators(const Type* type);
  const Type* array_suffix(Declarator& result, const Type* type);
  const Type* function_suffix(Declarator& result, const Type* type);
  const Type* parameter_list(Declarator& result);  // as a function that returns `void`
  void declare_parameters(const Declarator& function);
  const Type* trailing_return(const Declarator& function);

 private:
  void bare_declarator(Declarator& result, const Type* type, Naming naming);
  bool at_parameters(const Type* result);
  const Type* suffixes(Declarator& result, const Type* type, bool may_initialize);
  void parameter(Declarator& function);

  NameParser& names_;
  Lookahead& lookahead_;
  AttributeParser& attributes_;
  TypeParser& types_;
  VariableBuilder& variable_builder_;
  PackExpander& packs_;
  ConstraintParser& constraints_;
  ExpressionParser& expressions_;
};

}  // namespace warpwalk::lang::cxx
