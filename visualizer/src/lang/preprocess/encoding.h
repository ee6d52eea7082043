// Reads text however an editor saved it, and names the characters that web pages slip into code.
#pragma once

#include <string>
#include <string_view>

#include "text/unicode.h"

namespace warpwalk::lang {

// Valid UTF-8 with LF line ends and no byte order mark.
std::string to_plain_utf8(std::string_view bytes);

using text::append_utf8;
using text::between;
using text::CodePoint;
using text::continues_character;
using text::first_code_point;

// No-break, zero-width, ideographic and the other spaces outside ASCII.
bool is_unusual_space(char32_t code);

// Whether a character outside ASCII may be part of a name.
bool is_unusual_letter(char32_t code);

struct Lookalike {
  std::string name;   // "a curly quote"; empty when we have no name for it
  std::string ascii;  // what was probably meant
};

Lookalike lookalike_of(char32_t code);

}  // namespace warpwalk::lang
