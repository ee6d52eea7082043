// Unusual spaces and letters, and lookalikes of ASCII.
#include "lang/preprocess/characters.h"

#include <array>
#include <string_view>

#include "text/unicode.h"

namespace warpwalk::lang {

using text::between;
using text::Id;

bool is_unusual_space(char32_t code) {
  constexpr std::u32string_view kSingles = U"\u00A0\u00AD\u1680\u205F\u2060\u3000\uFEFF";
  return between(code, 0x2000, 0x200F) || between(code, 0x2028, 0x202F) ||
         kSingles.find(code) != std::u32string_view::npos;
}

bool is_unusual_letter(char32_t code) {
  return (code >= 0xC0 || code == 0xB5) && code != 0xD7 && code != 0xF7 && code != 0x37E &&
         code != 0xFFFD && !between(code, 0x2000, 0x2BFF) && !between(code, 0x3000, 0x303F) &&
         !between(code, 0xFF00, 0xFF65) && !is_unusual_space(code);
}

Lookalike lookalike_of(char32_t code) {
  struct Entry {
    std::u32string_view codes;
    Id name;
    const char* ascii;
  };
  static constexpr std::array<Entry, 12> kEntries = {{
      {U"\u201C\u201D\u201E\u2033", Id("lex-curly-quote"), "\""},
      {U"\u2018\u2019\u201A\u2032\u00B4", Id("lex-curly-quote"), "'"},
      {U"\u2010\u2011\u2012\u2013\u2014\u2212", Id("lex-typographic-dash"), "-"},
      {U"\u00D7\u2217", Id("lex-multiplication-sign"), "*"},
      {U"\u00F7", Id("lex-division-sign"), "/"},
      {U"\u2264", Id("lex-less-than-or-equal-sign"), "<="},
      {U"\u2265", Id("lex-greater-than-or-equal-sign"), ">="},
      {U"\u2260", Id("lex-not-equal-sign"), "!="},
      {U"\u2026", Id("lex-ellipsis"), "..."},
      {U"\u3001", Id("lex-ideographic-comma"), ","},
      {U"\u3002", Id("lex-ideographic-full-stop"), "."},
      {U"\u037E", Id("lex-greek-question-mark"), ";"},
  }};
  if (between(code, 0xFF01, 0xFF5E)) {
    return {Id("lex-full-width-character"), std::string(1, static_cast<char>(code - 0xFF01 + '!'))};
  }
  for (const Entry& entry : kEntries) {
    if (entry.codes.find(code) != std::u32string_view::npos) return {entry.name, entry.ascii};
  }
  return {};
}

}  // namespace warpwalk::lang
