// at::Half and at::BFloat16. Unlike CUDA's own types, they mix freely with other numbers.
#pragma once

// With its own kind or an integer, a narrow float stays narrow. Otherwise the wider type wins.
#define NARROW_OPERATOR(Name, op)                                                              \
  __host__ __device__ friend Name operator op(Name a, Name b) { return float(a) op float(b); } \
  template <class T, class Result = mixed_type<Name, T>>                                       \
  __host__ __device__ friend Result operator op(Name a, T b) {                                 \
    return Result(a) op Result(b);                                                             \
  }                                                                                            \
  template <class T, class Result = mixed_type<Name, T>>                                       \
  __host__ __device__ friend Result operator op(T a, Name b) {                                 \
    return Result(a) op Result(b);                                                             \
  }                                                                                            \
  __host__ __device__ Name& operator op## = (Name b) { return *this = *this op b; }

#define NARROW_MEMBERS(Name, Raw)                                    \
  Raw raw;                                                           \
  Name() = default;                                                  \
  __host__ __device__ Name(float value) : raw(value) {}              \
  __host__ __device__ Name(const Raw& value) : raw(value) {}         \
  __host__ __device__ operator float() const { return raw; }         \
  __host__ __device__ operator Raw() const { return raw; }           \
  __host__ __device__ Name operator-() const { return -float(raw); } \
  __device__ friend Name __ldg(const Name* from) { return *from; }   \
  NARROW_OPERATOR(Name, +)                                           \
  NARROW_OPERATOR(Name, -) NARROW_OPERATOR(Name, *) NARROW_OPERATOR(Name, /)

#define NARROW_LIMITS(Name, least, most, step)                    \
  __host__ __device__ static Name min() { return least; }         \
  __host__ __device__ static Name max() { return most; }          \
  __host__ __device__ static Name lowest() { return -most; }      \
  __host__ __device__ static Name epsilon() { return step; }      \
  __host__ __device__ static Name infinity() { return INFINITY; } \
  __host__ __device__ static Name quiet_NaN() { return NAN; }     \
  static constexpr bool is_integer = false, is_signed = true, has_infinity = true;

namespace at {
template <class Narrow, class T>
using mixed_type = std::enable_if_t<std::is_arithmetic<T>::value,
                                    std::conditional_t<std::is_integral<T>::value, Narrow, T>>;

struct Half {
  NARROW_MEMBERS(Half, __half)
};
struct BFloat16 {
  NARROW_MEMBERS(BFloat16, __nv_bfloat16)
};
using Float8_e4m3fn = __nv_fp8_e4m3;
using Float8_e5m2 = __nv_fp8_e5m2;

// The type in which to work on a T, and the one in which to add up many of them.
template <class T>
using opmath_type = std::conditional_t<std::is_class<T>::value, float, T>;
template <class T, bool on_gpu>
using acc_type =
    std::conditional_t<std::is_integral<T>::value, int64_t,
                       std::conditional_t<on_gpu || sizeof(T) < 4, opmath_type<T>, double>>;
}  // namespace at

template <>
struct std::numeric_limits<at::Half> {
  NARROW_LIMITS(at::Half, 0x1p-14f, 65504.0f, 0x1p-10f)
};
template <>
struct std::numeric_limits<at::BFloat16> {
  NARROW_LIMITS(at::BFloat16, FLT_MIN, 0x1.fep127f, 0x1p-7f)
};
