// Characters in UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace warpwalk::text {

struct CodePoint {
  char32_t value = 0;
  unsigned length = 0;  // in bytes; 0 when the text does not begin with valid UTF-8
};

CodePoint first_code_point(std::string_view text);
// Takes one character off the front. A byte that is not UTF-8 counts as U+FFFD.
char32_t take_character(std::string_view& text);
void append_utf8(std::string& text, char32_t code);

constexpr bool continues_character(char byte) {
  return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

constexpr bool between(char32_t code, char32_t first, char32_t last) {
  return code >= first && code <= last;
}

}  // namespace warpwalk::text
