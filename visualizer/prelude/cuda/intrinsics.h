// The device's intrinsics that concern one thread alone. Those between threads are in warp.h.
#pragma once

extern "native" {
bool __on_device();  // what `#ifdef __CUDA_ARCH__` becomes in a function of both sides
__device__ int __popc(unsigned x);
__device__ int __popcll(unsigned long long x);
__device__ int __clz(int x);
__device__ int __clzll(long long x);
__device__ int __ffs(int x);
__device__ int __ffsll(long long x);
__device__ unsigned __brev(unsigned x);
__device__ unsigned long long __brevll(unsigned long long x);
__device__ unsigned __byte_perm(unsigned x, unsigned y, unsigned selector);
unsigned long long __umul64hi(unsigned long long x, unsigned long long y);
__device__ int __float_as_int(float x);
__device__ unsigned __float_as_uint(float x);
__device__ float __int_as_float(int x);
__device__ float __uint_as_float(unsigned x);
__device__ long long __double_as_longlong(double x);
__device__ double __longlong_as_double(long long x);
int __builtin_popcount(unsigned x);
int __builtin_popcountll(unsigned long long x);
int __builtin_popcountl(unsigned long x);
int __builtin_ffs(int x);
int __builtin_clzl(unsigned long x);
int __builtin_clz(unsigned x);
int __builtin_clzll(unsigned long long x);
int __builtin_ctz(unsigned x);
int __builtin_ctzll(unsigned long long x);
}

// Integers.
#define __INTRINSIC __device__ inline
__INTRINSIC int __mulhi(int x, int y) { return (int)((long)x * y >> 32); }
__INTRINSIC unsigned __umulhi(unsigned x, unsigned y) { return (unsigned)((ulong)x * y >> 32); }
__INTRINSIC long long __mul64hi(long long x, long long y) {
  return __umul64hi(x, y) - (x < 0 ? y : 0) - (y < 0 ? x : 0);
}
__INTRINSIC int __hadd(int x, int y) { return (int)(((long)x + y) >> 1); }
__INTRINSIC int __rhadd(int x, int y) { return (int)(((long)x + y + 1) >> 1); }
__INTRINSIC unsigned __urhadd(unsigned x, unsigned y) {
  return (unsigned)(((ulong)x + y + 1) >> 1);
}
__INTRINSIC unsigned __uhadd(unsigned x, unsigned y) { return (unsigned)(((ulong)x + y) >> 1); }
__INTRINSIC int __mul24(int x, int y) {
  return (int)(((long)x << 40 >> 40) * ((long)y << 40 >> 40));
}
__INTRINSIC unsigned __umul24(unsigned x, unsigned y) { return (x & 0xffffff) * (y & 0xffffff); }
__INTRINSIC unsigned __sad(int x, int y, unsigned sum) { return sum + abs((long)x - y); }
__INTRINSIC unsigned __usad(unsigned x, unsigned y, unsigned sum) { return sum + abs((long)x - y); }
__INTRINSIC unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return (unsigned)(((ulong)high << 32 | low) << (shift & 31) >> 32);
}
__INTRINSIC unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return shift < 32 ? __funnelshift_l(low, high, shift) : low;
}
__INTRINSIC unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return (unsigned)(((ulong)high << 32 | low) >> (shift & 31));
}
__INTRINSIC unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return shift < 32 ? __funnelshift_r(low, high, shift) : high;
}
__INTRINSIC int __dp4a(int a, int b, int sum) {
  unsigned total = sum;
  for (int shift = 0; shift < 32; shift += 8) total += (int8_t)(a >> shift) * (int8_t)(b >> shift);
  return total;
}
__INTRINSIC unsigned __dp4a(unsigned a, unsigned b, unsigned sum) {
  for (int shift = 0; shift < 32; shift += 8) sum += (a >> shift & 255) * (b >> shift & 255);
  return sum;
}
__INTRINSIC unsigned __fns(unsigned mask, unsigned base, int nth) {
  if (nth == 0) return mask >> base & 1 ? base : UINT_MAX;
  for (int left = abs(nth); base < 32; base += nth > 0 ? 1 : -1) {
    if ((mask >> base & 1) != 0 && --left == 0) return base;
  }
  return UINT_MAX;
}
__INTRINSIC int __dp4a(char4 a, char4 b, int sum) {
  return (unsigned)sum + a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}
