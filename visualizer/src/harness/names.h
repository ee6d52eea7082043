// What the words of a name suggest.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace warpwalk::harness {

constexpr std::string_view kBorderWords = "radius halo pad* dilation ";

// In lower case: "numARows2" gives "num", "a", "rows" and "2".
std::vector<std::string> words_of(std::string_view name);

// Whether one of its words, or all of them run together, is on a list that is_listed takes.
bool has_word(std::string_view name, std::string_view list);

// Its other words, run together.
std::string without_words(std::string_view name, std::string_view list);

}  // namespace warpwalk::harness
