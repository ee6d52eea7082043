// Floats of 8 bits, which are stored and converted, and have no arithmetic of their own.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;
enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };

// E5M2 is the top byte of a half. E4M3 has no infinity, and spends its last code on NaN.
inline __nv_fp8_storage_t __nv_cvt_double_to_fp8(double x, __nv_saturation_t saturation,
                                                 __nv_fp8_interpretation_t format) {
  const bool e4m3 = format == __NV_E4M3;
  if (x != x) return e4m3 ? 0x7f : 0x7e;
  const int fraction_bits = e4m3 ? 3 : 2, least_exponent = e4m3 ? -6 : -14,
            most = e4m3 ? 0x7e : 0x7b;
  const double size = fmin(fabs(x), 0x1p20);
  const int exponent = ilogb(fmax(size, ldexp(1.0, least_exponent)));
  const int code = ((exponent - least_exponent) << fraction_bits) +
                   (int)rint(ldexp(size, fraction_bits - exponent));
  if (code > most && saturation == __NV_NOSAT && e4m3) return (signbit(x) ? 0x80 : 0) | 0x7f;
  return (signbit(x) ? 0x80 : 0) | (code <= most ? code : most + (saturation == __NV_NOSAT));
}

inline __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t x, __nv_fp8_interpretation_t format) {
  const int code = x & 0x7f;
  if (code > (format == __NV_E4M3 ? 0x7e : 0x7c)) return {0x7fff};
  if (format == __NV_E5M2) return {(unsigned short)(x << 8)};
  const __half small = __ushort_as_half((x & 0x80) << 8 | code << 7);
  return {__half(256 * (float)small).__x};
}

#define __FP8_FROM(word, Type, value)                                                      \
  inline __nv_fp8_storage_t __nv_cvt_##word##_to_fp8(Type x, __nv_saturation_t saturation, \
                                                     __nv_fp8_interpretation_t format) {   \
    return value != value ? 0x7f : __nv_cvt_double_to_fp8(value, saturation, format);      \
  }
__FP8_FROM(float, float, x)
__FP8_FROM(halfraw, __half_raw, (float)__half(x))
__FP8_FROM(bfloat16raw, __nv_bfloat16_raw, (float)__nv_bfloat16(x))

inline __nv_fp8x2_storage_t __nv_cvt_float2_to_fp8x2(float2 v, __nv_saturation_t saturation,
                                                     __nv_fp8_interpretation_t format) {
  return __nv_cvt_float_to_fp8(v.x, saturation, format) |
         __nv_cvt_float_to_fp8(v.y, saturation, format) << 8;
}

#define __FP8_CAST(T) \
  explicit operator T() const { return (T)(__half) * this; }
#define __FP8(Name, format)                                                                        \
  struct Name {                                                                                    \
    __nv_fp8_storage_t __x;                                                                        \
    Name() = default;                                                                              \
    template <class T>                                                                             \
    explicit Name(T value) : __x(__nv_cvt_double_to_fp8(value, __NV_SATFINITE, format)) {}         \
    explicit operator __half() const { return __nv_cvt_fp8_to_halfraw(__x, format); }              \
    explicit operator __nv_bfloat16() const { return (float)*this; }                               \
    explicit operator bool() const { return (__x & 0x7f) != 0; }                                   \
    __FP8_CAST(float)                                                                              \
    __FP8_CAST(double) __FP8_CAST(int) __FP8_CAST(unsigned) __FP8_CAST(long) __FP8_CAST(long long) \
  };
__FP8(__nv_fp8_e4m3, __NV_E4M3)
__FP8(__nv_fp8_e5m2, __NV_E5M2)
