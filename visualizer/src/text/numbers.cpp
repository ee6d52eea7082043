// Numbers as text.
#include "text/numbers.h"

#include <array>
#include <cmath>
#include <cstdio>

namespace warpwalk::text {

std::string group_digits(std::string integer) {
  const size_t sign = integer.starts_with('-') ? 1 : 0;
  for (size_t end = integer.size(); end > sign + 3; end -= 3) integer.insert(end - 3, ",");
  return integer;
}

std::string grouped(uint64_t number) { return group_digits(std::to_string(number)); }

std::string significant(double number, int digits) {
  if (std::isnan(number)) return "NaN";
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.*g", digits, number);
  return text.data();
}

std::string rounded(double number, int digits) {
  if (number >= 999.5 && number < 1e12) return grouped(std::llround(number));
  return significant(number, digits);
}

std::string percent(double share) { return rounded(share * 100, share < 0.1 ? 2 : 3) + "%"; }

std::string ratio(uint64_t numerator, uint64_t denominator) {
  const uint64_t tenths = (numerator * 10 + denominator / 2) / denominator;
  const std::string whole = std::to_string(tenths / 10);
  return tenths % 10 == 0 ? whole : whole + "." + std::to_string(tenths % 10);
}

}  // namespace warpwalk::text
