// One `%` conversion of a printf or scanf format, and how a number is written under it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "machine/native.h"

namespace warpwalk::machine::library {

struct Conversion {
  static constexpr int kAbsent = -1;
  static constexpr int kStar = -2;
  static constexpr int kWidest = 1 << 20;  // the limit on a width, and on a number's precision

  std::string_view text;  // as written, such as "%-8.3lf"
  std::string flags;
  int width = kAbsent;
  int precision = kAbsent;
  std::string_view length;  // "hh", "l", "z"...
  char letter = '\0';       // zero if the format ends first

  [[nodiscard]] bool is_one_of(std::string_view letters) const {
    return letters.find(letter) != std::string_view::npos;
  }
  [[nodiscard]] bool is_integer() const { return is_one_of("diouxX"); }
  [[nodiscard]] bool is_real() const { return is_one_of("aAeEfFgG"); }
  [[nodiscard]] size_t stars() const {
    return (width == kStar ? 1U : 0U) + (precision == kStar ? 1U : 0U);
  }
  [[nodiscard]] uint32_t integer_bytes() const;
  [[nodiscard]] bool works_on_device() const;
};

// `format` begins with the `%`, and is left after the conversion.
Conversion take_conversion(std::string_view& format);

std::string format_integer(const Conversion& conversion, uint64_t bits);
std::string format_real(const Conversion& conversion, double value);
std::string pad_text(const Conversion& conversion, std::string text);

// "`%d` expects an int, but `x` is a float", as a format-mismatch.
void report_mismatch(NativeCall& call, Severity severity, const Conversion& conversion,
                     const Message& expected, size_t argument, const Message& advice);

// The conversion that prints a value of this type.
std::string_view conversion_for(lang::Scalar type, bool on_device = false);

}  // namespace warpwalk::machine::library
