// The values of number, character and string tokens. A malformed one throws Rejection.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "lang/token.h"

namespace warpwalk::lang {

struct NumberLiteral {
  enum class Type : uint8_t {
    Int,
    UnsignedInt,
    Long,
    UnsignedLong,
    LongLong,
    UnsignedLongLong,
    Float,
    Double,
    LongDouble,
  };

  Type type = Type::Int;  // chosen by C++'s rules, with a 64-bit long
  uint64_t integer = 0;
  double real = 0;  // already rounded to float for a Float

  [[nodiscard]] bool is_real() const { return type >= Type::Float; }
};

NumberLiteral decode_number(const Token& token);

// A char is signed. Several characters in one literal pack into an int, as GCC packs them.
int32_t decode_character(const Token& token);

// The bytes of one token, without the closing zero. The parser joins neighbouring strings.
std::string decode_string(const Token& token);

}  // namespace warpwalk::lang
