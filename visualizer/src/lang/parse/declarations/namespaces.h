// The translation unit, and the namespaces and linkage blocks that hold its declarations.
#pragma once

#include <cstdint>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class NamespaceParser : ParserPart {
 public:
  explicit NamespaceParser(Parser& parser);

  void translation_unit();
  void namespace_definition(uint32_t implied);
  void linkage_specification(uint32_t implied);

 private:
  void namespace_alias();
  void nested_namespace(bool is_inline, const Availability& availability, uint32_t implied);
  void namespace_body(uint32_t implied);
  void namespace_member(uint32_t implied);
  bool at_skippable_declaration();
  void skip_unneeded(const Diagnostic& cause);

  NameParser& names_;
  Lookahead& lookahead_;
  DeclarationParser& declarations_;
  AttributeParser& attributes_;
  FunctionParser& functions_;
  LiteralParser& literals_;
  SkippedCode& skipped_;
};

}  // namespace warpwalk::lang::cxx
