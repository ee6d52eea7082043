// The part of Python's grammar that a breakpoint's condition may use.
#pragma once

#include <string_view>
#include <vector>

#include "lang/language.h"

namespace warpwalk::lang::python {

// As Language::parse_condition.
std::vector<ConditionNode> parse_breakpoint(std::string_view text);

}  // namespace warpwalk::lang::python
