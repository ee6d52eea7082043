// Our transcendental functions against the host's long double ones.
#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cfloat>
#include <cmath>
#include <cstdlib>
#include <numbers>
#include <random>

#include "machine/library/maths/functions.h"
#include "machine/library/maths/singles.h"
#include "machine/library/state.h"

namespace warpwalk::machine {
namespace {

// Where long double is only a double, the reference has an error of its own.
constexpr double kAllowedUlps = LDBL_MANT_DIG > DBL_MANT_DIG ? 1 : 8;

constexpr std::array kAwkwardValues = {0.0,    -0.0,     1.0,       -1.0,       2.0,   -2.0,
                                       3.0,    -3.0,     0.5,       -0.5,       1e300, -1e300,
                                       1e-300, HUGE_VAL, -HUGE_VAL, double{NAN}};

double ulps_from(double got, long double exact) {
  const auto nearest = static_cast<double>(exact);
  if (std::isnan(nearest) || std::isnan(got))
    return std::isnan(nearest) == std::isnan(got) ? 0 : HUGE_VAL;
  if (got == nearest) return std::signbit(got) == std::signbit(nearest) ? 0 : HUGE_VAL;
  const double ulp = std::nextafter(std::fabs(nearest), HUGE_VAL) - std::fabs(nearest);
  return static_cast<double>(std::fabs(got - exact) / ulp);
}

// Awkward values, everyday ones, and some of every magnitude.
std::vector<double> maths_inputs(int count) {
  std::vector<double> inputs(kAwkwardValues.begin(), kAwkwardValues.end());
  std::mt19937_64 engine(1);
  std::uniform_real_distribution<double> unit(-1, 1);
  for (int index = 0; index < count; ++index) {
    inputs.push_back(unit(engine));
    inputs.push_back(unit(engine) * 30);
    inputs.push_back(std::ldexp(unit(engine), static_cast<int>(unit(engine) * 1000)));
  }
  return inputs;
}

TEST(Maths, FunctionsOfOneArgumentAreWithinAnUlp) {
  struct Pair {
    const char* name;
    double (*ours)(double);
    long double (*reference)(long double);
  };
  const std::vector<Pair> pairs = {
      {"exp", maths::exp, expl},          {"exp2", maths::exp2, exp2l},
      {"expm1", maths::expm1, expm1l},    {"log", maths::log, logl},
      {"log2", maths::log2, log2l},       {"log10", maths::log10, log10l},
      {"log1p", maths::log1p, log1pl},    {"cbrt", maths::cbrt, cbrtl},
      {"sinh", maths::sinh, sinhl},       {"cosh", maths::cosh, coshl},
      {"tanh", maths::tanh, tanhl},       {"asinh", maths::asinh, asinhl},
      {"acosh", maths::acosh, acoshl},    {"atanh", maths::atanh, atanhl},
      {"sin", maths::sin, sinl},          {"cos", maths::cos, cosl},
      {"tan", maths::tan, tanl},          {"asin", maths::asin, asinl},
      {"acos", maths::acos, acosl},       {"atan", maths::atan, atanl},
      {"erf", maths::erf, erfl},          {"erfc", maths::erfc, erfcl},
      {"tgamma", maths::tgamma, tgammal},
  };
  const std::vector<double> inputs = maths_inputs(3000);
  for (const auto& [name, ours, reference] : pairs) {
    for (const double x : inputs) {
      ASSERT_LE(ulps_from(ours(x), reference(x)), kAllowedUlps) << name << " of " << x;
    }
  }
}

// FLOAT_STRIDE=1 tries every float.
TEST(Maths, QuickFunctionsOfFloatsRoundAsTheExactOnesDo) {
  const std::pair<void (*)(std::span<double>), double (*)(double)> twins[] = {
      {maths::exp_of_floats, maths::exp},
      {maths::log_of_floats, maths::log},
      {maths::tanh_of_floats, maths::tanh},
      {maths::sin_of_floats, maths::sin},
      {maths::cos_of_floats, maths::cos}};
  const auto check = [&](float x) {
    for (const auto& [quick, exact] : twins) {
      double result = x;
      quick({&result, 1});
      const auto expected = static_cast<float>(exact(x));
      if (std::isnan(expected) && std::isnan(result)) continue;
      ASSERT_EQ(std::bit_cast<uint32_t>(static_cast<float>(result)),
                std::bit_cast<uint32_t>(expected))
          << x;
    }
  };
  for (const float x : {-0.0F, 1.0F, HUGE_VALF, -HUGE_VALF}) check(x);
  for (int quarters = 1; quarters < 700'000; quarters += 99)
    check(static_cast<float>(quarters * std::numbers::pi / 2));
  const char* given = std::getenv("FLOAT_STRIDE");
  const uint64_t stride = given != nullptr ? std::stoul(given) : 200'003;
  for (uint64_t bits = 0; bits <= UINT32_MAX; bits += stride)
    check(std::bit_cast<float>(static_cast<uint32_t>(bits)));
}

TEST(Maths, FunctionsOfTwoArgumentsAreWithinAnUlp) {
  const std::vector<double> inputs = maths_inputs(60);
  for (const double x : inputs) {
    for (const double y : inputs) {
      ASSERT_LE(ulps_from(maths::pow(x, y), powl(x, y)), kAllowedUlps) << x << ", " << y;
      ASSERT_LE(ulps_from(maths::atan2(x, y), atan2l(x, y)), kAllowedUlps) << x << ", " << y;
      ASSERT_LE(ulps_from(maths::hypot(x, y), hypotl(x, y)), kAllowedUlps) << x << ", " << y;
    }
  }
}

// Near its zeros, only the absolute error is small.
TEST(Maths, LogGammaIsClose) {
  for (const double x : {1e-9, 0.3, 1.0, 1.5, 2.0, 7.25, 1e6, 1e200, -0.5, -7.3}) {
    EXPECT_NEAR(maths::lgamma(x), std::lgamma(x), 1e-15 * (1 + std::fabs(std::lgamma(x)))) << x;
  }
}

// Programs turn these into sizes and loop bounds, where the last bit decides.
TEST(Maths, ExactResultsAreExact) {
  double power_of_ten = 1;
  double factorial = 1;
  for (int n = 1; n <= 18; ++n) {
    power_of_ten *= 10;
    factorial *= n;
    EXPECT_EQ(maths::pow(2, n), std::ldexp(1, n));
    EXPECT_EQ(maths::log2(std::ldexp(1, n)), n);
    EXPECT_EQ(maths::pow(10, n), power_of_ten);
    EXPECT_EQ(maths::exp10(n), power_of_ten);
    EXPECT_EQ(maths::log10(power_of_ten), n);
    EXPECT_EQ(maths::cbrt(n * n * n), n);
    EXPECT_EQ(maths::tgamma(n + 1), factorial);
    EXPECT_EQ(maths::sinpi(n), 0);
    EXPECT_EQ(maths::cospi(n), n % 2 == 0 ? 1 : -1);
  }
}

TEST(GlibcRandom, GivesLinuxsSequence) {
  GlibcRandom unseeded;
  EXPECT_EQ(unseeded.next(), 1804289383);
  EXPECT_EQ(unseeded.next(), 846930886);
  EXPECT_EQ(GlibcRandom(42).next(), 71876166);
}

}  // namespace
}  // namespace warpwalk::machine
