// What to say of a name that means nothing: it is misspelt, early, or something that we lack.
#pragma once

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class UndeclaredNames : ParserPart {
 public:
  explicit UndeclaredNames(Parser& parser);

  [[noreturn]] void diagnose(const Name& name) const;

 private:
  struct Advice {
    Message message;
    Diagnostic::UnknownName::Remedy remedy = Diagnostic::UnknownName::Remedy::None;
  };

  [[nodiscard]] Advice library_advice(const Name& name) const;
  [[nodiscard]] Advice spelling_advice(const Name& name) const;
  void check_later_definition(const Name& name) const;
  [[nodiscard]] bool is_known_elsewhere(const Name& name) const;

  const SkippedCode& skipped_;
};

}  // namespace warpwalk::lang::cxx
