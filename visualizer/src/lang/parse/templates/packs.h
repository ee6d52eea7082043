// Variadic templates: expansions in lists, folds and `sizeof...`.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

class PackExpander : ParserPart {
 public:
  explicit PackExpander(Parser& parser);

  bool list_item(bool in_angles, const std::function<void()>& read);
  Expr* fold_expression();
  Expr* sizeof_pack();

 private:
  std::vector<Symbol*> packs_between(uint32_t begin, uint32_t end);
  void for_each_element(const std::vector<Symbol*>& packs, const std::function<void()>& read);

  Lookahead& lookahead_;
  ExpressionParser& expressions_;
};

}  // namespace warpwalk::lang::cxx
