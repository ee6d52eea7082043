// Decodes literals by C++17's rules for a platform with a 64-bit long and a signed char.
#include "lang/literal.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <string_view>

#include "lang/diagnostics.h"
#include "text/unicode.h"

namespace warpwalk::lang {
namespace preprocessing {
namespace {

using NumberType = NumberLiteral::Type;

// 16 for what is no digit.
unsigned digit_value(char c) {
  if (c >= '0' && c <= '9') return static_cast<unsigned>(c - '0');
  if (c >= 'a' && c <= 'f') return static_cast<unsigned>(c - 'a' + 10);
  if (c >= 'A' && c <= 'F') return static_cast<unsigned>(c - 'A' + 10);
  return 16;
}

[[noreturn]] void reject_number(const Token& token, std::string_view suffix) {
  Message advice;
  if (suffix == "f") {
    advice = msg("lex-float-needs-point");
  } else if (!suffix.empty() && digit_value(suffix[0]) < 10) {
    advice = msg("lex-octal-digits");
  } else if (!suffix.empty() && suffix[0] != '.') {
    advice = msg("lex-name-after-digit");
  }
  reject(token.span, msg("lex-not-a-number", {{"text", token.text}}), advice);
}

NumberLiteral real_literal(const Token& token, const std::string& text) {
  // For the prelude's INFINITY and NAN: the sign of 0.0f / 0.0f would depend on the processor.
  if (text == "0.inf") return {.type = NumberType::Float, .real = HUGE_VAL};
  if (text == "0.nan") return {.type = NumberType::Float, .real = NAN};
  char* end = nullptr;
  NumberLiteral literal{.type = NumberType::Double, .real = std::strtod(text.c_str(), &end)};
  const std::string_view suffix = end;
  if (suffix == "f") {
    literal = {.type = NumberType::Float, .real = std::strtof(text.c_str(), nullptr)};
  } else if (suffix == "l") {
    literal.type = NumberType::LongDouble;
  } else if (!suffix.empty()) {
    reject_number(token, suffix);
  }
  if (std::isinf(literal.real)) {
    reject(token.span, msg("lex-real-too-large", {{"text", token.text}}));
  }
  return literal;
}

// The first type that the suffix allows and that holds the value.
NumberType integer_type(uint64_t value, bool is_unsigned, size_t longs, bool decimal) {
  if (longs == 0 && !is_unsigned && value <= INT32_MAX) return NumberType::Int;
  if (longs == 0 && (is_unsigned || !decimal) && value <= UINT32_MAX)
    return NumberType::UnsignedInt;
  if (is_unsigned || value > INT64_MAX) {
    return longs == 2 ? NumberType::UnsignedLongLong : NumberType::UnsignedLong;
  }
  return longs == 2 ? NumberType::LongLong : NumberType::Long;
}

NumberLiteral integer_literal(const Token& token, std::string_view text) {
  unsigned base = text[0] == '0' ? 8 : 10;
  if (text.starts_with("0x") || text.starts_with("0b")) {
    base = text[1] == 'x' ? 16 : 2;
    text.remove_prefix(2);
    if (text.empty() || digit_value(text[0]) >= base) reject_number(token, {});
  }
  uint64_t value = 0;
  for (; !text.empty() && digit_value(text[0]) < base; text.remove_prefix(1)) {
    if (value > (UINT64_MAX - digit_value(text[0])) / base) {
      reject(token.span, msg("lex-integer-too-large", {{"text", token.text}}));
    }
    value = (value * base) + digit_value(text[0]);
  }
  constexpr std::array<std::string_view, 8> kSuffixes = {"",   "u",  "l",   "ul",
                                                         "lu", "ll", "ull", "llu"};
  if (std::ranges::find(kSuffixes, text) == kSuffixes.end()) reject_number(token, text);
  const auto longs = static_cast<size_t>(std::ranges::count(text, 'l'));
  return {.type = integer_type(value, text.size() > longs, longs, base == 10), .integer = value};
}

char32_t take_digits(std::string_view& text, unsigned base, size_t most) {
  char32_t value = 0;
  for (; most > 0 && !text.empty() && digit_value(text[0]) < base; --most) {
    value = (value * base) + digit_value(text[0]);
    text.remove_prefix(1);
  }
  return value;
}

// `text` begins after the backslash.
void take_escape(const Token& token, std::string_view& text, std::string& bytes) {
  constexpr std::string_view kLetters = "abefnrtv";
  constexpr std::string_view kControls = "\a\b\x1B\f\n\r\t\v";
  if (const size_t end = text.find_first_not_of(" \t"); end < text.size() && text[end] == '\n') {
    text.remove_prefix(end + 1);
    return;
  }
  const char letter = text[0];
  if (digit_value(letter) < 8) {
    bytes += static_cast<char>(take_digits(text, 8, 3));
    return;
  }
  text.remove_prefix(1);
  if (letter == 'x' || letter == 'u' || letter == 'U') {
    if (text.empty() || digit_value(text[0]) >= 16) {
      reject(token.span, msg("lex-escape-needs-digits", {{"escape", std::string{'\\', letter}}}));
    }
    if (letter == 'x') {
      bytes += static_cast<char>(take_digits(text, 16, text.size()));
    } else {
      warpwalk::text::append_utf8(
          bytes, std::min<char32_t>(take_digits(text, 16, letter == 'u' ? 4 : 8), 0x10FFFF));
    }
    return;
  }
  const size_t control = kLetters.find(letter);
  bytes += control == std::string_view::npos ? letter : kControls[control];
}

}  // namespace
}  // namespace preprocessing

NumberLiteral decode_number(const Token& token) {
  std::string text;
  for (const char c : token.text) {
    if (c != '\'') text += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  }
  const bool real = text.find_first_of(text.starts_with("0x") ? ".p" : ".e") != std::string::npos;
  return real ? preprocessing::real_literal(token, text)
              : preprocessing::integer_literal(token, text);
}

int32_t decode_character(const Token& token) {
  const std::string bytes = decode_string(token);
  if (bytes.empty() || bytes.size() > 4) {
    reject(token.span, msg("lex-character-length"));
  }
  if (bytes.size() == 1) return static_cast<int8_t>(bytes[0]);
  uint32_t packed = 0;
  for (const char byte : bytes) packed = (packed << 8U) | static_cast<unsigned char>(byte);
  return static_cast<int32_t>(packed);
}

std::string decode_string(const Token& token) {
  const size_t quote = token.text.find_first_of("\"'");
  const std::string_view prefix = token.text.substr(0, quote);
  std::string_view text = token.text.substr(quote + 1, token.text.size() - quote - 2);
  if (!prefix.empty() && prefix != "R" && !prefix.starts_with("u8")) {
    abandon(Diagnostic::Kind::Unsupported, token.span, msg("lex-wide-character"));
  }
  if (prefix.ends_with('R')) {
    const size_t fence = text.find('(') + 1;
    return std::string(text.substr(fence, text.size() - (2 * fence)));
  }
  std::string bytes;
  while (!text.empty()) {
    const char c = text[0];
    text.remove_prefix(1);
    if (c == '\\' && !text.empty()) {
      preprocessing::take_escape(token, text, bytes);
    } else {
      bytes += c;
    }
  }
  return bytes;
}

}  // namespace warpwalk::lang
