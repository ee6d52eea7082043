// Characters in UTF-8.
#include "text/unicode.h"

#include <algorithm>
#include <array>

namespace warpwalk::text {

CodePoint first_code_point(std::string_view text) {
  const unsigned lead = text.empty() ? 0U : static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  if (!between(lead, 0xC2, 0xF4)) return {};
  const unsigned length = 2U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
  char32_t code = lead & (0x7FU >> length);
  for (unsigned index = 1; index < length; ++index) {
    if (index >= text.size() || !continues_character(text[index])) return {};
    code = (code << 6U) | (static_cast<unsigned char>(text[index]) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kSmallest = {0, 0, 0x80, 0x800, 0x10000};
  if (!between(code, kSmallest.at(length), 0x10FFFF) || between(code, 0xD800, 0xDFFF)) return {};
  return {code, length};
}

void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  unsigned following = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
  text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
  while (following-- > 0) text += static_cast<char>(0x80U | ((code >> (6 * following)) & 0x3FU));
}

char32_t take_character(std::string_view& text) {
  const CodePoint first = first_code_point(text);
  text.remove_prefix(std::max(first.length, 1U));
  return first.length == 0 ? U'\uFFFD' : first.value;
}

}  // namespace warpwalk::text
