// The arithmetic of #if.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "lang/token.h"

namespace warpwalk::lang::preprocessing {

// `tokens` have had their macros and `defined` replaced. Any name that is left counts as 0.
bool evaluate_condition(std::span<const Token> tokens, Span directive);
// The value of tokens that are only whole numbers and operators.
std::optional<uint64_t> evaluate_number(std::span<const Token> tokens);

}  // namespace warpwalk::lang::preprocessing
