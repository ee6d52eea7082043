// Digits come from the host's snprintf: glibc, musl and Apple's C library all round exactly.
#include "machine/library/conversion.h"

#include <algorithm>
#include <cstdio>

namespace warpwalk::machine::library {
namespace {

std::string_view take_any_of(std::string_view& text, std::string_view characters) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(characters));
  text.remove_prefix(taken.size());
  return taken;
}

int take_count(std::string_view& text, int otherwise) {
  if (text.starts_with('*')) {
    text.remove_prefix(1);
    return Conversion::kStar;
  }
  const std::string_view digits = take_any_of(text, "0123456789");
  int64_t count = 0;
  for (const char digit : digits)
    count = std::min<int64_t>((count * 10) + (digit - '0'), INT32_MAX);
  return digits.empty() ? otherwise : static_cast<int>(count);
}

template <class T>
std::string format_on_host(const Conversion& conversion, const char* length, T value) {
  const std::string format = '%' + conversion.flags + "*.*" + length + conversion.letter;
  const int width = std::max(conversion.width, 0);
  constexpr int kLongestNumber = 330;  // the largest double, written out in full
  std::string text(static_cast<size_t>(width + std::max(conversion.precision, 0) + kLongestNumber),
                   '\0');
  const int size =
      std::snprintf(text.data(), text.size(), format.c_str(), width, conversion.precision, value);
  text.resize(static_cast<size_t>(std::max(size, 0)));
  return text;
}

}  // namespace

uint32_t Conversion::integer_bytes() const {
  if (length.empty()) return 4;
  if (length == "hh") return 1;
  return length == "h" ? 2 : 8;
}

bool Conversion::works_on_device() const {
  const bool has_length = length.empty() || length == "h" || length == "l" || length == "ll";
  return has_length && precision != kStar && letter != '$' && text.find('\'') == text.npos;
}

// conversion: '%' flags [width] ['.' [precision]] [length] letter
Conversion take_conversion(std::string_view& format) {
  const std::string_view start = format;
  Conversion conversion;
  format.remove_prefix(1);
  conversion.flags = take_any_of(format, "-+ #0'");
  std::erase(conversion.flags, '\'');  // the C locale groups no digits
  conversion.width = take_count(format, Conversion::kAbsent);
  if (format.starts_with('.')) {
    format.remove_prefix(1);
    conversion.precision = take_count(format, 0);
  }
  conversion.length = take_any_of(format, "hlLqjzt");
  if (!format.empty()) {
    conversion.letter = format[0];
    format.remove_prefix(1);
  }
  conversion.text = start.substr(0, start.size() - format.size());
  return conversion;
}

std::string format_integer(const Conversion& conversion, uint64_t bits) {
  const uint32_t unused = 64 - (8 * conversion.integer_bytes());
  bits <<= unused;
  if (conversion.is_one_of("di")) {
    return format_on_host(conversion, "ll", static_cast<long long>(bits) >> unused);
  }
  return format_on_host(conversion, "ll", static_cast<unsigned long long>(bits >> unused));
}

std::string format_real(const Conversion& conversion, double value) {
  return format_on_host(conversion, "", value);
}

std::string pad_text(const Conversion& conversion, std::string text) {
  const auto width = static_cast<size_t>(std::max(conversion.width, 0));
  if (text.size() >= width) return text;
  const bool left = conversion.flags.find('-') != std::string::npos;
  return text.insert(left ? text.size() : 0, width - text.size(), ' ');
}

void report_mismatch(NativeCall& call, Severity severity, const Conversion& conversion,
                     const Message& expected, size_t argument, const Message& advice) {
  constexpr size_t kLongestQuote = 60;
  const lang::Program& program = call.program();
  const lang::Argument& given = call.argument(argument);
  const lang::Quotation written = program.sources.quote(given.span);
  call.report_misuse(
      FindingKind::FormatMismatch, severity,
      msg("format-expects",
          {{"conversion", conversion.text},
           {"expected", expected},
           {"argument", written.fits(kLongestQuote) ? written.code() : msg("format-its-argument")},
           {"type", program.types[given.type].name}}),
      advice);
}

std::string_view conversion_for(lang::Scalar type, bool on_device) {
  if (lang::is_float(type)) return "%f";
  if (type == lang::Scalar::U64) return on_device ? "%llu" : "%zu";
  if (type == lang::Scalar::I64) return "%lld";
  return type == lang::Scalar::U32 ? "%u" : "%d";
}

}  // namespace warpwalk::machine::library
