// Rounding towards zero, up and down, and floats of 16 bits.
//
// WebAssembly rounds only to nearest. So each result is first rounded that way, and then takes one
// step if the exact value lies on the wrong side of it.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "machine/floats.h"
#include "machine/library/library.h"
#include "machine/library/narrow_floats.h"

namespace warpwalk::machine::library {
namespace {

Rounding rounding_of(const NativeCall& call) { return static_cast<Rounding>(call.name().back()); }

// The sign of a sum of products of finite doubles, with no rounding, overflow or underflow.
class ExactSum {
 public:
  ExactSum& add(double a, double b) {
    int a_exponent = 0;
    int b_exponent = 0;
    a = std::frexp(a, &a_exponent);
    b = std::frexp(b, &b_exponent);
    for (const double part : {a * b, std::fma(a, b, -(a * b))}) {
      int exponent = 0;
      const double digits = std::ldexp(std::frexp(part, &exponent), kDigits);
      terms_.at(count_++) = {a_exponent + b_exponent + exponent, static_cast<int64_t>(digits)};
    }
    return *this;
  }

  // Takes the terms from the largest down, until the rest are too small to change the sign.
  double sign() {
    int64_t total = 0;
    int scale = 0;
    for (; count_ > 0; --count_) {
      std::iter_swap(std::max_element(terms_.begin(), terms_.begin() + count_),
                     terms_.begin() + count_ - 1);
      const auto [exponent, digits] = terms_.at(count_ - 1);
      const int shift = total == 0 ? 0 : scale - exponent;
      if (std::fabs(std::ldexp(static_cast<double>(total), shift)) > 0x1p57) break;
      total = (total << shift) + digits;
      scale = exponent;
    }
    return total > 0 ? 1 : total < 0 ? -1 : 0;
  }

