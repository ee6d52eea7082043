// The line of source that a finding quotes, with the place of its caret.
#pragma once

#include <string>
#include <string_view>

#include "lang/source.h"

namespace warpwalk::lang {

struct Excerpt {
  std::string before;
  std::string marked;  // the character above the caret, or nothing at the end of the line
  std::string after;
};

// The line without its indent, or the part of a very long one that is near the start of `span`.
Excerpt excerpt_at(Span span, const Sources& sources);

// With spaces for control characters, since source text must not be able to steer a terminal.
std::string printable(std::string_view text);

}  // namespace warpwalk::lang
