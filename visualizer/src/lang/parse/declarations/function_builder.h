// Makes a function of each declaration, and matches it with the earlier ones.
#pragma once

#include <cstdint>
#include <unordered_set>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class FunctionBuilder : ParserPart {
 public:
  explicit FunctionBuilder(Parser& parser);

  Function* make(const Specifiers& specifiers, const Declarator& declarator);
  void check_specifiers(const Function* function, const Specifiers& specifiers) const;
  Function* declare(Function* function, const Specifiers& specifiers, const Declarator& declarator,
                    bool defines);
  Function* named_instance(const Function* function, const Declarator& declarator);
  void declare_main(Function* function);

 private:
  Symbol* overload_set(const Function* function, const Name& name);

  UndeclaredNames& undeclared_;

  std::unordered_set<uint64_t> signatures_;  // hashed: each function's name and parameters
};

}  // namespace warpwalk::lang::cxx
