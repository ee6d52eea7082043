// <math.h> and <cmath>, with the functions that CUDA adds to them.
#pragma once

#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LOG10E 0.43429448190325182765
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_PI_2 1.57079632679489661923
#define M_PI_4 0.78539816339744830962
#define M_1_PI 0.31830988618379067154
#define M_2_PI 0.63661977236758134308
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440

// Our compiler has literals for these two.
#define INFINITY 0.inf
#define NAN 0.nan
#define MAXFLOAT FLT_MAX
#define M_PIf 3.14159265358979323846f
#define HUGE_VALL HUGE_VAL
#define HUGE_VALF INFINITY
#define HUGE_VAL ((double)INFINITY)

extern "native" {
double fma(double x, double y, double z);
float fma(float x, float y, float z);
float fmaf(float x, float y, float z);
double ldexp(double x, int exponent);
float ldexp(float x, int exponent);
float ldexpf(float x, int exponent);
double frexp(double x, int* exponent);
float frexpf(float x, int* exponent);
}

// Each has a double, a float and an `f` form. Any other argument counts as a double.
#define __MATH_1(name)      \
  extern "native" {         \
  double name(double x);    \
  float name(float x);      \
  float name##f(float x);   \
  }                         \
  template <class T>        \
  double name(T x) {        \
    return name((double)x); \
  }                         \
  namespace std {           \
  using ::name, ::name##f;  \
  }
#define __MATH_2(name)                 \
  extern "native" {                    \
  double name(double x, double y);     \
  float name(float x, float y);        \
  float name##f(float x, float y);     \
  }                                    \
  template <class T, class U>          \
  double name(T x, U y) {              \
    return name((double)x, (double)y); \
  }                                    \
  namespace std {                      \
  using ::name, ::name##f;             \
  }

__MATH_1(fabs)
__MATH_1(floor)
__MATH_1(ceil)
__MATH_1(trunc)
__MATH_1(round)
__MATH_1(rint)
__MATH_1(sqrt)
__MATH_1(rsqrt)
__MATH_1(cbrt)
__MATH_1(nearbyint)
__MATH_1(exp)
__MATH_1(exp2)
__MATH_1(exp10)
__MATH_1(expm1)
__MATH_1(log)
__MATH_1(log2)
__MATH_1(log10)
__MATH_1(log1p)
__MATH_1(sin)
__MATH_1(cos)
__MATH_1(tan)
__MATH_1(asin)
__MATH_1(acos)
__MATH_1(atan)
__MATH_1(sinh)
__MATH_1(cosh)
__MATH_1(tanh)
__MATH_1(asinh)
__MATH_1(acosh)
__MATH_1(atanh)
__MATH_1(sinpi)
__MATH_1(cospi)
__MATH_1(erf)
__MATH_1(erfc)
__MATH_1(lgamma)
__MATH_1(tgamma)
__MATH_2(pow)
__MATH_2(atan2)
__MATH_2(hypot)
__MATH_2(fmin)
__MATH_2(fmax)
__MATH_2(fdim)
__MATH_2(fmod)
__MATH_2(remainder)
__MATH_2(copysign)
__MATH_2(nextafter)

template <class X, class Y, class Z>
double fma(X x, Y y, Z z) {
  return fma((double)x, (double)y, (double)z);
}
template <class T>
double ldexp(T x, int exponent) {
  return ldexp((double)x, exponent);
}

// Rounds a result that was computed in double. A cast alone would leave a float the double's NaN.
template <class T = float>
T __rounded(double x) {
  return (T)x * 1;
}

