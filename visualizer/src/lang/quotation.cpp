// Showing a piece of source.
#include "lang/quotation.h"

#include <cctype>
#include <string>

#include "text/layout.h"

namespace warpwalk::lang {
namespace {

std::string on_one_line(std::string_view source) {
  std::string line;
  for (const char byte : source) {
    const bool blank = std::isspace(static_cast<unsigned char>(byte)) != 0;
    if (!blank || !line.ends_with(' ')) line += blank ? ' ' : byte;
  }
  return line;
}

}  // namespace

Message Quotation::verbatim() const { return text::verbatim(on_one_line(text_)); }
Message Quotation::code() const { return text::code(on_one_line(text_)); }
Message Quotation::excerpt() const { return text::excerpt(text_); }

bool Quotation::fits(size_t columns) const {
  return !text_.empty() && text_.find('\n') == std::string_view::npos &&
         text::columns(text_) <= columns;
}

}  // namespace warpwalk::lang
