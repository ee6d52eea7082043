// The commonest functions again, for many floats at once. Each result rounds to the same float as
// that of its twin in functions.h, and takes the place of its argument.
#pragma once

#include <span>

namespace warpwalk::machine::maths {

// For a warp's worth at most.
void exp_of_floats(std::span<double> values);
void log_of_floats(std::span<double> values);
void tanh_of_floats(std::span<double> values);
void sin_of_floats(std::span<double> values);
void cos_of_floats(std::span<double> values);

}  // namespace warpwalk::machine::maths
