// For <numeric>, and for the ratios of <chrono>.
#pragma once

#include <std/basics.h>

namespace std {

template <class T, class U>
constexpr common_type_t<T, U> gcd(T a, U b) {
  if (b == 0) return a < 0 ? -a : a;
  return std::gcd(b, a % b);
}

}  // namespace std
