// The floats of 16 bits: half has 10 of them for its fraction, and bfloat16 has 7.
#pragma once

#include <cstdint>

namespace warpwalk::machine::library {

// The last letter of a function's name, as in `__fadd_rz`.
enum class Rounding : char { Nearest = 'n', TowardsZero = 'z', Up = 'u', Down = 'd' };

struct NarrowFormat {
  static constexpr unsigned kSign = 0x8000;

  [[nodiscard]] int min_exponent() const { return 2 - (1 << (14 - fraction_bits)); }
  [[nodiscard]] unsigned infinity() const { return kSign - (1U << fraction_bits); }
  [[nodiscard]] uint16_t narrow(double value, Rounding rounding = Rounding::Nearest) const;
  [[nodiscard]] float widen(uint16_t bits) const;

  int fraction_bits = 0;
};

inline constexpr NarrowFormat kHalf{10};
inline constexpr NarrowFormat kBfloat16{7};

}  // namespace warpwalk::machine::library
