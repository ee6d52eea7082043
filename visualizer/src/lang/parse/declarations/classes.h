// Classes, structs and unions.
#pragma once

#include <cstdint>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class ClassParser : ParserPart {
 public:
  explicit ClassParser(Parser& parser);

  const Type* class_specifier(Specifiers& into);
  void class_definition(Class* record, const Word& key, const Specifiers& attributes);
  void member_declarator(const Specifiers& specifiers, const Declarator& declarator);
  bool friend_class();

 private:
  void member_specification(Class* record, const Word& key);
  void base_clause(Class* record, Access fallback);
  [[nodiscard]] bool declares_virtual() const;
  uint64_t packing_of(const Word& key, const Specifiers& attributes);

  NameParser& names_;
  UndeclaredNames& undeclared_;
  Lookahead& lookahead_;
  DeclarationParser& declarations_;
  AttributeParser& attributes_;
  ClassBuilder& class_builder_;
  PackExpander& packs_;
  ExpressionParser& expressions_;
};

}  // namespace warpwalk::lang::cxx
