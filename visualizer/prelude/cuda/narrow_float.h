// A float of 16 bits, and a pair of them. Each operation is done in double and then rounded.
//
// Has no guard: it is included once for each format. __NARROW is the type, __NARROW_WORD is what
// its functions call it, and __FRACTION_BITS is its precision.

// clang-format off
#ifndef __JOIN
#define __JOIN_NOW(a, b, c) a##b##c
#define __JOIN(a, b, c) __JOIN_NOW(a, b, c)
#define __NAMED(before, after) __JOIN(before, __NARROW_WORD, after)
#define __ONE __NARROW
#define __PAIR __JOIN(__NARROW, 2, )
#define __FROM_BITS __NAMED(__ushort_as_, )
#define __NEAREST(...) __FROM_BITS(__narrow_float(__FRACTION_BITS, 'n', __VA_ARGS__))

extern "native" {
// Rounds the exact sum. `rounding` is the last letter of `_rn`, `_rz`, `_ru` or `_rd`.
unsigned short __narrow_float(int fraction_bits, char rounding, double value, double addend = -0.0);
float __widen_float(int fraction_bits, unsigned short bits);
}

// A double cannot hold every 64-bit integer, but a sum of two can.
template <class T>
unsigned short __narrow(int fraction_bits, char rounding, T x) {
  if constexpr (sizeof x == 8 && (T)0.5 == 0) {
    return __narrow_float(fraction_bits, rounding, x - (x & 2047), x & 2047);
  } else {
    return __narrow_float(fraction_bits, rounding, x);
  }
}

// Unlike a float's, these conversions clamp to the type itself, and on the host too.
template <class T>
T __clamped(float x) {
  const T top = (T)(1UL << (8 * sizeof(T) - 1)), least = top < 0 ? top : 0, most = ~least;
  if (x != x) return sizeof(T) == 8 ? top : 0;
  return x <= least ? least : x >= most ? most : (T)x;
}
#endif

struct alignas(2) __JOIN(__NARROW, _raw, ) {
  unsigned short x;
};

struct __ONE {
  unsigned short __x;

  __ONE() = default;
  __ONE(__JOIN(__NARROW, _raw, ) raw) : __x(raw.x) {}
  operator __JOIN(__NARROW, _raw, )() const { return {__x}; }
  __ONE(float value) : __x(__narrow_float(__FRACTION_BITS, 'n', value)) {}
  // Only a double's NaN keeps its sign.
  __ONE(double value) : __x(__narrow_float(__FRACTION_BITS, 'n', value)) {
    if (value != value) __x = (signbit(value) ? 0xffff : 0x7fff) & 0xffff << (__FRACTION_BITS - 1);
  }
  operator float() const { return __widen_float(__FRACTION_BITS, __x); }
#define __NARROW_CAST(T) explicit operator T() const { return __clamped<T>((float)*this); }
#define __NARROW_CASTS(T) \
  __ONE(T value) : __x(__narrow(__FRACTION_BITS, 'n', value)) {} \
  __ONE(unsigned T value) : __x(__narrow(__FRACTION_BITS, 'n', value)) {} \
  __NARROW_CAST(T) __NARROW_CAST(unsigned T)
  __NARROW_CAST(char) __NARROW_CAST(signed char) __NARROW_CAST(unsigned char)
  __NARROW_CASTS(short) __NARROW_CASTS(int) __NARROW_CASTS(long) __NARROW_CASTS(long long)
};

struct alignas(4) __PAIR {
  __ONE x, y;

  __PAIR() = default;
  __PAIR(__ONE x, __ONE y) : x(x), y(y) {}
};

inline __ONE __FROM_BITS(unsigned short bits) { return __JOIN(__NARROW, _raw, ){bits}; }
inline __ONE __NAMED(__short_as_, )(short bits) { return __FROM_BITS(bits); }
inline unsigned short __NAMED(__, _as_ushort)(__ONE x) { return x.__x; }
inline short __NAMED(__, _as_short)(__ONE x) { return x.__x; }

