// Stores source files and finds lines and columns in them.
#include "lang/source.h"

#include <algorithm>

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

FileId Sources::add(std::string name, std::string_view saved, bool library) {
  SourceFile& file = files_.emplace_back();
  file.name = std::move(name);
  file.text = library ? std::string(saved) : normalized(saved);
  file.library = library;
  file.line_starts.push_back(0);
  for (size_t at = file.text.find('\n'); at != std::string::npos;
       at = file.text.find('\n', at + 1)) {
    file.line_starts.push_back(static_cast<uint32_t>(at + 1));
  }
  return static_cast<FileId>(files_.size() - 1);
}

uint32_t Sources::line_number(Span span) const {
  const std::vector<uint32_t>& starts = file(span.file).line_starts;
  return std::ranges::upper_bound(starts, span.begin) - starts.begin();
}

Span Sources::line_start(Span span) const {
  const uint32_t start = file(span.file).line_starts[line_number(span) - 1];
  return {span.file, start, start};
}

Position Sources::position(Span span) const {
  const std::string_view before = text({span.file, line_start(span).begin, span.begin});
  const auto characters = std::ranges::count_if(
      before, [](char byte) { return !warpwalk::text::continues_character(byte); });
  return {line_number(span), static_cast<uint32_t>(characters + 1)};
}

std::string_view Sources::text(Span span) const {
  const std::string_view all = file(span.file).text;
  if (span.begin >= span.end || span.begin >= all.size()) return {};
  return all.substr(span.begin, span.end - span.begin);
}

std::string_view Sources::line(FileId id, uint32_t number) const {
  const SourceFile& source = file(id);
  if (number == 0 || number > source.line_starts.size()) return {};
  const std::string_view rest =
      std::string_view(source.text).substr(source.line_starts[number - 1]);
  return rest.substr(0, rest.find('\n'));
}

}  // namespace warpwalk::lang
