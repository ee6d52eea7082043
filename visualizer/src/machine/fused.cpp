#include "machine/fused.h"

#include <bit>
#include <cmath>

namespace warpwalk::machine {
namespace {

template <class T>
struct Sum {
  T value;
  uint32_t doubtful = 0;
};

// A double holds the product exactly. Rounding twice can go wrong only from halfway between two
// floats, which for subnormal ones lies elsewhere.
[[gnu::always_inline]] inline Sum<float> emulated(float a, float b, float c) {
  constexpr uint32_t kDropped = (1U << 29) - 1;
  constexpr uint32_t kLeastNormal = 1U << 23;
  const double sum = double{a} * b + c;
  const auto value = static_cast<float>(sum);
  const auto low = static_cast<uint32_t>(std::bit_cast<uint64_t>(sum));
  const uint32_t magnitude = std::bit_cast<uint32_t>(value) & INT32_MAX;
  return {value, uint32_t{(low & kDropped) == kDropped / 2 + 1} | (magnitude - 1 < kLeastNormal)};
}

[[gnu::always_inline]] inline double upper_half(double value) {
  const double scaled = value * (0x1p27 + 1);
  return scaled - (scaled - value);
}

// Dekker's exact product and Knuth's exact sum. Adding their two errors can go wrong only if that
// leaves very few bits, as a tie has.
[[gnu::always_inline]] inline Sum<double> emulated(double a, double b, double c) {
  const double product = a * b;
  const double a_high = upper_half(a);
  const double b_high = upper_half(b);
  const double a_low = a - a_high;
  const double b_low = b - b_high;
  const double product_error =
      ((a_high * b_high - product) + a_high * b_low + a_low * b_high) + a_low * b_low;
  const double sum = product + c;
  const double taken = sum - product;
  const double sum_error = (product - (sum - taken)) + (c - taken);
  const double error = sum_error + product_error;
  const bool may_tie =
      (std::bit_cast<uint64_t>(error) << 16 == 0) & (sum_error != 0) & (product_error != 0);
  const bool underflows = (std::abs(product) < 0x1p-900) & (a != 0) & (b != 0);
  return {error == 0 ? sum : sum + error, uint32_t{may_tie} | underflows};
}

template <class T, class Compute>
[[gnu::always_inline]] inline bool in_lanes(Value& dst, const Value& a, const Value& b,
                                            const Value& c, const Active<kWarpSize>& active,
                                            Compute compute) {
  constexpr bool kWide = sizeof(T) == 8;
  constexpr uint32_t kExponent = kWide ? 0x7FF00000 : 0x7F800000;
  Value result;
  uint32_t doubtful = 0;
  for (uint32_t lane = 0; lane < kWarpSize; ++lane) {
    const Sum<T> sum = compute(a.get<T>(lane), b.get<T>(lane), c.get<T>(lane));
    result.set(lane, sum.value);
    const uint32_t top = kWide ? result.high[lane] : result.low[lane];
    doubtful |= (sum.doubtful | ((top & kExponent) == kExponent)) & active.words[lane];
  }
  if (doubtful == 0) active.blend(dst, result, kWide);
  return doubtful == 0;
}

template <class T>
bool by_emulation(Value& dst, const Value& a, const Value& b, const Value& c,
                  const Active<kWarpSize>& active) {
  return in_lanes<T>(dst, a, b, c, active, [](T x, T y, T z) { return emulated(x, y, z); });
}

#ifdef __x86_64__
template <class T>
[[gnu::target("avx2,fma"), gnu::flatten]] bool by_processor(Value& dst, const Value& a,
                                                            const Value& b, const Value& c,
                                                            const Active<kWarpSize>& active) {
  return in_lanes<T>(dst, a, b, c, active, [](T x, T y, T z) { return Sum<T>{std::fma(x, y, z)}; });
}
#endif

}  // namespace

bool is_fused(const lang::Program& program, const lang::Instruction& instruction) {
  return instruction.op == lang::Op::CallNative && instruction.dst != lang::kNone &&
         program.natives[program.calls[instruction.imm].callee] == "fma";
}

Fuse fuse_for(lang::Scalar type) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"))
    return type == lang::Scalar::F32 ? by_processor<float> : by_processor<double>;
#endif
  return emulated_fuse_for(type);
}

Fuse emulated_fuse_for(lang::Scalar type) {
  return type == lang::Scalar::F32 ? by_emulation<float> : by_emulation<double>;
}

}  // namespace warpwalk::machine