 private:
  static constexpr int kDigits = 53;
  std::array<std::pair<int, int64_t>, 6> terms_{};  // an exponent, and digits
  size_t count_ = 0;
};

// Every operation here has the exact value (a * b + c) / d.
struct ExactValue {
  double a;
  double b = 1;
  double c = -0.0;
  double d = 1;
};

template <class T>
void give_rounded(NativeCall& call, T nearest, const ExactValue& exact) {
  const auto rounding = rounding_of(call);
  const auto [a, b, c, d] = exact;
  if (std::isnan(nearest)) return give_nan(call);
  if (!std::isfinite(a) || !std::isfinite(b) || !std::isfinite(c) || !std::isfinite(d) || d == 0) {
    return call.give(nearest);
  }
  const double error =
      std::isinf(nearest)
          ? -nearest
          : ExactSum().add(a, b).add(c, 1).add(nearest, -d).sign() * std::copysign(1.0, d);
  if (error == 0) return call.give(nearest);
  const bool rounds_up =
      rounding == Rounding::Up || (rounding == Rounding::TowardsZero && std::signbit(nearest));
  const T towards = rounds_up ? INFINITY : -INFINITY;
  call.give(rounds_up == (error > 0) ? std::nextafter(nearest, towards) : nearest);
}

template <class T>
void round_fused(NativeCall& call, T a, T b, T c) {
  T nearest = fused(a, b, c);
  // Terms that cancel give +0, unless the rounding is down.
  if (nearest == 0 && rounding_of(call) == Rounding::Down) nearest = -fused(-a, b, -c);
  give_rounded(call, nearest, {a, b, c});
}

template <class T, int sign>
void round_sum(NativeCall& call) {
  round_fused<T>(call, call.get<T>(0), 1, sign * call.get<T>(1));
}

template <class T>
void round_fma(NativeCall& call) {
  round_fused(call, call.get<T>(0), call.get<T>(1), call.get<T>(2));
}

template <class T>
void round_product(NativeCall& call) {
  give_rounded(call, call.get<T>(0) * call.get<T>(1), {call.get<T>(0), call.get<T>(1)});
}

// With one argument, its reciprocal.
template <class T>
void round_quotient(NativeCall& call) {
  const T dividend = call.count() == 1 ? 1 : call.get<T>(0);
  const T divisor = call.get<T>(call.count() - 1);
  give_rounded(call, dividend / divisor, {.a = dividend, .d = divisor});
}

// x / root lies on the same side of a rounded root as the exact one does.
template <class T>
void round_root(NativeCall& call) {
  const T root = std::sqrt(call.get<T>(0));
  give_rounded(call, root, {.a = call.get<T>(0), .d = root});
}

// The integer is split into two doubles, each of which is exact.
template <class To, class From>
void round_integer(NativeCall& call) {
  const auto value = call.get<From>(0);
  const From low = value & From{0x7FF};
  give_rounded(call, static_cast<To>(value),
               {.a = static_cast<double>(value - low), .c = static_cast<double>(low)});
}

void round_double(NativeCall& call) {
  const auto value = call.get<double>(0);
  if (std::isnan(value)) return call.give(static_cast<float>(value));
  give_rounded(call, static_cast<float>(value), {value});
}

// a + b, with its last bit set if that is inexact. Rounding it again is then as good as once.
double sum_rounded_to_odd(double a, double b) {
  const double sum = a + b;
  const double error = std::fabs(a) < std::fabs(b) ? a - (sum - b) : b - (sum - a);
  if (!std::isfinite(sum) || error == 0 || std::bit_cast<uint64_t>(sum) % 2 == 1) return sum;
  return std::nextafter(sum, std::copysign(INFINITY, error));
}

// (fraction bits, rounding, value, addend)
void narrow_float(NativeCall& call) {
  const NarrowFormat format{std::clamp(call.get<int32_t>(0), 7, 10)};
  const double value = sum_rounded_to_odd(call.get<double>(2), call.get<double>(3));
  const uint16_t bits = format.narrow(value, call.get<Rounding>(1));
  if ((bits & ~NarrowFormat::kSign) == format.infinity()) call.overflow(value);
  call.give(bits);
}

// (fraction bits, bits)
void widen_float(NativeCall& call) {
  call.give(NarrowFormat{std::clamp(call.get<int32_t>(0), 7, 10)}.widen(call.get<uint16_t>(1)));
}

// Those that end in `_r` stand for the three names that end in `_rz`, `_ru` and `_rd`.
constexpr auto kRoundingNatives = std::to_array<Native>({
    {"__fadd_r", round_sum<float, 1>, 1},
    {"__dadd_r", round_sum<double, 1>, 1},
    {"__fsub_r", round_sum<float, -1>, 1},
    {"__dsub_r", round_sum<double, -1>, 1},
    {"__fmul_r", round_product<float>, 1},
    {"__dmul_r", round_product<double>, 1},
    {"__fdiv_r", round_quotient<float>, 1},
    {"__ddiv_r", round_quotient<double>, 1},
    {"__frcp_r", round_quotient<float>, 1},
    {"__drcp_r", round_quotient<double>, 1},
    {"__fsqrt_r", round_root<float>, 1},
    {"__dsqrt_r", round_root<double>, 1},
    {"__fmaf_r", round_fma<float>, 2},
    {"__fmaf_ieee_r", round_fma<float>, 2},
    {"__fma_r", round_fma<double>, 2},
    {"__int2float_r", round_integer<float, int64_t>},
    {"__uint2float_r", round_integer<float, int64_t>},
    {"__ll2float_r", round_integer<float, int64_t>},
    {"__ull2float_r", round_integer<float, uint64_t>},
    {"__ll2double_r", round_integer<double, int64_t>},
    {"__ull2double_r", round_integer<double, uint64_t>},
    {"__double2float_r", round_double},
    {"__narrow_float", narrow_float},
    {"__widen_float", widen_float},
});

}  // namespace

Table rounding_natives() { return kRoundingNatives; }

}  // namespace warpwalk::machine::library