inline double modf(double x, double* whole) {
  *whole = trunc(x);
  return x != x ? x + x : copysign(x == *whole ? 0 : x - *whole, x);
}
inline float modff(float x, float* whole) {
  *whole = truncf(x);
  return x != x ? x + x : copysignf(x == *whole ? 0 : x - *whole, x);
}
inline float modf(float x, float* whole) { return modff(x, whole); }
inline double scalbn(double x, int exponent) { return ldexp(x, exponent); }
inline float scalbnf(float x, int exponent) { return ldexpf(x, exponent); }
inline long lround(double x) { return (long)round(x); }
inline long lroundf(float x) { return (long)roundf(x); }
inline long long llround(double x) { return (long long)round(x); }
inline long lrint(double x) { return (long)rint(x); }
inline long lrintf(float x) { return (long)rintf(x); }
inline long long llrint(double x) { return (long long)rint(x); }
inline long long llroundf(float x) { return llround(x); }
inline long long llrintf(float x) { return llrint(x); }
inline double logb(double x) {
  int exponent;
  return x == 0 || x - x != 0 ? log2(fabs(x)) : (frexp(x, &exponent), exponent - 1);
}
inline float logbf(float x) { return __rounded(logb(x)); }
inline int ilogb(double x) { return x == 0 || x != x ? INT_MIN : (int)fmin(logb(x), INT_MAX); }
inline int ilogbf(float x) { return ilogb(x); }
inline double nan(const char* tag) { return NAN; }
inline float nanf(const char* tag) { return NAN; }
inline double normcdf(double x) { return 0.5 * erfc(-x * M_SQRT1_2); }
inline float normcdff(float x) { return __rounded(normcdf(x)); }
inline double norm3d(double x, double y, double z) { return hypot(hypot(x, y), z); }
inline float norm3df(float x, float y, float z) { return __rounded(norm3d(x, y, z)); }
inline float rnorm3df(float x, float y, float z) { return __rounded(1 / norm3d(x, y, z)); }
inline double norm4d(double x, double y, double z, double w) { return hypot(norm3d(x, y, z), w); }
inline float norm4df(float x, float y, float z, float w) { return __rounded(norm4d(x, y, z, w)); }
inline double rnorm3d(double x, double y, double z) { return 1 / norm3d(x, y, z); }
inline double rnorm4d(double x, double y, double z, double w) { return 1 / norm4d(x, y, z, w); }
inline float rnorm4df(float x, float y, float z, float w) { return __rounded(rnorm4d(x, y, z, w)); }
inline double rhypot(double x, double y) { return 1 / hypot(x, y); }
inline float rhypotf(float x, float y) { return __rounded(rhypot(x, y)); }
inline double rcbrt(double x) { return 1 / cbrt(x); }
inline float rcbrtf(float x) { return __rounded(rcbrt(x)); }
#define __LONG_MATH(name) \
  inline long double name##l(long double x) { return name((double)x); }
__LONG_MATH(fabs)
__LONG_MATH(floor)
__LONG_MATH(ceil)
__LONG_MATH(round)
__LONG_MATH(sqrt)
__LONG_MATH(exp)
__LONG_MATH(log)
__LONG_MATH(log2)
__LONG_MATH(log10)
__LONG_MATH(sin)
__LONG_MATH(cos)
__LONG_MATH(tan)
__LONG_MATH(atan)
__LONG_MATH(acos)
inline long double powl(long double x, long double y) { return pow(x, y); }
inline long double fmaxl(long double x, long double y) { return fmax(x, y); }
inline long double fminl(long double x, long double y) { return fmin(x, y); }
inline long double fmodl(long double x, long double y) { return fmod(x, y); }
inline float fdividef(float x, float y) { return x / y; }

// Newton's method on the logarithm of erfc, which is concave, so the steps never overshoot.
inline double erfcinv(double y) {
  if (y > 1) return -erfcinv(2 - y);
  double x = sqrt(-log(y));
  if (y > 0 && y < DBL_MIN) {  // erfc would underflow, but is close to exp(-x * x) / (x * sqrt(pi))
    for (int step = 0; step < 8; ++step) x = sqrt(log(M_2_SQRTPI / (2 * x + 1 / x)) - log(y));
    return x;
  }
  for (int step = 0; step < 8 && y > 0; ++step) {
    x += log(erfc(x) / y) * erfc(x) / (M_2_SQRTPI * exp(-x * x));
  }
  return x;
}
inline double erfinv(double y) {
  if (fabs(y) > 1) return sqrt(-fabs(y));
  const double x = copysign(erfcinv(1 - fabs(y)), y);
  return fabs(y) < 0.5 ? x - (erf(x) - y) / (M_2_SQRTPI * exp(-x * x)) : x;
}
inline double normcdfinv(double y) { return 0 - M_SQRT2 * erfcinv(2 * y); }
inline float erfcinvf(float y) { return __rounded(erfcinv(y)); }
inline float erfinvf(float y) { return __rounded(erfinv(y)); }
inline float normcdfinvf(float y) { return __rounded(normcdfinv(y)); }