#define __NARROW_FROM(word, T, mode) \
  inline __ONE __NAMED(__##word##2, _r##mode)(T x) { return __FROM_BITS(__narrow(__FRACTION_BITS, *#mode, x)); }
#define __NARROW_INTEGER(word, T, mode, round) \
  __NARROW_FROM(word, T, mode) \
  inline T __NAMED(__, 2##word##_r##mode)(__ONE x) { return __clamped<T>(round((float)x)); }
#define __NARROW_CONVERSIONS(mode, round) \
  __NARROW_FROM(float, float, mode) \
  __NARROW_INTEGER(short, short, mode, round) __NARROW_INTEGER(ushort, ushort, mode, round) \
  __NARROW_INTEGER(int, int, mode, round) __NARROW_INTEGER(uint, uint, mode, round) \
  __NARROW_INTEGER(ll, long long, mode, round) __NARROW_INTEGER(ull, unsigned long long, mode, round)
__NARROW_CONVERSIONS(n, rintf)
__NARROW_CONVERSIONS(z, )
__NARROW_CONVERSIONS(u, ceilf)
__NARROW_CONVERSIONS(d, floorf)
inline __ONE __NAMED(__float2, )(float x) { return x; }
inline __ONE __NAMED(__double2, )(double x) { return x; }
inline float __NAMED(__, 2float)(__ONE x) { return x; }
inline signed char __NAMED(__, 2char_rz)(__ONE x) { return (signed char)x; }
inline unsigned char __NAMED(__, 2uchar_rz)(__ONE x) { return (unsigned char)x; }

inline __PAIR __NAMED(make_, 2)(__ONE x, __ONE y) { return {x, y}; }
inline __PAIR __NAMED(__halves2, 2)(__ONE x, __ONE y) { return {x, y}; }
inline __PAIR __JOIN(__NAMED(__, 2), __NARROW_WORD, 2)(__ONE x) { return {x, x}; }
inline __PAIR __NAMED(__float2, 2_rn)(float x) { return {x, x}; }
inline __PAIR __NAMED(__floats2, 2_rn)(float x, float y) { return {x, y}; }
inline __PAIR __NAMED(__float22, 2_rn)(float2 v) { return {v.x, v.y}; }
inline float2 __NAMED(__, 22float2)(__PAIR v) { return make_float2(v.x, v.y); }
inline __ONE __NAMED(__low2, )(__PAIR v) { return v.x; }
inline __ONE __NAMED(__high2, )(__PAIR v) { return v.y; }
inline float __low2float(__PAIR v) { return v.x; }
inline float __high2float(__PAIR v) { return v.y; }
inline __PAIR __NAMED(__low2, 2)(__PAIR v) { return {v.x, v.x}; }
inline __PAIR __NAMED(__high2, 2)(__PAIR v) { return {v.y, v.y}; }
inline __PAIR __NAMED(__lows2, 2)(__PAIR a, __PAIR b) { return {a.x, b.x}; }
inline __PAIR __NAMED(__highs2, 2)(__PAIR a, __PAIR b) { return {a.y, b.y}; }
inline __PAIR __lowhigh2highlow(__PAIR v) { return {v.y, v.x}; }

// To nvcc, `h * 2.0f` is ambiguous: either side could be converted. These rivals make it so here.
struct __NAMED(__, _as_number) { __NAMED(__, _as_number)(__ONE value); };
#define __MIXED_OPERANDS(op) \
  void operator op(__NAMED(__, _as_number), double), operator op(double, __NAMED(__, _as_number));

// Each of these defines a function, and its twin for pairs.
#define __NARROW_UNARY(name, twin, result) \
  inline __ONE name(__ONE a) { return result; } \
  inline __PAIR twin(__PAIR a) { return {name(a.x), name(a.y)}; }
#define __NARROW_BINARY(name, suffix, result) \
  inline __ONE name##suffix(__ONE a, __ONE b) { return result; } \
  inline __PAIR name##2##suffix(__PAIR a, __PAIR b) { return {name##suffix(a.x, b.x), name##suffix(a.y, b.y)}; }
#define __NARROW_FUSED(suffix, result) \
  inline __ONE __hfma##suffix(__ONE a, __ONE b, __ONE c) { return result; } \
  inline __PAIR __hfma2##suffix(__PAIR a, __PAIR b, __PAIR c) { \
    return {__hfma##suffix(a.x, b.x, c.x), __hfma##suffix(a.y, b.y, c.y)}; \
  }

#define __NARROW_ARITHMETIC(name, op, assign) \
  __MIXED_OPERANDS(op) \
  inline __ONE operator op(__ONE a, __ONE b) { return __NEAREST((double)(float)a op (float)b); } \
  inline __PAIR operator op(__PAIR a, __PAIR b) { return {a.x op b.x, a.y op b.y}; } \
  inline __ONE& operator assign(__ONE& a, __ONE b) { return a = a op b; } \
  inline __PAIR& operator assign(__PAIR& a, __PAIR b) { return a = a op b; } \
  __NARROW_BINARY(name, , a op b)
#define __NARROW_VARIANTS(name, op, assign) \
  __NARROW_ARITHMETIC(name, op, assign) \
  __NARROW_BINARY(name, _rn, a op b) \
  __NARROW_BINARY(name, _sat, fminf(fmaxf(a op b, 0), 1))
__NARROW_VARIANTS(__hadd, +, +=)
__NARROW_VARIANTS(__hsub, -, -=)
__NARROW_VARIANTS(__hmul, *, *=)
__NARROW_ARITHMETIC(__hdiv, /, /=)
inline __PAIR __h2div(__PAIR a, __PAIR b) { return a / b; }

// A comparison with NaN is false. Its unordered twin, such as __hltu, is true.
#define __NARROW_TEST(name, holds) \
  inline bool __h##name(__ONE x, __ONE y) { const float a = x, b = y; return holds; } \
  inline bool __hb##name##2(__PAIR a, __PAIR b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); } \
  inline __PAIR __h##name##2(__PAIR a, __PAIR b) { return {+__h##name(a.x, b.x), +__h##name(a.y, b.y)}; } \
  inline unsigned __h##name##2_mask(__PAIR a, __PAIR b) { \
    return __h##name(a.x, b.x) * 0xffffu | __h##name(a.y, b.y) * 0xffff0000u; \
  }
#define __NARROW_COMPARISON(name, op) \
  __MIXED_OPERANDS(op) \
  inline bool operator op(__ONE a, __ONE b) { return (float)a op (float)b; } \
  inline bool operator op(__PAIR a, __PAIR b) { return a.x op b.x && a.y op b.y; } \
  __NARROW_TEST(name, a op b && a == a && b == b) \
  __NARROW_TEST(name##u, a op b || a != a || b != b)
__NARROW_COMPARISON(eq, ==)
__NARROW_COMPARISON(ne, !=)
__NARROW_COMPARISON(lt, <)
__NARROW_COMPARISON(le, <=)
__NARROW_COMPARISON(gt, >)
__NARROW_COMPARISON(ge, >=)
inline int __hisinf(__ONE a) { return isinf((float)a) ? (a.__x >> 15 ? -1 : 1) : 0; }
inline bool __hisnan(__ONE a) { return a != a; }
inline __PAIR __hisnan2(__PAIR a) { return __hneu2(a, a); }

__NARROW_BINARY(__hmin, , fminf(a, b))
__NARROW_BINARY(__hmax, , fmaxf(a, b))
__NARROW_BINARY(__hmin, _nan, a != a || b != b ? NAN : fminf(a, b))
__NARROW_BINARY(__hmax, _nan, a != a || b != b ? NAN : fmaxf(a, b))
__NARROW_FUSED(, __NEAREST((double)(float)a * (float)b, (float)c))
__NARROW_FUSED(_sat, fminf(fmaxf(__hfma(a, b, c), 0), 1))
__NARROW_FUSED(_relu, __hmax_nan(__hfma(a, b, c), 0))
__NARROW_UNARY(__hneg, __hneg2, -(float)a)
__NARROW_UNARY(__habs, __habs2, fabsf(a))
inline __ONE operator+(__ONE a) { return a; }
inline __PAIR operator+(__PAIR a) { return a; }
inline __ONE operator-(__ONE a) { return __hneg(a); }
inline __PAIR operator-(__PAIR a) { return __hneg2(a); }
inline __ONE& operator++(__ONE& a) { return a += __ONE(1); }
inline __ONE& operator--(__ONE& a) { return a -= __ONE(1); }
inline __ONE operator++(__ONE& a, int) { const __ONE before = a; return ++a, before; }
inline __ONE operator--(__ONE& a, int) { const __ONE before = a; return --a, before; }
inline __PAIR __hcmadd(__PAIR a, __PAIR b, __PAIR c) {
  return {__hfma(-a.y, b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}

#define __NARROW_FUNCTION(name, function) \
  __device__ inline __ONE h##name(__ONE a) { return __NEAREST(function((double)(float)a)); } \
  __device__ inline __PAIR h2##name(__PAIR a) { return {h##name(a.x), h##name(a.y)}; }
#define __NARROW_MATH(name) __NARROW_FUNCTION(name, name)
__NARROW_FUNCTION(rcp, 1 /)
__NARROW_MATH(sqrt) __NARROW_MATH(rsqrt) __NARROW_MATH(sin) __NARROW_MATH(cos) __NARROW_MATH(tanh)
__NARROW_MATH(exp) __NARROW_MATH(exp2) __NARROW_MATH(exp10)
__NARROW_MATH(log) __NARROW_MATH(log2) __NARROW_MATH(log10)
__NARROW_MATH(floor) __NARROW_MATH(ceil) __NARROW_MATH(trunc) __NARROW_MATH(rint)

#define __NARROW_SHUFFLE(name, Lane) \
  __device__ inline __ONE name(unsigned mask, __ONE value, Lane lane, int width = 32) { \
    return __FROM_BITS(name(mask, (unsigned)value.__x, lane, width)); \
  } \
  __device__ inline __PAIR name(unsigned mask, __PAIR value, Lane lane, int width = 32) { \
    return {name(mask, value.x, lane, width), name(mask, value.y, lane, width)}; \
  }
__NARROW_SHUFFLE(__shfl_sync, int)
__NARROW_SHUFFLE(__shfl_up_sync, unsigned)
__NARROW_SHUFFLE(__shfl_down_sync, unsigned)
__NARROW_SHUFFLE(__shfl_xor_sync, int)

// The first swap only reads, so that no plain load races with another thread's update.
__device__ inline __ONE atomicAdd(__ONE* to, __ONE value) {
  unsigned short seen = atomicCAS(&to->__x, 0, 0), expected;
  do {
    expected = seen;
    seen = atomicCAS(&to->__x, expected, (__FROM_BITS(expected) + value).__x);
  } while (seen != expected);
  return __FROM_BITS(seen);
}
__device__ inline __PAIR atomicAdd(__PAIR* to, __PAIR value) {
  return {atomicAdd(&to->x, value.x), atomicAdd(&to->y, value.y)};
}
// clang-format on

#undef __NARROW
#undef __NARROW_WORD
#undef __FRACTION_BITS
