// Questions about what comes next, where the grammar alone cannot tell. None moves the cursor.
#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_set>

#include "lang/parse/parser_part.h"

namespace warpwalk::lang::cxx {

// Where one item of a comma-separated list ends, and where its `...` is if it has one.
struct ItemExtent {
  uint32_t end = 0;
  uint32_t ellipsis = 0;
};

class Lookahead : ParserPart {
 public:
  explicit Lookahead(Parser& parser);

  bool at_type();
  bool at_type_id(bool allow_function);
  bool at_declaration();
  bool at_declaration_statement();
  bool at_constructor();
  [[nodiscard]] bool at_pointer_declarator(uint32_t open, bool named) const;
  void add_template_name(std::string_view name);
  bool opens_arguments(uint32_t index);
  uint32_t after_angles(uint32_t open);
  ItemExtent item_extent(bool in_angles);
  bool is_dependent(uint32_t begin, uint32_t end);

 private:
  uint32_t after_type_name();

  NameParser& names_;

  std::unordered_set<std::string_view> template_names_{"static_cast", "reinterpret_cast",
                                                       "const_cast", "template"};
};

}  // namespace warpwalk::lang::cxx
