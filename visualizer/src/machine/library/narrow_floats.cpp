#include "machine/library/narrow_floats.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "machine/floats.h"

namespace warpwalk::machine::library {

// A carry out of the fraction lands in the exponent, as it should.
uint16_t NarrowFormat::narrow(double value, Rounding rounding) const {
  if (std::isnan(value)) return kSign - 1;
  const double size = std::fabs(value);
  const bool away = rounding == (std::signbit(value) ? Rounding::Down : Rounding::Up);
  const bool nearest = rounding == Rounding::Nearest;
  unsigned bits = infinity() - (away || nearest || std::isinf(size) ? 0 : 1);
  if (size < std::ldexp(1.0, 2 - min_exponent())) {
    const int exponent = std::ilogb(std::max(size, std::ldexp(1.0, min_exponent())));
    const double digits = std::ldexp(size, fraction_bits - exponent);
    const double directed = away ? std::ceil(digits) : std::floor(digits);
    bits = (static_cast<unsigned>(exponent - min_exponent()) << fraction_bits) +
           static_cast<unsigned>(nearest ? std::rint(digits) : directed);
  }
  return static_cast<uint16_t>(std::signbit(value) ? bits | kSign : bits);
}

// A bfloat16 is a float's top half. A half's exponent, put in a float's place, is 112 too small.
float NarrowFormat::widen(uint16_t bits) const {
  if (fraction_bits == kBfloat16.fraction_bits) return std::bit_cast<float>(uint32_t{bits} << 16U);
  const unsigned magnitude = bits & ~kSign;
  if (magnitude > infinity()) return kDeviceNan;
  const float size =
      magnitude == infinity() ? INFINITY : std::bit_cast<float>(magnitude << 13U) * 0x1p112F;
  return std::bit_cast<float>(std::bit_cast<uint32_t>(size) | (bits & kSign) << 16U);
}

}  // namespace warpwalk::machine::library
