// Names the characters that web pages and input methods slip into code.
#pragma once

#include <string>

#include "text/message.h"

namespace warpwalk::lang {

// No-break, zero-width, ideographic and the other spaces outside ASCII.
bool is_unusual_space(char32_t code);

// Whether a character outside ASCII may be part of a name.
bool is_unusual_letter(char32_t code);

struct Lookalike {
  text::Id name;      // "a curly quote"; none when we have no name for it
  std::string ascii;  // what was probably meant
};

Lookalike lookalike_of(char32_t code);

}  // namespace warpwalk::lang
