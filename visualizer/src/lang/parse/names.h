// Names: qualified, with template arguments, and of operators.
#pragma once

#include <cstdint>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class NameParser : ParserPart {
 public:
  explicit NameParser(Parser& parser);

  // `object` is the class to look in first, after `.` or `->`.
  Name qualified_name(const Scope* object = nullptr);
  // Its last component is new, and is not looked up.
  Name declared_name();
  // Leaves the cursor where it is.
  const Name& peek_name();
  Name name_prefix(uint32_t last);
  Scope* scope_named(const Name& name);

 private:
  [[nodiscard]] bool has_peeked() const;
  Name read_name(const Scope* object, bool declaring);
  void name_component(Name& name, const Scope* object, bool declaring);
  void operator_function_name(Name& name);

  UndeclaredNames& undeclared_;
  Lookahead& lookahead_;
  TypeParser& types_;
  DeclaratorParser& declarators_;
  TemplateArgumentParser& template_arguments_;
  TemplateInstantiator& instantiator_;

  // The last name that was read ahead. Reading it twice would double the work at each level of
  // nested template arguments.
  struct {
    uint32_t begin = 0;
    const Scope* scope = nullptr;
    uint64_t version = 0;  // of the symbol table
    Name name;
  } peeked_;
};

}  // namespace warpwalk::lang::cxx
