// Ziv's strategy: a rough result will do, unless it lies near the border between two floats. The
// rough functions have no branch, so they run in vectors, and give NaN where they cannot help.
#include "machine/library/maths/singles.h"

#include <algorithm>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "machine/library/maths/functions.h"
#include "machine/threads.h"

namespace warpwalk::machine::maths {
namespace {

constexpr int kFractionBits = DBL_MANT_DIG - 1;
constexpr uint64_t kBitsOfOne = std::bit_cast<uint64_t>(1.0);
constexpr double kRounder = 0x1.8p52;  // adding it leaves the nearest integer in the lowest bits

// e^x = scale * (1 + fraction)
struct RoughPower {
  double scale;
  double fraction;
};

[[gnu::always_inline]] inline RoughPower rough_power(double x) {
  constexpr auto kTerms = inverse_factorials<12>(1, 1);
  constexpr double kPastFloats = 128;
  x = std::clamp(x, -kPastFloats, kPastFloats);
  const double exponent = (x * std::numbers::log2e) + kRounder;
  const double rest = x - ((exponent - kRounder) * kLn2.high);
  return {std::bit_cast<double>((std::bit_cast<uint64_t>(exponent) << kFractionBits) + kBitsOfOne),
          rest * polynomial(kTerms, rest)};
}

double rough_exp(double x) {
  const auto [scale, fraction] = rough_power(x);
  return scale * (1 + fraction);
}

double rough_tanh(double x) {
  const auto [scale, fraction] = rough_power(2 * x);
  const double less_one = (scale * fraction) + (scale - 1);
  return less_one / (less_one + 2);
}

// x = 2^exponent * m, with m between the roots of a half and of 2.
double rough_log(double x) {
  constexpr auto kTerms = inverse_odd_numbers<9>(1);
  constexpr auto kLeast = std::bit_cast<uint64_t>(std::numbers::sqrt2 / 2);
  const uint64_t biased = (std::bit_cast<uint64_t>(x) + (kBitsOfOne - kLeast)) >> kFractionBits;
  const double exponent = std::bit_cast<double>(std::bit_cast<uint64_t>(kRounder) + biased) -
                          (kRounder + (DBL_MAX_EXP - 1));
  const auto m =
      std::bit_cast<double>(std::bit_cast<uint64_t>(x) + kBitsOfOne - (biased << kFractionBits));
  const double s = (m - 1) / (m + 1);
  const double result = (exponent * kLn2.high) + (2 * s * polynomial(kTerms, s * s));
  return x > 0 && x <= FLT_MAX ? result : NAN;
}

// sin(x + lead * pi)
[[gnu::always_inline]] inline double rough_sine(double x, double lead) {
  constexpr auto kTerms = inverse_factorials<10>(1, 2);
  constexpr Wide kPiInHalves = halves_of(kPi.high);
  const double nearest = ((x * std::numbers::inv_pi) + lead) + kRounder;
  const double half_turns = (nearest - kRounder) - lead;
  const double rest =
      x - (half_turns * kPiInHalves.high) - (half_turns * kPiInHalves.low) - (half_turns * kPi.low);
  const double sine = rest * polynomial(kTerms, -rest * rest);
  const uint64_t sign = std::bit_cast<uint64_t>(nearest) << 63;
  return std::fabs(x) < 0x1p20 ? std::bit_cast<double>(std::bit_cast<uint64_t>(sine) ^ sign) : NAN;
}

double rough_sin(double x) { return rough_sine(x, 0); }
double rough_cos(double x) { return rough_sine(x, 0.5); }

// A rough zero may have the wrong sign.
void refine(std::span<double> values, const PerLane<double>& rough, double (*exact)(double)) {
  constexpr double kError = 0x1p-42;
  for (size_t at = 0; at < values.size(); ++at) {
    const double guess = rough[at];
    const bool is_clear =
        static_cast<float>(guess * (1 - kError)) == static_cast<float>(guess * (1 + kError));
    values[at] = is_clear && guess != 0 ? guess : exact(values[at]);
  }
}

template <double (*rough)(double)>
void of_floats(std::span<double> values, double (*exact)(double)) {
  PerLane<double> guesses;
  for (size_t at = 0; at < values.size(); ++at) guesses[at] = rough(values[at]);
  refine(values, guesses, exact);
}

}  // namespace

void exp_of_floats(std::span<double> values) { of_floats<rough_exp>(values, exp); }
void log_of_floats(std::span<double> values) { of_floats<rough_log>(values, log); }
void tanh_of_floats(std::span<double> values) { of_floats<rough_tanh>(values, tanh); }
void sin_of_floats(std::span<double> values) { of_floats<rough_sin>(values, sin); }
void cos_of_floats(std::span<double> values) { of_floats<rough_cos>(values, cos); }

}  // namespace warpwalk::machine::maths
