// Exponentials, logarithms, and the powers, roots and hyperbolic functions that follow from them.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "machine/library/maths/functions.h"

namespace warpwalk::machine::maths {
namespace {

constexpr double kTiny = 0x1p-28;      // below this, x * x is lost beside 1
constexpr double kSaturated = 40;      // above this, e^-x is lost beside 1
constexpr double kOverflowing = 2000;  // an exponent past every double's, in any base

// e^x = 2^exponent * (1 + fraction)
struct Exponential {
  int exponent;
  Wide fraction;
};

Exponential split_exponential(Wide x) {
  constexpr auto kFromCube = inverse_factorials<12>(3, 1);
  const double exponent = std::rint(x.high * std::numbers::log2e);
  const Wide r = x - (kLn2 * exponent);
  const Wide square = r * r;
  const Wide half_square = {square.high / 2, square.low / 2};
  return {static_cast<int>(exponent),
          r + half_square + (square.high * r.high * polynomial(kFromCube, r.high))};
}

// For |x| up to 2 * kSaturated.
Wide wide_expm1(double x) {
  const auto [exponent, fraction] = split_exponential(x);
  return exponent == 0 ? fraction : times_power_of_two(fraction + 1, exponent) - 1;
}

double power_of(Wide log_of_base, double x) {
  if (std::isnan(x)) return x;
  return scaled_exp(log_of_base * std::clamp(x, -kOverflowing, kOverflowing), 1);
}

double logarithm(double x, Wide per_unit) {
  if (x == 0) return -HUGE_VAL;
  if (x < 0) return NAN;
  return std::isfinite(x) ? (wide_log(x) * per_unit).high : x;
}

double positive_power(double x, double y) {
  if (x == 1) return 1;
  if (x == 0 || std::isinf(x) || std::fabs(y) > 0x1p64) return (x > 1) == (y > 0) ? HUGE_VAL : 0;
  return scaled_exp(wide_log(x) * y, 1);
}

}  // namespace

double scaled_exp(Wide x, Wide factor) {
  if (std::fabs(x.high) > kOverflowing) return factor.high * (x.high > 0 ? HUGE_VAL : 0);
  const auto [exponent, fraction] = split_exponential(x);
  return std::ldexp(((fraction + 1) * factor).high, exponent);
}

// log m = 2 (s + s^3 / 3 + s^5 / 5 + ...), where s = (m - 1) / (m + 1).
Wide wide_log(Wide x) {
  constexpr auto kFromFifth = inverse_odd_numbers<12>(5);
  constexpr Wide kThird = Wide(1) / 3;
  int exponent = 0;
  if (std::frexp(x.high, &exponent) < std::numbers::sqrt2 / 2) --exponent;
  const Wide m = times_power_of_two(x, -exponent);
  const Wide s = (m - 1) / (m + 1);
  const Wide square = s * s;
  const Wide half =
      s + (s * square * (kThird + (square.high * polynomial(kFromFifth, square.high))));
  return (kLn2 * exponent) + Wide(2 * half.high, 2 * half.low);
}

double exp(double x) { return std::isnan(x) ? x : scaled_exp(x, 1); }
double exp2(double x) { return power_of(kLn2, x); }
double exp10(double x) { return power_of(kLn10, x); }

double expm1(double x) {
  if (x == 0 || std::isnan(x)) return x;
  return std::fabs(x) > kSaturated ? exp(x) - 1 : wide_expm1(x).high;
}

double log(double x) { return logarithm(x, 1); }
double log2(double x) { return logarithm(x, 1 / kLn2); }
double log10(double x) { return logarithm(x, 1 / kLn10); }

double log1p(double x) {
  if (std::fabs(x) < kTiny * kTiny) return x;
  return x > -1 && std::isfinite(x) ? wide_log(exact_sum(1, x)).high : log(x + 1);
}

double pow(double x, double y) {
  if (y == 0 || x == 1) return 1;
  if (y == 2) return x * x;
  if (std::isnan(x) || std::isnan(y)) return NAN;
  if (x < 0 && std::isfinite(x) && y != std::trunc(y)) return NAN;
  const double size = positive_power(std::fabs(x), y);
  return std::signbit(x) && std::fabs(std::fmod(y, 2)) == 1 ? -size : size;
}

double cbrt(double x) {
  if (x == 0 || !std::isfinite(x)) return x;
  return std::copysign(scaled_exp(wide_log(std::fabs(x)) / 3, 1), x);
}

double hypot(double x, double y) {
  if (std::isinf(x) || std::isinf(y)) return HUGE_VAL;
  if (std::isnan(x) || std::isnan(y)) return NAN;
  int exponent = 0;
  std::frexp(std::max(std::fabs(x), std::fabs(y)), &exponent);
  const Wide a = std::ldexp(x, -exponent);
  const Wide b = std::ldexp(y, -exponent);
  return std::ldexp(square_root((a * a) + (b * b)).high, exponent);
}

double sinh(double x) {
  const double size = std::fabs(x);
  if (size < kTiny || std::isnan(x)) return x;
  if (size > kSaturated) return std::copysign(scaled_exp(size, 0.5), x);
  const Wide less_one = wide_expm1(size);
  return std::copysign((less_one + (less_one / (less_one + 1))).high / 2, x);
}

double cosh(double x) {
  const double size = std::fabs(x);
  if (std::isnan(x)) return x;
  if (size > kSaturated) return scaled_exp(size, 0.5);
  const Wide power = wide_expm1(size) + 1;
  return (power + (1 / power)).high / 2;
}

double tanh(double x) {
  const double size = std::fabs(x);
  if (size < kTiny || std::isnan(x)) return x;
  const Wide less_one = wide_expm1(2 * std::min(size, kSaturated));
  return std::copysign((less_one / (less_one + 2)).high, x);
}

double asinh(double x) {
  const Wide size = std::fabs(x);
  if (size.high < kTiny || !std::isfinite(x)) return x;
  const Wide result = size.high > 1 / kTiny ? wide_log(size) + kLn2
                                            : wide_log(size + square_root((size * size) + 1));
  return std::copysign(result.high, x);
}

double acosh(double x) {
  if (x < 1) return NAN;
  if (x > 1 / kTiny || std::isnan(x)) return asinh(x);
  return wide_log(x + square_root(exact_product(x, x) - 1)).high;
}

double atanh(double x) {
  if (std::fabs(x) < kTiny || std::isnan(x)) return x;
  if (std::fabs(x) >= 1) return std::fabs(x) == 1 ? x * HUGE_VAL : NAN;
  return wide_log(exact_sum(1, x) / exact_sum(1, -x)).high / 2;
}

}  // namespace warpwalk::machine::maths
