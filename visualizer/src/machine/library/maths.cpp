// Binds <math.h>. A float is computed as a double and rounded, which is nearly always exact.
#include <array>
#include <bit>
#include <cfloat>
#include <cmath>
#include <string_view>

#include "machine/floats.h"
#include "machine/library/library.h"
#include "machine/library/maths/functions.h"
#include "machine/library/maths/singles.h"
#include "machine/reals.h"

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

template <double (*function)(double)>
void each_of_one(Reals& x) {
  for (double& value : x.first()) value = function(value);
}

template <double (*function)(double, double)>
void each_of_two(Reals& x) {
  for (uint32_t at = 0; at < x.count; ++at)
    x.values[0][at] = function(x.values[0][at], x.values[1][at]);
}

void each_fused(Reals& x) {
  auto& [a, b, c] = x.values;
  for (uint32_t at = 0; at < x.count; ++at) {
    a[at] = x.single ? fused(static_cast<float>(a[at]), static_cast<float>(b[at]),
                             static_cast<float>(c[at]))
                     : fused(a[at], b[at], c[at]);
  }
}

template <double (*function)(double)>
constexpr Native unary(std::string_view name, uint8_t flops = 0) {
  return {name, of_one<function>, flops, each_of_one<function>};
}

template <double (*function)(double), void (*for_floats)(std::span<double>)>
constexpr Native unary(std::string_view name, uint8_t flops) {
  return {name, of_one<function>, flops,
          [](Reals& x) { x.single ? for_floats(x.first()) : each_of_one<function>(x); }};
}

template <double (*function)(double, double)>
constexpr Native binary(std::string_view name, uint8_t flops = 0) {
  return {name, of_two<function>, flops, each_of_two<function>};
}

// The functions taken from the host's library are those whose result IEEE 754 fixes exactly.
constexpr auto kMathsNatives = std::to_array<Native>({
    {"fabs", absolute_value, 0, each_of_one<::fabs>},
    unary<::floor>("floor"),
    unary<::ceil>("ceil"),
    unary<::trunc>("trunc"),
    unary<::round>("round"),
    unary<::rint>("rint"),
    unary<::rint>("nearbyint"),
    {"copysign", copy_sign},
    binary<smaller_of>("fmin"),
    binary<larger_of>("fmax"),
    binary<::fdim>("fdim", 1),
    binary<::fmod>("fmod", 1),
    binary<::remainder>("remainder", 1),
    {"nextafter", next_after},
    {"frexp", split_exponent},
    {"ldexp",
     [](NativeCall& c) { give_real(c, std::ldexp(real_argument(c, 0), c.get<int32_t>(1))); }},
    {"fma", fused_multiply_add, 2, each_fused},
    unary<::sqrt>("sqrt", 1),
    unary<reciprocal_root>("rsqrt", 1),
    unary<maths::cbrt>("cbrt", 1),
    binary<maths::hypot>("hypot", 1),
    unary<maths::exp, maths::exp_of_floats>("exp", 1),
    unary<maths::exp2>("exp2", 1),
    unary<maths::exp10>("exp10", 1),
    unary<maths::expm1>("expm1", 1),
    unary<maths::log, maths::log_of_floats>("log", 1),
    unary<maths::log2>("log2", 1),
    {"log10", of_one_in_domain<maths::log10>, 1},
    unary<maths::log1p>("log1p", 1),
    binary<maths::pow>("pow", 1),
    unary<maths::sinh>("sinh", 1),
    unary<maths::cosh>("cosh", 1),
    unary<maths::tanh, maths::tanh_of_floats>("tanh", 1),
    unary<maths::asinh>("asinh", 1),
    unary<maths::acosh>("acosh", 1),
    {"atanh", of_one_with_sign<maths::atanh, of_one<maths::atanh>>, 1},
    unary<maths::sin, maths::sin_of_floats>("sin", 1),
    unary<maths::cos, maths::cos_of_floats>("cos", 1),
    unary<maths::tan>("tan", 1),
    unary<maths::sinpi>("sinpi", 1),
    unary<maths::cospi>("cospi", 1),
    unary<in_turns<maths::sinpi>>("__sin", 1),
    unary<in_turns<maths::cospi>>("__cos", 1),
    {"asin", of_one_with_sign<maths::asin, of_one_in_domain<maths::asin>>, 1},
    {"acos", of_one_in_domain<maths::acos>, 1},
    unary<maths::atan>("atan", 1),
    binary<maths::atan2>("atan2", 1),
    unary<maths::erf>("erf", 1),
    unary<maths::erfc>("erfc", 1),
    unary<maths::lgamma>("lgamma", 1),
    unary<maths::tgamma>("tgamma", 1),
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
