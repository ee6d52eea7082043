// How wide text is, and where its lines may break. Both follow Unicode's rules (annexes 11 and 14)
// for Latin and East Asian scripts.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace warpwalk::text {

// In a terminal: 2 for an East Asian character or an emoji, 0 for a combining mark, otherwise 1.
size_t columns(char32_t character);
size_t columns(std::string_view text);

// The pieces between which a line may break. Each keeps the spaces that follow it.
std::vector<std::string_view> break_units(std::string_view text);

// Lines of at most `width` columns, but `code` and a long word stay whole.
std::vector<std::string_view> wrapped(std::string_view text, size_t width);

std::string_view without_trailing_spaces(std::string_view text);

}  // namespace warpwalk::text
