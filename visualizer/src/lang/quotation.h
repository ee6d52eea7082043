// A piece of source as the layers above the front end get it: to be shown, and never to be read.
// What they need to know about it is in the Program's tables, which are the same for any language.
#pragma once

#include <cstddef>
#include <string_view>

#include "text/message.h"

namespace warpwalk::lang {

// Valid as long as its Sources are.
class Quotation {
 public:
  explicit Quotation(std::string_view text) : text_(text) {}

  [[nodiscard]] Message verbatim() const;  // on one line: each run of white space is one blank
  [[nodiscard]] Message code() const;      // likewise, and in backticks
  [[nodiscard]] Message excerpt() const;   // likewise, and cut if it is long

  // Whether there is some of it, on one line, and in no more than this many columns.
  [[nodiscard]] bool fits(size_t columns) const;

 private:
  std::string_view text_;
};

}  // namespace warpwalk::lang
