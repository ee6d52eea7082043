#include "machine/fused.h"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <limits>
#include <random>

namespace warpwalk::machine {
namespace {

template <class T>
constexpr lang::Scalar kScalar = sizeof(T) == 8 ? lang::Scalar::F64 : lang::Scalar::F32;

// Returns whether it gave a result, which must then be the C library's, bit for bit.
template <class T>
bool agrees(Fuse fuse, T a, T b, T c) {
  Value x{}, y{}, z{}, result{};
  x.set(5, a);
  y.set(5, b);
  z.set(5, c);
  if (!fuse(result, x, y, z, Active<kWarpSize>(1U << 5))) return false;
  EXPECT_EQ(std::bit_cast<uint64_t>(double{result.get<T>(5)}),
            std::bit_cast<uint64_t>(double{std::fma(a, b, c)}))
      << std::hexfloat << a << " * " << b << " + " << c;
  return true;
}

template <class T>
void sweep(Fuse fuse) {
  std::mt19937_64 random(1);
  // Few digits make ties common, and exponents that are close make sums cancel.
  const auto number = [&](int digits, int spread) {
    const auto whole = static_cast<T>(random() >> (64 - digits)) * (random() % 2 == 0 ? 1 : -1);
    return std::ldexp(whole, static_cast<int>(random() % (2 * spread + 1)) - spread - digits);
  };
  constexpr int kDigits = std::numeric_limits<T>::digits;
  int given = 0;
  constexpr int kRounds = 60'000;
  for (int round = 0; round < kRounds; ++round) {
    const int digits = round % 3 == 0 ? kDigits : 1 + static_cast<int>(random() % kDigits);
    const int spread = round % 7 == 0 ? std::numeric_limits<T>::max_exponent : round % 60;
    given += agrees(fuse, number(digits, spread), number(digits, spread), number(kDigits, spread));
  }
  EXPECT_GT(given, kRounds * 3 / 4);
  EXPECT_TRUE(agrees<T>(fuse, -0.0, 1, -0.0));
  EXPECT_FALSE(agrees<T>(fuse, std::numeric_limits<T>::max(), 2, 0));
}

TEST(FusedTest, EachWayRoundsOnceOrGivesUp) {
  sweep<float>(fuse_for(kScalar<float>));
  sweep<double>(fuse_for(kScalar<double>));
  sweep<float>(emulated_fuse_for(kScalar<float>));
  sweep<double>(emulated_fuse_for(kScalar<double>));
}

TEST(FusedTest, EmulationGivesUpWhereItWouldRoundTwice) {
  // Each product is a tie, which the tiny addend decides.
  EXPECT_FALSE(agrees(emulated_fuse_for(kScalar<float>), 0x1.001p0F, 0x1.001p0F, 0x1p-80F));
  EXPECT_FALSE(agrees(emulated_fuse_for(kScalar<double>), 1 + 0x1p-26, 1 + 0x1p-27, 0x1p-200));
}

}  // namespace
}  // namespace warpwalk::machine
