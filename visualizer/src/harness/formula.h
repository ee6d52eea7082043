// Writing and working out the whole-number expressions of a host program.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/plan.h"

namespace warpwalk::harness {

std::string joined(const std::vector<std::string>& parts, std::string_view between);
// "16, 16" gives two, and "f(1, 2)" one.
std::vector<std::string> split_at_commas(std::string_view value);

bool is_name(std::string_view text);
std::optional<int64_t> number_in(std::string_view text);  // if it is all digits
bool mentions(std::string_view formula, std::string_view name);
// With each name replaced by what the function gives for it.
Formula substituted(std::string_view formula, const std::function<Formula(std::string)>& replace);

Formula bracketed(const Formula& formula);  // unless it is one name or number
Formula times(const Formula& a, const Formula& b);
Formula divided_up(const Formula& dividend, const Formula& divisor);

// Nothing if it takes more than + - * / %, whole numbers, and the plan's sizes and scalars.
std::optional<int64_t> evaluate(std::string_view formula, const Plan& plan, const Values& values);

}  // namespace warpwalk::harness
