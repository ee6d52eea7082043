// Guesses a file's encoding from its bytes and converts it.
#include "lang/preprocess/encoding.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace warpwalk::lang {
namespace {

constexpr char32_t kReplacement = 0xFFFD;

unsigned byte_at(std::string_view bytes, size_t index) {
  return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0U;
}

bool is_utf8(std::string_view bytes) {
  while (!bytes.empty()) {
    const unsigned length = first_code_point(bytes).length;
    if (length == 0) return false;
    bytes.remove_prefix(length);
  }
  return true;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](size_t at) -> char32_t {
    const unsigned first = byte_at(bytes, at);
    const unsigned second = byte_at(bytes, at + 1);
    return big_endian ? (first << 8U) | second : (second << 8U) | first;
  };
  std::string text;
  for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if (between(code, 0xD800, 0xDBFF) && between(unit(at + 2), 0xDC00, 0xDFFF)) {
      at += 2;
      code = 0x10000 + ((code - 0xD800) << 10U) + (unit(at) - 0xDC00);
    }
    append_utf8(text, between(code, 0xD800, 0xDFFF) ? kReplacement : code);
  }
  return text;
}

// In CP949, GBK, Big5 and Shift JIS, high bytes come in runs; in Western text they stand alone.
// A run of no-break spaces is indentation in Western text.
bool looks_double_byte(std::string_view bytes) {
  const auto is_high = [&](size_t at) {
    return byte_at(bytes, at) > 0x80 && byte_at(bytes, at) != 0xA0;
  };
  int64_t balance = 0;
  for (size_t at = 0; at < bytes.size(); ++at) {
    if (!is_high(at)) continue;
    const bool paired = is_high(at + 1) || (at > 0 && is_high(at - 1));
    const bool ends_in_backslash =
        bytes.substr(at + 1).starts_with("\\\n") || bytes.substr(at + 1).starts_with("\\\r");
    balance += paired || ends_in_backslash ? 2 : -1;
  }
  return balance > 0;
}

// These characters occur in comments and strings only, so we carry no tables to tell which they
// are. What matters is that a second byte of 0x5C is not taken for a backslash.
std::string from_double_byte(std::string_view bytes) {
  std::string text;
  for (size_t at = 0; at < bytes.size(); ++at) {
    const unsigned lead = byte_at(bytes, at);
    if (lead < 0x80) {
      text += bytes[at];
      continue;
    }
    const unsigned trail = byte_at(bytes, at + 1);
    const bool wide_space = lead == 0xA1 && (trail == 0xA1 || trail == 0x40);
    append_utf8(text, wide_space ? 0x3000 : kReplacement);
    if (trail >= 0x40) ++at;
  }
  return text;
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u32string_view kFrom0x80 =
      U"\u20AC\uFFFD\u201A\u0192\u201E\u2026\u2020\u2021\u02C6\u2030\u0160\u2039\u0152\uFFFD\u017D"
      U"\uFFFD\uFFFD\u2018\u2019\u201C\u201D\u2022\u2013\u2014\u02DC\u2122\u0161\u203A\u0153\uFFFD"
      U"\u017E\u0178";
  std::string text;
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    append_utf8(text, between(code, 0x80, 0x9F) ? kFrom0x80[code - 0x80] : code);
  }
  return text;
}

std::string from_any_encoding(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return from_utf16(bytes.substr(2), false);
  if (bytes.starts_with("\xFE\xFF")) return from_utf16(bytes.substr(2), true);
  // Code begins with ASCII, which has a zero byte in UTF-16.
  if (bytes.size() >= 4 && bytes[1] == 0 && bytes[3] == 0) return from_utf16(bytes, false);
  if (bytes.size() >= 4 && bytes[0] == 0 && bytes[2] == 0) return from_utf16(bytes, true);
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  if (is_utf8(bytes)) return std::string(bytes);
  return looks_double_byte(bytes) ? from_double_byte(bytes) : from_windows_1252(bytes);
}

}  // namespace

std::string to_plain_utf8(std::string_view bytes) {
  std::string text = from_any_encoding(bytes);
  if (text.ends_with('\x1A')) text.pop_back();  // DOS's end-of-file mark
  size_t kept = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\r' && byte_at(text, at + 1) == '\n') continue;
    text[kept++] = text[at] == '\r' ? '\n' : text[at];
  }
  text.resize(kept);
  return text;
}

bool is_unusual_space(char32_t code) {
  constexpr std::u32string_view kSingles = U"\u00A0\u00AD\u1680\u205F\u2060\u3000\uFEFF";
  return between(code, 0x2000, 0x200F) || between(code, 0x2028, 0x202F) ||
         kSingles.find(code) != std::u32string_view::npos;
}

bool is_unusual_letter(char32_t code) {
  return (code >= 0xC0 || code == 0xB5) && code != 0xD7 && code != 0xF7 && code != 0x37E &&
         code != kReplacement && !between(code, 0x2000, 0x2BFF) && !between(code, 0x3000, 0x303F) &&
         !between(code, 0xFF00, 0xFF65) && !is_unusual_space(code);
}

Lookalike lookalike_of(char32_t code) {
  struct Entry {
    std::u32string_view codes;
    const char* name;
    const char* ascii;
  };
  static constexpr std::array<Entry, 12> kEntries = {{
      {U"\u201C\u201D\u201E\u2033", "a curly quote", "\""},
      {U"\u2018\u2019\u201A\u2032\u00B4", "a curly quote", "'"},
      {U"\u2010\u2011\u2012\u2013\u2014\u2212", "a typographic dash", "-"},
      {U"\u00D7\u2217", "a multiplication sign", "*"},
      {U"\u00F7", "a division sign", "/"},
      {U"\u2264", "a less-than-or-equal sign", "<="},
      {U"\u2265", "a greater-than-or-equal sign", ">="},
      {U"\u2260", "a not-equal sign", "!="},
      {U"\u2026", "an ellipsis", "..."},
      {U"\u3001", "an ideographic comma", ","},
      {U"\u3002", "an ideographic full stop", "."},
      {U"\u037E", "a Greek question mark", ";"},
  }};
  if (between(code, 0xFF01, 0xFF5E)) {
    return {"a full-width character", std::string(1, static_cast<char>(code - 0xFF01 + '!'))};
  }
  for (const Entry& entry : kEntries) {
    if (entry.codes.find(code) != std::u32string_view::npos) return {entry.name, entry.ascii};
  }
  return {};
}

}  // namespace warpwalk::lang
