// Binds <math.h>. A float is computed as a double and rounded, which is nearly always exact.
#include <array>
#include <bit>
#include <cfloat>
#include <cmath>

#include "machine/floats.h"
#include "machine/library/library.h"
#include "machine/library/maths/functions.h"

namespace warpwalk::machine::library {
namespace {

bool is_single(const NativeCall& call, size_t index = 0) {
  return call.argument(index).scalar == lang::Scalar::F32;
}

double real_argument(const NativeCall& call, size_t index) {
  return is_single(call, index) ? call.get<float>(index) : call.get<double>(index);
}

void give_exactly(NativeCall& call, double result) {
  if (is_single(call)) {
    call.give(static_cast<float>(result));
  } else {
    call.give(result);
  }
}

void give_real(NativeCall& call, double result) {
  if (std::isnan(result)) return give_nan(call);
  give_exactly(call, result);
}

template <double (*function)(double)>
void of_one(NativeCall& call) {
  give_real(call, function(real_argument(call, 0)));
}

template <double (*function)(double, double)>
void of_two(NativeCall& call) {
  give_real(call, function(real_argument(call, 0), real_argument(call, 1)));
}

// On the host, glibc gives these a NaN with no sign for an argument outside their domain.
template <double (*function)(double)>
void of_one_in_domain(NativeCall& call) {
  const double x = real_argument(call, 0);
  const double result = function(x);
  if (call.on_device() || std::isnan(x) || !std::isnan(result)) return give_real(call, result);
  give_exactly(call, NAN);
}

// The device's double asin and atanh give their result the argument's sign, even if it is NaN.
template <double (*function)(double), void (*on_host)(NativeCall&)>
void of_one_with_sign(NativeCall& call) {
  if (!call.on_device() || is_single(call)) return on_host(call);
  const auto x = call.get<double>(0);
  call.give(std::copysign(function(x), x));
}

// The fast sine and cosine take their angle in turns, rounded towards zero to a normal float. So
// their error grows with the angle.
template <double (*of_half_turns)(double)>
double in_turns(double angle) {
  constexpr float kTurnsInRadian = 0.15915494F;
  constexpr uint64_t kFloatDigits = ~uint64_t{0} << (DBL_MANT_DIG - FLT_MANT_DIG);
  const auto turns =
      std::bit_cast<double>(std::bit_cast<uint64_t>(angle * kTurnsInRadian) & kFloatDigits);
  return of_half_turns(std::fabs(turns) < FLT_MIN ? 0 * turns : 2 * turns);
}

// These only move a sign bit, a NaN's too. But the device's fabs is an addition.
void absolute_value(NativeCall& call) {
  const double x = real_argument(call, 0);
  if (call.on_device() && std::isnan(x)) return give_nan(call);
  give_exactly(call, std::fabs(x));
}

void copy_sign(NativeCall& call) {
  give_exactly(call, std::copysign(real_argument(call, 0), real_argument(call, 1)));
}

// Rounding twice would spoil these two.
void fused_multiply_add(NativeCall& call) {
  give_real(call, is_single(call)
                      ? fused(call.get<float>(0), call.get<float>(1), call.get<float>(2))
                      : fused(call.get<double>(0), call.get<double>(1), call.get<double>(2)));
}

void next_after(NativeCall& call) {
  give_real(call, is_single(call) ? std::nextafter(call.get<float>(0), call.get<float>(1))
                                  : std::nextafter(call.get<double>(0), call.get<double>(1)));
}

void split_exponent(NativeCall& call) {
  const double value = real_argument(call, 0);
  int exponent = 0;
  give_real(call, std::isfinite(value) ? std::frexp(value, &exponent) : value);
  call.store(call.get<Address>(1), exponent);
}

// C leaves the order of -0 and +0 open; a GPU puts -0 first.
double smaller_of(double a, double b) {
  return std::isnan(b) || a < b || (a == b && std::signbit(a)) ? a : b;
}

double larger_of(double a, double b) { return -smaller_of(-a, -b); }

double reciprocal_root(double x) { return 1 / std::sqrt(x); }

// The functions taken from the host's library are those whose result IEEE 754 fixes exactly.
constexpr auto kMathsNatives = std::to_array<Native>({
    {"fabs", absolute_value},
    {"floor", of_one<::floor>},
    {"ceil", of_one<::ceil>},
    {"trunc", of_one<::trunc>},
    {"round", of_one<::round>},
    {"rint", of_one<::rint>},
    {"nearbyint", of_one<::rint>},
    {"copysign", copy_sign},
    {"fmin", of_two<smaller_of>},
    {"fmax", of_two<larger_of>},
    {"fdim", of_two<::fdim>, 1},
    {"fmod", of_two<::fmod>, 1},
    {"remainder", of_two<::remainder>, 1},
    {"nextafter", next_after},
    {"frexp", split_exponent},
    {"ldexp",
     [](NativeCall& c) { give_real(c, std::ldexp(real_argument(c, 0), c.get<int32_t>(1))); }},
    {"fma", fused_multiply_add, 2},
    {"sqrt", of_one<::sqrt>, 1},
    {"rsqrt", of_one<reciprocal_root>, 1},
    {"cbrt", of_one<maths::cbrt>, 1},
    {"hypot", of_two<maths::hypot>, 1},
    {"exp", of_one<maths::exp>, 1},
    {"exp2", of_one<maths::exp2>, 1},
    {"exp10", of_one<maths::exp10>, 1},
    {"expm1", of_one<maths::expm1>, 1},
    {"log", of_one<maths::log>, 1},
    {"log2", of_one<maths::log2>, 1},
    {"log10", of_one_in_domain<maths::log10>, 1},
    {"log1p", of_one<maths::log1p>, 1},
    {"pow", of_two<maths::pow>, 1},
    {"sinh", of_one<maths::sinh>, 1},
    {"cosh", of_one<maths::cosh>, 1},
    {"tanh", of_one<maths::tanh>, 1},
    {"asinh", of_one<maths::asinh>, 1},
    {"acosh", of_one<maths::acosh>, 1},
    {"atanh", of_one_with_sign<maths::atanh, of_one<maths::atanh>>, 1},
    {"sin", of_one<maths::sin>, 1},
    {"cos", of_one<maths::cos>, 1},
    {"tan", of_one<maths::tan>, 1},
    {"sinpi", of_one<maths::sinpi>, 1},
    {"cospi", of_one<maths::cospi>, 1},
    {"__sin", of_one<in_turns<maths::sinpi>>, 1},
    {"__cos", of_one<in_turns<maths::cospi>>, 1},
    {"asin", of_one_with_sign<maths::asin, of_one_in_domain<maths::asin>>, 1},
    {"acos", of_one_in_domain<maths::acos>, 1},
    {"atan", of_one<maths::atan>, 1},
    {"atan2", of_two<maths::atan2>, 1},
    {"erf", of_one<maths::erf>, 1},
    {"erfc", of_one<maths::erfc>, 1},
    {"lgamma", of_one<maths::lgamma>, 1},
    {"tgamma", of_one<maths::tgamma>, 1},
});

}  // namespace

void give_nan(NativeCall& call) {
  if (call.on_device() && is_single(call)) return call.give(kDeviceNan);
  double nan = 0;
  for (size_t index = call.count(); index-- > 0;) {
    if (lang::is_float(call.argument(index).scalar))
      nan = nan_from(false, real_argument(call, index), nan);
  }
  give_exactly(call, nan);
}

Table maths_natives() { return kMathsNatives; }

}  // namespace warpwalk::machine::library
