// Stores source files and finds lines and columns in them.
#include "lang/source.h"

#include <algorithm>

#include "lang/source_text.h"
#include "text/unicode.h"

namespace warpwalk::lang {
namespace {

// Valid UTF-8 with LF line ends, and with no mark at either end.
std::string normalized(std::string_view saved) {
  if (saved.starts_with("\uFEFF")) text::take_character(saved);
  if (saved.ends_with('\x1A')) saved.remove_suffix(1);  // DOS's end of file
  std::string plain;
  while (!saved.empty()) {
    const char32_t character = text::take_character(saved);
    if (character == '\r' && saved.starts_with('\n')) continue;
    text::append_utf8(plain, character == '\r' ? '\n' : character);
  }
  return plain;
}

}  // namespace

SourceFile::SourceFile(std::string name, std::string text, bool library)
    : name(std::move(name)), library(library), text_(std::move(text)), line_starts_{0} {
  for (size_t at = text_.find('\n'); at != std::string::npos; at = text_.find('\n', at + 1))
    line_starts_.push_back(static_cast<uint32_t>(at + 1));
}

FileId Sources::add(std::string name, std::string_view saved, bool library) {
  files_.emplace_back(std::move(name), library ? std::string(saved) : normalized(saved), library);
  return static_cast<FileId>(files_.size() - 1);
}

uint32_t Sources::line_number(Span span) const {
  const std::vector<uint32_t>& starts = file(span.file).line_starts_;
  return std::ranges::upper_bound(starts, span.begin) - starts.begin();
}

Span Sources::line_start(Span span) const {
  const uint32_t start = file(span.file).line_starts_[line_number(span) - 1];
  return {span.file, start, start};
}

Position Sources::position(Span span) const {
  const std::string_view before = text_of(*this, {span.file, line_start(span).begin, span.begin});
  const auto characters =
      std::ranges::count_if(before, [](char byte) { return !text::continues_character(byte); });
  return {line_number(span), static_cast<uint32_t>(characters + 1)};
}

Quotation Sources::quote(Span span) const { return Quotation(text_of(*this, span)); }

}  // namespace warpwalk::lang
