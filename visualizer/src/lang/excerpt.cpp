// Cuts a line to the columns around its caret.
#include "lang/excerpt.h"

#include <algorithm>

#include "lang/source_text.h"
#include "text/layout.h"
#include "text/unicode.h"

namespace warpwalk::lang {
namespace {

constexpr size_t kColumnsEachSide = 100;

std::string tail_of(std::string_view before) {
  before.remove_prefix(std::min(before.find_first_not_of(' '), before.size()));
  size_t width = text::columns(before);
  if (width <= kColumnsEachSide) return std::string(before);
  while (width > kColumnsEachSide / 2) width -= text::columns(text::take_character(before));
  return "..." + std::string(before);
}

std::string head_of(std::string_view after, size_t room) {
  std::string_view rest = after;
  for (size_t width = 0; width < room && !rest.empty();) {
    width += text::columns(text::take_character(rest));
  }
  after.remove_suffix(rest.size());
  return std::string(after).append(rest.empty() ? "" : "...");
}

}  // namespace

Excerpt excerpt_at(Span span, const Sources& sources) {
  const uint32_t start = sources.line_start(span).begin;
  const std::string_view rest = text_of(sources.file(span.file)).substr(start);
  const std::string whole = printable(rest.substr(0, rest.find('\n')));
  const std::string_view line = whole;
  const size_t caret = std::min<size_t>(span.begin - start, line.size());

  std::string_view after = line.substr(caret);
  if (!after.empty()) text::take_character(after);
  const std::string_view marked = line.substr(caret, line.size() - caret - after.size());
  return {.before = tail_of(line.substr(0, caret)),
          .marked = std::string(marked),
          .after = head_of(after, kColumnsEachSide - text::columns(marked))};
}

std::string printable(std::string_view text) {
  std::string result(text);
  std::ranges::replace_if(
      result, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return result;
}

}  // namespace warpwalk::lang