__INTRINSIC unsigned __dp4a(uchar4 a, uchar4 b, unsigned sum) {
  return sum + a.x * b.x + a.y * b.y + a.z * b.z + a.w * b.w;
}
#define __DOT_OF_TWO(T, Half, Byte)                                        \
  __INTRINSIC T __dp2a_lo(T a, T b, T sum) {                               \
    return (unsigned)sum + (Half)a * (Byte)b + (a >> 16) * (Byte)(b >> 8); \
  }                                                                        \
  __INTRINSIC T __dp2a_hi(T a, T b, T sum) { return __dp2a_lo(a, b >> 16, sum); }
__DOT_OF_TWO(int, int16_t, int8_t)
__DOT_OF_TWO(unsigned, uint16_t, uint8_t)

// Fast maths. A GPU trades a few bits for speed here; the simulator keeps its special cases.
extern "native" {
__device__ float __sinf(float x), __cosf(float x);
}
__INTRINSIC float __expf(float x) { return expf(x); }
__INTRINSIC float __exp10f(float x) { return exp10f(x); }
__INTRINSIC float __logf(float x) { return logf(x); }
__INTRINSIC float __log2f(float x) { return log2f(x); }
__INTRINSIC float __log10f(float x) { return log10f(x); }
__INTRINSIC float __tanf(float x) { return __sinf(x) / __cosf(x); }
__INTRINSIC float __tanhf(float x) { return tanhf(x); }
__INTRINSIC float __powf(float x, float y) { return exp2f(y * log2f(x)); }
// It multiplies by a reciprocal, which is 0 where it would be subnormal.
__INTRINSIC float __fdividef(float x, float y) { return fabsf(y) > 0x1p126f ? x * (0 / y) : x / y; }
__INTRINSIC float __saturatef(float x) { return fminf(fmaxf(x, 0), 1); }
__INTRINSIC void __sincosf(float x, float* sine, float* cosine) {
  *sine = __sinf(x);
  *cosine = __cosf(x);
}

// Arithmetic that is rounded to nearest, and never fused.
#define __ROUNDED_ARITHMETIC(letter, T)                        \
  __INTRINSIC T __##letter##add_rn(T x, T y) { return x + y; } \
  __INTRINSIC T __##letter##sub_rn(T x, T y) { return x - y; } \
  __INTRINSIC T __##letter##mul_rn(T x, T y) { return x * y; } \
  __INTRINSIC T __##letter##div_rn(T x, T y) { return x / y; } \
  __INTRINSIC T __##letter##rcp_rn(T x) { return 1 / x; }      \
  __INTRINSIC T __##letter##sqrt_rn(T x) { return sqrt(x); }
__ROUNDED_ARITHMETIC(f, float)
__ROUNDED_ARITHMETIC(d, double)
__INTRINSIC float __frsqrt_rn(float x) { return rsqrtf(x); }
__INTRINSIC float __fmaf_rn(float x, float y, float z) { return fmaf(x, y, z); }
__INTRINSIC float __fmaf_ieee_rn(float x, float y, float z) { return fmaf(x, y, z); }
__INTRINSIC double __fma_rn(double x, double y, double z) { return fma(x, y, z); }

// The same, rounded towards zero, up and down.
#define __DIRECTED(T, name, ...) \
  __device__ T name##_rz(__VA_ARGS__), name##_ru(__VA_ARGS__), name##_rd(__VA_ARGS__);
