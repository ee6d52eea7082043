// The operators of std::byte.
#pragma once

#include <std/basics.h>

namespace std {

#define __BYTE_OPERATOR(op, Operand)                    \
  constexpr byte operator op(byte a, Operand b) {       \
    return (byte)(uint8_t)((unsigned)a op(unsigned) b); \
  }                                                     \
  constexpr byte& operator op## = (byte & a, Operand b) { return a = a op b; }
__BYTE_OPERATOR(&, byte)
__BYTE_OPERATOR(|, byte)
__BYTE_OPERATOR(^, byte)
__BYTE_OPERATOR(<<, unsigned)
__BYTE_OPERATOR(>>, unsigned)
constexpr byte operator~(byte a) { return a ^ (byte)0xff; }

}  // namespace std
