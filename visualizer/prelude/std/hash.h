// std::hash. An integer is its own hash, as in libstdc++; other values differ from that library's.
#pragma once

#include <std/basics.h>

namespace std {

class string;

template <class T>
struct __has_standard_hash : bool_constant<is_scalar<T>::value || is_same<T, string>::value> {};

template <class T>
struct hash {
  size_t operator()(const T& value) const {
    if constexpr (is_floating_point<T>::value) {
      return value == 0 ? 0 : of_bytes((const char*)&value, sizeof value);
    } else if constexpr (is_scalar<T>::value) {
      return (size_t)value;
    } else if constexpr (requires { typename T::element_type; }) {
      return (size_t)value.get();
    } else {
      return of_bytes(value.data(), value.length());
    }
  }

 private:
  static size_t of_bytes(const char* bytes, size_t count) {  // FNV-1a
    size_t mixed = 0xcbf29ce484222325;
    while (count-- > 0) mixed = (mixed ^ (unsigned char)*bytes++) * 0x100000001b3;
    return mixed;
  }
};

}  // namespace std
