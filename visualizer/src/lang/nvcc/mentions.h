// The names in the learner's files. They come from the tokens as written, not from the tree, since
// nvcc also compiles macros, templates and branches that the simulator never looks into.
#pragma once

#include <string_view>
#include <unordered_set>

#include "lang/nvcc/planner.h"

namespace warpwalk::lang::nvcc {

using Names = std::unordered_set<std::string_view>;

struct Mentions {
  Names plain;
  Names in_std;    // written after `std::`
  Names declared;  // by the learner
  bool opens_std = false;

  [[nodiscard]] bool uses_global(std::string_view name) const {
    return plain.contains(name) && !declared.contains(name);
  }
  [[nodiscard]] bool uses_standard(std::string_view name) const {
    return in_std.contains(name) || (opens_std && uses_global(name));
  }
};

Mentions find_mentions(Planner& planner);

}  // namespace warpwalk::lang::nvcc
