// What follows a function's declarator. A body is stepped over, and read when its time comes: at
// once, at the end of its class, or at its first use.
#pragma once

#include <vector>

#include "lang/check/function_bodies.h"
#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class FunctionParser : ParserPart {
 public:
  explicit FunctionParser(Parser& parser);

  bool function_declaration(const Specifiers& specifiers, const Declarator& declarator);
  void define_or_defer(Function* function);
  // Reads its body, unless that has been done.
  void define(Function* function);

 private:
  void body_substitute(Function* function);
  void skip_function_body();
  void function_body(Function* function);
  std::vector<MemberInitializer> member_initializers(const Class* record);

  NameParser& names_;
  Lookahead& lookahead_;
  FunctionBuilder& function_builder_;
  ClassBuilder& class_builder_;
  TemplateInstantiator& instantiator_;
  ConstraintParser& constraints_;
  StatementParser& statements_;
  ExceptionParser& exceptions_;
  InitializerParser& initializers_;
  SkippedCode& skipped_;
};

}  // namespace warpwalk::lang::cxx
