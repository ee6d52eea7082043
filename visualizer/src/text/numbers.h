// Numbers as text.
#pragma once

#include <cstdint>
#include <string>

namespace warpwalk::text {

std::string group_digits(std::string integer);                // "-1234" to "-1,234"
std::string grouped(uint64_t number);                         // 1,048,576
std::string significant(double number, int digits);           // as %g has it, but NaN
std::string rounded(double number, int digits = 3);           // 0.0833, 19.5, 3,350
std::string percent(double share);                            // 75%
std::string ratio(uint64_t numerator, uint64_t denominator);  // 4, 4.5

}  // namespace warpwalk::text