#define __DIRECTED_ARITHMETIC(letter, T)   \
  __DIRECTED(T, __##letter##add, T x, T y) \
  __DIRECTED(T, __##letter##sub, T x, T y) \
  __DIRECTED(T, __##letter##mul, T x, T y) \
  __DIRECTED(T, __##letter##div, T x, T y) \
  __DIRECTED(T, __##letter##rcp, T x)      \
  __DIRECTED(T, __##letter##sqrt, T x)
extern "native" {
__DIRECTED_ARITHMETIC(f, float)
__DIRECTED_ARITHMETIC(d, double)
__DIRECTED(float, __fmaf, float x, float y, float z)
__DIRECTED(float, __fmaf_ieee, float x, float y, float z)
__DIRECTED(double, __fma, double x, double y, double z)
__DIRECTED(float, __int2float, int x)
__DIRECTED(float, __uint2float, unsigned x)
__DIRECTED(float, __ll2float, long long x)
__DIRECTED(float, __ull2float, unsigned long long x)
__DIRECTED(double, __ll2double, long long x)
__DIRECTED(double, __ull2double, unsigned long long x)
__DIRECTED(float, __double2float, double x)
}

// Conversions: to nearest, towards zero, up and down. The device's cast saturates.
#define __ROUNDED_CONVERSIONS(name, To, From)              \
  __INTRINSIC To name##_rn(From x) { return (To)rint(x); } \
  __INTRINSIC To name##_rz(From x) { return (To)x; }       \
  __INTRINSIC To name##_ru(From x) { return (To)ceil(x); } \
  __INTRINSIC To name##_rd(From x) { return (To)floor(x); }
__ROUNDED_CONVERSIONS(__float2int, int, float)
__ROUNDED_CONVERSIONS(__float2uint, unsigned, float)
__ROUNDED_CONVERSIONS(__float2ll, long long, float)
__ROUNDED_CONVERSIONS(__float2ull, unsigned long long, float)
__ROUNDED_CONVERSIONS(__double2int, int, double)
__ROUNDED_CONVERSIONS(__double2uint, unsigned, double)
__ROUNDED_CONVERSIONS(__double2ll, long long, double)
__ROUNDED_CONVERSIONS(__double2ull, unsigned long long, double)
__INTRINSIC float __int2float_rn(int x) { return (float)x; }
__INTRINSIC float __uint2float_rn(unsigned x) { return (float)x; }
__INTRINSIC float __ll2float_rn(long long x) { return (float)x; }
__INTRINSIC float __double2float_rn(double x) { return (float)x; }
__INTRINSIC double __int2double_rn(int x) { return x; }
__INTRINSIC double __uint2double_rn(unsigned x) { return x; }
__INTRINSIC double __ll2double_rn(long long x) { return (double)x; }
__INTRINSIC double __ull2double_rn(unsigned long long x) { return (double)x; }
__INTRINSIC float __ull2float_rn(unsigned long long x) { return (float)x; }
__INTRINSIC int __double2hiint(double x) { return (int)(__double_as_longlong(x) >> 32); }
__INTRINSIC int __double2loint(double x) { return (int)__double_as_longlong(x); }
__INTRINSIC double __hiloint2double(int high, int low) {
  return __longlong_as_double((ulong)high << 32 | (unsigned)low);
}

// Cache hints. With no cache these are plain loads and stores, but the race check knows `__ldg`.
#define __HINTED_LOAD(name)          \
  template <class T>                 \
  __device__ T name(const T* from) { \
    return *from;                    \
  }
#define __HINTED_STORE(name)             \
  template <class T, class U>            \
  __device__ void name(T* to, U value) { \
    *to = value;                         \
  }
__HINTED_LOAD(__ldg)
__HINTED_LOAD(__ldca)
__HINTED_LOAD(__ldcg)
__HINTED_LOAD(__ldcs)
__HINTED_LOAD(__ldlu)
__HINTED_LOAD(__ldcv)
__HINTED_STORE(__stwb)
__HINTED_STORE(__stcg)
__HINTED_STORE(__stcs)
__HINTED_STORE(__stwt)