template <class T>
void sincos(double x, T* sine, T* cosine) {
  *sine = __rounded<T>(sin(x));
  *cosine = __rounded<T>(cos(x));
}
inline void sincosf(float x, float* sine, float* cosine) { sincos(x, sine, cosine); }
template <class T>
void sincospi(double x, T* sine, T* cosine) {
  *sine = __rounded<T>(sinpi(x));
  *cosine = __rounded<T>(cospi(x));
}
inline void sincospif(float x, float* sine, float* cosine) { sincospi(x, sine, cosine); }

constexpr bool isnan(double x) { return x != x; }
constexpr bool isinf(double x) { return x > DBL_MAX || x < -DBL_MAX; }
constexpr bool isfinite(double x) { return x >= -DBL_MAX && x <= DBL_MAX; }
inline bool signbit(double x) { return copysign(1.0, x) < 0; }
constexpr bool isnanf(float x) { return isnan(x); }
constexpr bool __isnanf(float x) { return isnan(x); }
constexpr bool __isinff(float x) { return isinf(x); }
constexpr bool __finitef(float x) { return isfinite(x); }

enum { FP_NAN, FP_INFINITE, FP_ZERO, FP_SUBNORMAL, FP_NORMAL };
template <class T>
constexpr int fpclassify(T x) {
  if (!isfinite(x)) return isnan(x) ? FP_NAN : FP_INFINITE;
  if (x == 0) return FP_ZERO;
  return (x < 0 ? -x : x) < (sizeof x == 4 ? FLT_MIN : DBL_MIN) ? FP_SUBNORMAL : FP_NORMAL;
}
template <class T>
constexpr bool isnormal(T x) {
  return fpclassify(x) == FP_NORMAL;
}

constexpr int abs(int x) { return x < 0 ? -x : x; }
constexpr long abs(long x) { return x < 0 ? -x : x; }
constexpr long long abs(long long x) { return x < 0 ? -x : x; }
constexpr long labs(long x) { return abs(x); }
constexpr long long llabs(long long x) { return abs(x); }
inline float abs(float x) { return fabsf(x); }
inline double abs(double x) { return fabs(x); }

// CUDA's own min and max, which unlike std's take mixed signs.
#define __MIN_MAX(Result, A, B)                                            \
  constexpr Result min(A a, B b) { return (Result)b < (Result)a ? b : a; } \
  constexpr Result max(A a, B b) { return (Result)a < (Result)b ? b : a; }
#define __MIN_MAX_INTEGERS(T)          \
  __MIN_MAX(T, T, T)                   \
  __MIN_MAX(unsigned T, unsigned T, T) \
  __MIN_MAX(unsigned T, T, unsigned T) \
  __MIN_MAX(unsigned T, unsigned T, unsigned T)
__MIN_MAX_INTEGERS(int)
__MIN_MAX_INTEGERS(long)
__MIN_MAX_INTEGERS(long long)

#define __MIN_MAX_REALS(Result, A, B)                                \
  inline Result min(A a, B b) { return fmin((Result)a, (Result)b); } \
  inline Result max(A a, B b) { return fmax((Result)a, (Result)b); }
__MIN_MAX_REALS(float, float, float)
__MIN_MAX_REALS(double, double, double)
__MIN_MAX_REALS(double, float, double)
__MIN_MAX_REALS(double, double, float)

constexpr unsigned umin(unsigned a, unsigned b) { return min(a, b); }
constexpr unsigned umax(unsigned a, unsigned b) { return max(a, b); }
constexpr long long llmin(long long a, long long b) { return min(a, b); }
constexpr long long llmax(long long a, long long b) { return max(a, b); }
constexpr unsigned long long ullmin(unsigned long long a, unsigned long long b) {
  return min(a, b);
}
constexpr unsigned long long ullmax(unsigned long long a, unsigned long long b) {
  return max(a, b);
}

namespace std {
template <class T>
constexpr T hypot(T x, T y, T z) {
  return (T)norm3d(x, y, z);
}
using ::abs, ::labs, ::llabs, ::fma, ::fmaf, ::ldexp, ::frexp, ::modf, ::scalbn, ::lround,
    ::llround;
using ::lroundf, ::lrintf, ::ldexpf, ::frexpf, ::modff, ::lrint, ::llrint, ::nan, ::nanf, ::logb,
    ::isnan, ::isinf, ::isfinite, ::signbit, ::fpclassify, ::isnormal, ::ilogb;
}  // namespace std
