// thrust::complex, which unlike the standard's mixes its types: `z * 2` compiles.
#pragma once

#include <complex>

namespace thrust {

#define __COMPLEX_SIDES __host__ __device__
#define __COMPLEX_ALIGNMENT 2 * sizeof(T)
#include <std/complex.h>

// clang-format off
template <class T, class U>
using __mixed = std::enable_if_t<std::is_arithmetic_v<U> && !std::is_same_v<T, U>, complex<decltype(T() + U())>>;

#define __MIXED_OPERATOR(op) \
  template <class T, class U> __mixed<T, U> operator op(complex<T> a, U b) { return __mixed<T, U>(a) op __mixed<T, U>(b); } \
  template <class T, class U> __mixed<T, U> operator op(U a, complex<T> b) { return __mixed<T, U>(a) op __mixed<T, U>(b); } \
  template <class T, class U> __mixed<T, U> operator op(complex<T> a, complex<U> b) { return __mixed<T, U>(a) op __mixed<T, U>(b); }
__MIXED_OPERATOR(+) __MIXED_OPERATOR(-) __MIXED_OPERATOR(*) __MIXED_OPERATOR(/)
// clang-format on

}  // namespace thrust
