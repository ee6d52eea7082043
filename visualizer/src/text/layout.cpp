// Widths and line breaks.
#include "text/layout.h"

#include <algorithm>
#include <array>
#include <span>

#include "text/unicode.h"

namespace warpwalk::text {
namespace {

struct Range {
  char32_t first;
  char32_t last;
};

constexpr auto kWide = std::to_array<Range>({
    {0x1100, 0x115F},    // Hangul's leading consonants
    {0x2E80, 0x303E},    // radicals, and CJK punctuation
    {0x3041, 0xA4CF},    // kana, bopomofo, ideographs and Yi
    {0xAC00, 0xD7A3},    // Hangul
    {0xF900, 0xFAFF},    // compatibility ideographs
    {0xFE10, 0xFE19},    // vertical forms
    {0xFE30, 0xFE6F},    // compatibility and small forms
    {0xFF01, 0xFF60},    // full-width forms
    {0xFFE0, 0xFFE6},    // full-width signs
    {0x2705, 0x2705},    // the check mark emoji
    {0x274C, 0x274C},    // the cross mark emoji
    {0x1F300, 0x1FAFF},  // emoji
    {0x20000, 0x3FFFD},  // rarer ideographs
});

constexpr auto kZeroWidth = std::to_array<Range>({
    {0x0300, 0x036F},  // combining accents
    {0x200B, 0x200F},  // joiners and direction marks
    {0x2060, 0x2064},  // invisible operators
    {0x20D0, 0x20FF},  // combining marks for symbols
    {0x3099, 0x309A},  // kana's voicing marks
    {0xFE00, 0xFE0F},  // variation selectors
    {0xFEFF, 0xFEFF},  // the byte order mark
});

constexpr std::u32string_view kNeverStartsALine =
    U" !%),.:;?]}’”…、。〉》」』】〕！％），．：；？］｝";
constexpr std::u32string_view kNeverEndsALine = U"([{‘“〈《「『【〔（［｛";

bool is_among(std::span<const Range> ranges, char32_t character) {
  return std::ranges::any_of(
      ranges, [&](Range range) { return between(character, range.first, range.last); });
}

bool may_break(char32_t before, char32_t after) {
  if (before == ' ') return after != ' ';
  const bool by_wide = columns(before) == 2 || columns(after) == 2;
  return by_wide && columns(after) > 0 &&
         kNeverStartsALine.find(after) == std::u32string_view::npos &&
         kNeverEndsALine.find(before) == std::u32string_view::npos;
}

// As break_units, but with no break between backticks.
std::vector<std::string_view> units_around_code(std::string_view text) {
  std::vector<std::string_view> units;
  bool in_code = false;
  for (const std::string_view unit : break_units(text)) {
    if (in_code) {
      units.back() = {units.back().begin(), unit.end()};
    } else {
      units.push_back(unit);
    }
    in_code ^= std::ranges::count(unit, '`') % 2 == 1;
  }
  return units;
}

}  // namespace

size_t columns(char32_t character) {
  if (character < kZeroWidth.front().first) return 1;
  if (is_among(kZeroWidth, character)) return 0;
  return is_among(kWide, character) ? 2 : 1;
}

size_t columns(std::string_view text) {
  size_t total = 0;
  while (!text.empty()) total += columns(take_character(text));
  return total;
}

std::vector<std::string_view> break_units(std::string_view text) {
  std::vector<std::string_view> units;
  char32_t before = 0;
  while (!text.empty()) {
    const auto start = text.begin();
    const char32_t character = take_character(text);
    if (units.empty() || may_break(before, character)) {
      units.emplace_back(start, text.begin());
    } else {
      units.back() = {units.back().begin(), text.begin()};
    }
    before = character;
  }
  return units;
}

std::vector<std::string_view> wrapped(std::string_view text, size_t width) {
  std::vector<std::string_view> lines;
  size_t used = 0;
  for (const std::string_view unit : units_around_code(text)) {
    const std::string_view word = without_trailing_spaces(unit);
    if (lines.empty() || used + columns(word) > width) {
      lines.push_back(word);
      used = 0;
    } else {
      lines.back() = {lines.back().begin(), word.end()};
    }
    used += columns(unit);
  }
  return lines;
}

std::string_view without_trailing_spaces(std::string_view text) {
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace warpwalk::text
