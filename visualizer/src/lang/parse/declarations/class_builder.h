// Declares classes and their fields, and sees a definition through from its start to the bodies of
// its member functions.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

// `struct S*`, `struct S;` and `struct S {...}`
enum class TagUse : uint8_t { Reference, Declaration, Definition };

class ClassBuilder : ParserPart {
 public:
  explicit ClassBuilder(Parser& parser);

  const Type* declare(const Name& name, TagUse use, const Availability& availability);
  // `read_members` runs in the context of the class, and leaves it ready to be completed.
  void define(Class* record, const std::function<void()>& read_members);
  void define_at_class_end(Function* function);
  void add_field(const Specifiers& specifiers, const Declarator& declarator,
                 std::optional<uint64_t> width, const Deferred& initializer);
  void add_anonymous_member(const Specifiers& specifiers, Stmts* out);

 private:
  UndeclaredNames& undeclared_;
  VariableParser& variables_;
  VariableBuilder& variable_builder_;
  FunctionParser& functions_;
  SkippedCode& skipped_;

  std::vector<Function*>* late_bodies_ = nullptr;  // of the outermost class that is being defined
};

}  // namespace warpwalk::lang::cxx
